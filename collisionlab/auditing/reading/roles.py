"""What a name says of its value: `ball_x` is a position on the x axis, and `w2` a size."""

import re
from collections.abc import Collection
from typing import NamedTuple

_QUANTITIES = {
    # Earlier ones win, so `half_width` is a half and `max_speed` a cap.
    "force": "gravity grav gravedad gravidade gravite acc accel acceleration force",
    "friction": "friction drag damping",
    "time": "dt time elapsed fps seconds secs",
    "clock": "ticks",
    "velocity": "vel velocity velocities velo change movement motion move delta displacement "
    "momentum velocidad velocidade vitesse",
    "direction": "dir direction heading input direccion direcao richtung",
    "speed": "speed spd",
    "half": "half halves extent extents halb halve mitad metade",
    "radius": "radius rad radii radio raio rayon",
    "diameter": "diameter diam",
    "size": "size sz dim dims dimension dimensions side tamano tamanho taille",
    "center": "center centre middle mid centro",
    "near": "min start begin lo low",
    "far": "max end hi high",
    "ring": "vertices verts points pts polygon poly corners triangle hull",
    "rect": "rect frect rectangle hitbox box bbox aabb bounds collider",
    "position": "pos position loc location coord coords coordinates point pt xy origin corner",
}
_QUANTITY_OF = {word: name for name, text in _QUANTITIES.items() for word in text.split()}

_ON_AN_AXIS = {
    word: (quantity, axis)
    for quantity, *texts in [
        ("position", "x", "y"),
        (
            "size",
            "w width wid wide largura ancho largeur breite breedte",
            "h height hgt tall altura alto hauteur hoehe hoogte",
        ),
        ("near", "left", "top"),
        ("far", "right", "bottom bot"),
        ("velocity", "dx vx xv hspeed hsp", "dy vy yv vspeed vsp"),
        ("center", "cx", "cy"),
        ("half", "hw", "hh"),
    ]
    for axis, text in enumerate(texts)
    for word in text.split()
}

_WAYS = {
    "left": "left west izquierda esquerda gauche links",
    "right": "right east derecha direita droite rechts",
    "up": "up north arriba cima haut hoch",
    "down": "down south abajo baixo bas runter",
}

_OFFSETS = {"offset", "camera", "cam", "scroll", "margin", "padding", "tolerance", "knockback"}
_OFFSETS |= {"remainder", "rem", "subpixel", "carry"}

_TILE = re.compile(r"_?(tile|cell|block)_?(s|sz|size|side|w|h|width|height|px)?", re.I)

_TWINS = [("x", "y"), ("w", "h"), ("width", "height"), ("left", "right", "top", "bottom")]
_TWINS += [("cx", "cy"), ("centerx", "centery"), ("dx", "dy"), ("vx", "vy")]


class Role(NamedTuple):
    """`axis` is 0 for x, 1 for y, or None. `owner` is what is left of the name: "ball", or "2".

    A corner such as `bottomleft` has another quantity `down` the y axis.
    """

    quantity: str = ""
    axis: int | None = None
    owner: str = ""
    down: str = ""

    @property
    def is_pair(self) -> bool:
        pairs = ("position", "center", "near", "far", "velocity", "direction")
        return self.axis is None and self.quantity in pairs

    @property
    def is_neutral(self) -> bool:
        """Whether one value makes it idle. A lone `scale` may as well be a size."""
        return self.quantity == "offset" or (self.quantity == "scale" and self.axis is not None)

    def along(self, axis: int) -> "Role":
        """The role of one number of a pair."""
        quantity = (axis and self.down) or self.quantity
        if quantity == "speed":
            quantity = "velocity"
        elif quantity in ("", "rect", "ring", "radius"):
            quantity = "position"
        return Role(quantity, axis, self.owner)


_WITH_A_TWO = dict.fromkeys(["radius2", "r2", "rr"], Role("radius squared"))
_WITH_A_TWO |= {"w2": Role("half", 0), "h2": Role("half", 1)}


def role_of(name: str, siblings: Collection[str] = ()) -> Role:
    """`siblings` are the names beside it: `bally` is a y only if there is a `ballx`.

    >>> role_of("half_width"), role_of("bally", ["ballx"])[:3], role_of("bally").quantity
    (Role(quantity='half', axis=0, owner='', down=''), ('position', 1, 'ball'), '')
    """
    name = re.sub(r"^_[A-Za-z0-9]+__", "", name)  # The class, in a private name.
    beside = {word for sibling in (name, *siblings) for word in _words(sibling)}
    words = [w for i, w in enumerate(_words(name)) if w != "get" and not (i and w == "px")]
    tokens = [part for word in words for part in _split(word, beside)]
    on_axes = [_ON_AN_AXIS[token] for token in tokens if token in _ON_AN_AXIS]
    named = {_QUANTITY_OF[token] for token in tokens if token in _QUANTITY_OF}
    if "r" in tokens and not on_axes:
        named.add("radius")
    quantity = next((each for each in _QUANTITIES if each in named), "")
    is_owners = {"rect", "ring", "position"} if on_axes else {"rect", "ring"} - {quantity}
    owner = "".join(
        token
        for token in tokens
        if token not in _ON_AN_AXIS
        and (token != "r" or on_axes)
        and _QUANTITY_OF.get(token, "rect") in {"rect", *is_owners} - {"position"}
    )
    is_a_speed = quantity in ("speed", "velocity", "force") or "fall" in tokens
    if is_a_speed and {"max", "terminal", "limit"} & set(tokens):
        return Role("cap")
    if {"scale", "zoom"} & set(tokens):
        return Role("scale", on_axes[0][1] if on_axes else None)
    if _OFFSETS & set(tokens) or (is_a_speed and "min" in tokens):
        return Role("offset")
    if {"delay", "interval", "cooldown"} & set(tokens) or {"step", "size"} <= set(tokens):
        return Role()
    if quantity in ("radius", "") and not on_axes and {"sq", "sqr", "squared"} & set(tokens):
        return Role("radius squared")
    if on_axes and "step" in tokens:
        quantity = "velocity"
    if on_axes and {"len", "length"} & set(tokens):
        quantity, owner = "size", re.sub("len(gth)?", "", owner)
    if not on_axes:
        return Role(quantity, None, owner)
    edges = {axis: each for each, axis in on_axes if each in ("near", "far")}
    plain = [axis for each, axis in on_axes if each == "position"]
    if not plain and (len(edges) == 2 or (edges and quantity == "center")):
        return Role(edges.get(0, "center"), None, owner, edges.get(1, "center"))
    own, axis = on_axes[-1]
    if plain and edges:  # Such as `top_left_x`.
        own, axis = edges.get(plain[-1], "position"), plain[-1]
    if quantity not in ("", "rect", "ring", "position") and (own == "position" or "half" in named):
        own = "velocity" if quantity == "speed" else quantity
    return Role(own, axis, owner)


def attribute_role(name: str, siblings: Collection[str]) -> Role | None:
    """Among parameters, `w2` is the second shape's. In an object with no `w1`, it is a half."""
    is_lone = name in _WITH_A_TWO and f"{name[:-1]}1" not in siblings
    return _WITH_A_TWO[name] if is_lone else None


def _words(name: str) -> list[str]:
    return [word.lower() for word in re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+", name)]


def _split(word: str, beside: Collection[str]) -> list[str]:
    """The parts of a word that was run together, such as `topleft`, `xvel` or `bw`."""
    known = _QUANTITY_OF.keys() | _ON_AN_AXIS.keys()
    # `cx, cy, cw, ch` may be a coin, and `hx, hy, hw, hh` a hero.
    is_one_of_four = len(word) == 2 and {f"{word[0]}x", f"{word[0]}w"} <= set(beside)
    if (word in ("hp", "xp") and "yp" not in beside) or (word in known and not is_one_of_four):
        return [word]
    for cut in range(1, len(word)):
        head, tail = word[:cut], word[cut:]
        is_marked = tail in ("x", "y", "w", "h", "r") and (
            len(word) == 2
            or {f"{head}x", f"{head}y"} <= set(beside)
            or {f"{head}w", f"{head}h"} <= set(beside)
        )
        if is_marked:
            return [head.upper() if len(head) == 1 and head not in "xywh" else head, tail]
        if (head in known and tail in known) or (len(tail) > 3 and tail in known):
            return [head, tail]
        if head in ("x", "y", "w", "h", "r") and len(word) == 2:
            return [head, tail]
        if head in ("x", "y") and {f"x{tail}", f"y{tail}"} <= set(beside):
            return [head, tail]
    return [word]


def is_tile_size(name: str) -> bool:
    """
    >>> [is_tile_size(name) for name in ("TILE", "cell_size", "tileWidth", "tiles", "TILE_WALL")]
    [True, True, True, False, False]
    """
    return bool(_TILE.fullmatch(name)) and not name.lower().endswith(("tiles", "cells", "blocks"))


def twins_of(name: str) -> list[str]:
    """The names that an object with this one is likely to have too. A slip may leave them unread.

    >>> twins_of("half_w"), twins_of("pos_y")
    (['half_w', 'half_h'], ['pos_x', 'pos_y'])
    """
    if re.fullmatch("[xy][12]", name):
        return ["x1", "y1", "x2", "y2"]
    for family in _TWINS:
        found = re.search(rf"(?<![a-zA-Z])({'|'.join(family)})(?![a-z])", name)
        if found:
            return [f"{name[: found.start()]}{twin}{name[found.end() :]}" for twin in family]
    return [name]


def side_or_direction(word: str) -> str:
    """A word that a move is compared with may name the side that leads, as "top" does."""
    return {"top": "up", "bottom": "down"}.get(word.lower()) or direction_in(word)


def direction_in(name: str) -> str:
    """
    >>> [direction_in(name) for name in ("moving_left", "UP", "keyDown", "update", "cooldown")]
    ['left', 'up', 'down', '', '']
    """
    return next((way for word in _words(name) for way in _WAYS if word in _WAYS[way].split()), "")
