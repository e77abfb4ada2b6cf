"""Values for what is no part of a shape: a flag, a setting, the keyboard, a list of sounds."""

import ast
import re
import reprlib
from contextlib import suppress

from collisionlab.auditing.reading.forms import Blank
from collisionlab.auditing.reading.roles import Role, direction_in
from collisionlab.auditing.reading.usage import Usage, Use

LONGEST_LITERAL = 200
"""Characters, for a value of the game's own that is written into a wrapper."""

_GLANCE = reprlib.Repr()
_GLANCE.maxlevel, _GLANCE.maxstring = 2, LONGEST_LITERAL
_GLANCE.maxlist = _GLANCE.maxtuple = _GLANCE.maxdict = _GLANCE.maxset = 30

_LETTER_KEY = re.compile(r"^K(?:EY)?_(\w)$")
_OUTPUTS = ("draw", "font", "image", "mixer", "transform")
_USUALLY_TRUE = re.compile("live|(?<!in)active|solid|visible|enabled|colli|block|wall|can_")


def stand_in_for(usage: Usage, path: str) -> Blank | str:
    """The one right value, if what the code does with it leaves no choice, and else ""."""
    if Use.KEYBOARD in usage.uses:
        return Blank(path, path, Role("keyboard"), constant="Keys(0, 0)", is_guess=False)
    if Use.KEY in usage.uses and not usage.has_parts:
        name = direction_in(usage.name) or "".join(_LETTER_KEY.findall(usage.name))
        return repr(name) if name else _literal(usage.example) or "0"
    if Use.DEVICE in usage.uses and usage.name in _OUTPUTS:
        return "Unchanging()" if usage.name == "transform" else "Ignored()"
    if Use.CANVAS in usage.uses:
        return "list"
    is_own = _is_bookkeeping(usage) or is_offsets(usage.example)
    is_own |= bool(usage.key) and Use.KEY in usage.each().uses  # The player's choice of keys.
    return _literal(usage.example) if is_own else ""


def is_offsets(value: object) -> bool:
    """Whether it is a table of the ways to the neighbors of a tile."""
    return (
        isinstance(value, list | tuple)
        and len(value) > 3
        and all(type(way) is tuple and all(n in range(-2, 3) for n in way) for way in value)
    )


def _is_bookkeeping(usage: Usage) -> bool:
    """A list or the like of the game's, which the code uses only through its methods."""
    names, kind = usage.attributes.keys(), type(usage.example)
    is_opened = usage.element or usage.items or usage.length or Use.BY_PAIR in usage.uses
    is_opened = is_opened or any(p.result and p.result.element for p in usage.attributes.values())
    return kind in (dict, list, set) and bool(names) and names <= set(dir(kind)) and not is_opened


def constant_of(usage: Usage, path: str) -> Blank:
    """A blank with the game's own value if that is known, and else with a made-up one."""
    code, is_guess = "Ignored()", False
    is_computed = usage.uses & (Use.NUMBER | Use.ARITHMETIC)
    if usage.has_parts:
        pass
    elif is_computed:
        code, is_guess = "1" if re.search("scale|zoom|factor", usage.name) else "0", True
    elif usage.uses & (Use.TESTED | Use.FLAG):
        code, is_guess = str(bool(_USUALLY_TRUE.search(usage.name.lower()))), True
    elif Use.READ in usage.uses:
        code, is_guess = "0", not path.endswith("()") or Blank(path, "").is_a_missing_method
    if (text := _literal(usage.example)) and (usage.example or not usage.has_parts):
        # A number that is only computed with is a setting. The rest is state, and changes.
        is_setting = usage.uses & ~(Use.READ | Use.DIVISOR) == Use.ARITHMETIC
        is_setting &= bool(usage.example)  # What starts at 0, as an age does, is going to change.
        is_setting |= usage.name.isupper()
        code, is_guess = text, type(usage.example) in (bool, str, int, float) and not is_setting
    words = {str(value): repr(value) for value, _ in usage.compared if type(value) in (str, int)}
    return Blank(path, path, constant=code, is_guess=is_guess, words=words)


def _literal(value: object) -> str:
    is_plain = type(value) in (bool, int, float, str, tuple, list, dict, set)
    if is_plain and "..." not in _GLANCE.repr(value):  # A whole level takes long to write out.
        with suppress(ValueError, SyntaxError):
            ast.literal_eval(text := repr(value))
            return text if len(text) < LONGEST_LITERAL else ""
    return ""
