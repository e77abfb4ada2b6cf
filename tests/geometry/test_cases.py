"""Inputs on which collision libraries have gone wrong, in both argument orders."""

import json
from pathlib import Path

import pytest

from collisionlab import geometry
from collisionlab.geometry import contact, distance, relate, separate, sweep

CASES = json.loads((Path(__file__).parents[1] / "cases" / "geometry.json").read_text())


@pytest.mark.parametrize("sign", [1, -1])
@pytest.mark.parametrize("case", CASES, ids=lambda case: case["why"])
def test_case(case, sign):
    a, b = (getattr(geometry, kind)(*rest) for kind, *rest in (case["a"], case["b"])[::sign])
    if "relate" in case:
        assert relate(a, b) == case["relate"]
    if case.get("relate") == "overlapping":
        assert relate(separate(a, b), b) != "overlapping"
    if "distance" in case:
        assert distance(a, b) == case["distance"]
    if "depth" in case:
        assert contact(a, b).depth == case["depth"]
    if "move" in case:
        hit = sweep(a, [sign * part for part in case["move"]], b)
        assert (hit and hit.time) == case["time"]
        if hit:
            assert [sign * part for part in hit.normal] == case["normal"]
