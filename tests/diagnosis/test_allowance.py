"""Searches for a repair can share a limit of work."""

from collisionlab.diagnosis.repair import Allowance, find_repair
from tests.diagnosis.cells import cell


def search(allowance):
    fn = cell("def middle(a, b):\n    return (a - b) / 2\n")
    pairs = [(1, 5), (2, 8), (-4, 10)]

    def is_right(candidate, pair):
        return candidate(*pair) == sum(pair) / 2

    return find_repair(fn, is_right, pairs, [], allowance=allowance)


def test_a_search_takes_its_work_off_the_allowance_and_stops_when_none_is_left():
    ample = Allowance(1_000_000)
    assert search(ample).line == "return (a - b) / 2"
    assert 0 < ample.left < 1_000_000
    scant = Allowance(1)
    assert (search(scant), scant.left < 0) == (None, True)
