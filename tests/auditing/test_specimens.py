"""Specimens are judged rightly, and wrong ones are named."""

import pytest

from tests.auditing.specimens import LABELED, hit_tests
from tests.auditing.specimens.cells import FILES, cells

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("specimen", LABELED[::3], ids=str)
def test_it_is_judged_and_named(specimen):
    report = specimen.audit()
    assert report.passed == specimen.is_right, str(report)
    if not specimen.is_right:
        assert specimen.is_named_by(report), str(report)
        namespace = dict(vars(hit_tests))
        exec(report.test, namespace)
        [test] = (value for name, value in namespace.items() if name.startswith("test_"))
        with pytest.raises((AssertionError, ArithmeticError, TypeError)):
            test()


# The set-aside sample is the benchmark's. Of it, only the verdicts that were once false are pinned.
ONCE_FALSE = {"rect_subclass_game_flags", "pyxel_four_side_probes"}
CELLS = [
    cell
    for file in FILES
    for cell in cells(file)
    if not file.startswith("aside") or cell.name in ONCE_FALSE
]


@pytest.mark.parametrize("cell", [cell for cell in CELLS if not cell.miss], ids=str)
def test_its_form_is_understood_with_no_wrapper(cell):
    report = cell.run().audit()
    assert report.verdict == ("✓ Passed" if cell.is_right else "✗ Wrong"), str(report)


@pytest.mark.parametrize("cell", [c for c in CELLS if c.miss == "unclear" and c.is_right], ids=str)
def test_right_code_that_is_not_understood_gets_a_wrapper_and_no_verdict(cell):
    report = cell.run().audit()
    assert report.verdict == "○ Unclear", str(report)
    compile(report.wrapper, "wrapper", "exec")
