"""The four forms that `passing` names, and whether to keep to whole pixels."""

from collisionlab.auditing.reading.pygame_names import has_pygame_rect
from collisionlab.auditing.reading.usage import Analysis, Usage, Use
from collisionlab.auditing.reading.wrappers import PASSINGS
from collisionlab.geometry import Point, Polygon, Rect

_FOR_FRACTIONS = {"FRect", "get_frect"}


def stated_code(passing: str, kind: type, name: str, whole: bool) -> str:
    """The arguments for the shape called `name`.

    >>> [stated_code(passing, Point, "a", False) for passing in ("shapes", "numbers", "pygame")]
    ['a', 'a.x, a.y', 'pygame.Vector2(a.x, a.y)']
    """
    if passing == "shapes" or (passing == "pygame" and kind not in (Rect, Point)):
        return name
    if kind is Polygon:
        return f"Corners({name}.vertices)"
    numbers = ", ".join(f"{name}.{field}" for field in vars(kind)["__match_args__"])
    maker = "Vector2" if kind is Point else "Rect" if whole else "FRect"
    return {"numbers": numbers, "tuples": f"({numbers})"}.get(passing, f"pygame.{maker}({numbers})")


def passings_to_try(found: Analysis) -> list[str]:
    """For a function that proposes no reading. If it were for pygame, its source would say."""
    if any(usage.cls or usage.may_be for usage in found.parameters.values()):
        return []
    return [passing for passing in PASSINGS if passing != "pygame" or not found.has_source]


def takes_our(kind: type, usage: Usage) -> bool:
    """Whether all that is done with a parameter can be done with one of our shapes."""
    names = {*dir(kind), *vars(kind)["__match_args__"]}
    is_changed = any(Use.WRITTEN in part.uses for part in usage.parts())
    if usage.may_be and kind not in usage.may_be:
        return False
    is_other = usage.cls or usage.items or usage.element or usage.uses & ~(Use.READ | Use.TESTED)
    return usage.attributes.keys() <= names and not (is_changed or is_other)


def reason_for_whole_pixels(found: Analysis, passing: str | None) -> str:
    """What shows that the code is made for whole pixels, or ""."""
    if found.names & _FOR_FRACTIONS:
        return ""
    if not passing and has_pygame_rect(found):
        return "a `pygame.Rect` drops fractions"
    return found.drops_fractions and f"the code has `{found.drops_fractions}`"


def rect_class(found: Analysis, whole: bool) -> str:
    return "Rect" if whole and not found.names & _FOR_FRACTIONS else "FRect"
