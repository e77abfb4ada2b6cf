"""The names by which code for pygame is recognized, whether or not pygame is installed."""

from collisionlab.auditing.reading.usage import Analysis, Usage, Use


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


ANCHORS = words("topleft topright bottomleft bottomright midtop midbottom midleft midright")

ROUNDED_DOWN = words("center centerx centery midtop midbottom midleft midright")
"""On a `pygame.Rect` with an odd side, these are half a pixel off."""

RECT_METHODS = words(
    "clamp clamp_ip clip clipline collidelist collidelistall collideobjects collideobjectsall "
    "collidepoint colliderect inflate inflate_ip move_ip move_to scale_by union unionall "
    "union_ip collidedict collidedictall"
)
RESIZERS = words("inflate inflate_ip scale_by collide_rect_ratio collide_circle_ratio")
ONLY_A_RECTS = RECT_METHODS | ANCHORS | words("centerx centery")
A_RECTS = ONLY_A_RECTS | words("x y w h width height size left right top bottom center")
A_RECTS |= words("copy contains move update")

ONLY_A_VECTORS = words(
    "angle_to clamp_magnitude cross distance_squared_to distance_to dot elementwise length "
    "length_squared lerp magnitude magnitude_squared normalize normalize_ip project reflect rotate "
    "scale_to_length xy"
)
A_VECTORS = ONLY_A_VECTORS | words("x y copy update")

DEVICES = {
    *(f"pygame.{name}" for name in words("display draw event image joystick key mixer mouse time")),
    *words("pygame.font pygame.transform keyboard.is_pressed"),
    *words("pyxel.btn pyxel.btnp pyxel.tilemap pyxel.tilemaps"),
}
"""These need a window, a player or a real image, so they are stood in for."""

ONE_ARGUMENT = {
    **dict.fromkeys(words("Rect FRect colliderect clip union clamp clamp_ip"), Use.RECT),
    **dict.fromkeys(words("Vector2 collidepoint distance_to distance_squared_to"), Use.PAIR),
    **dict.fromkeys(words("move move_ip"), Use.PAIR),
    **dict.fromkeys(words("array asarray"), Use.SEQUENCE),
    "len": Use.SEQUENCE | Use.COUNTED,
    "bool": Use.TESTED,
}
"""What a call's argument must be, if it has only one."""

ARGUMENT_NAMES = {
    ("Rect", 4): ("left", "top", "width", "height"),
    ("Rect", 2): ("topleft", "size"),
    ("Vector2", 2): ("x", "y"),
    ("collidepoint", 2): ("x", "y"),
    ("move", 2): ("dx", "dy"),
    ("move_ip", 2): ("dx", "dy"),
}
"""By the name of what is called, and its number of arguments."""


def is_rect(usage: Usage, is_attribute: bool) -> bool:
    names = usage.attributes.keys()
    if usage.cls or not names <= A_RECTS or usage.result or Use.ITEM in usage.uses:
        return False
    edges = (part for name, part in usage.attributes.items() if name in ("left", "right", "bottom"))
    return bool(
        Use.RECT in usage.uses
        or names & (ONLY_A_RECTS | {"move", "contains"})
        or any(Use.WRITTEN in edge.uses for edge in edges)
        or (names - A_VECTORS and (usage.items or usage.length))
        or (is_attribute and usage.name in ("rect", "get_rect"))
    )


def has_pygame_rect(found: Analysis) -> bool:
    parts = ((part, part is not root) for root in found.roots for part in root.parts())
    return any(is_rect(*each) or extends_rect(each[0].cls) for each in parts)


def extends_rect(cls: type | None) -> bool:
    return any(base.__module__ == "pygame.rect" for base in (cls.__mro__ if cls else ()))
