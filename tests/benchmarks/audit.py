"""Do the audits understand other people's forms, judge them rightly, and mark a slip in them?

Each specimen is audited with its kinds of shape, or its game's scale, and nothing else.

    understood     it gets a verdict, and the one that its label gives
    called wrong   it is right, and the verdict is "Wrong"

Then each right one gets slips: a seeded sample of cosmic-ray's mutants of it and its helpers,
but not of constructors, which an audit does not run. A mutant that passes both the audit and a
second judge is no slip.

    marked   every line that the report marks is the mutated line
    astray   it marks any other line
    none     it marks no line, or the audit was cut off after `MOST_SECONDS`
    passed   the audit passes it, and the second judge does not

Arguments: slips for each right specimen, then any of the files in tests/auditing/specimens.
"""

import ast
import signal
import statistics
import sys
import time
import warnings
from collections import Counter
from random import Random

from tests.auditing.specimens import judge
from tests.auditing.specimens.cells import FILES, cells
from tests.benchmarks.repair import mutants_of

LEAST_UNDERSTOOD, LEAST_MARKED, SECONDS = 0.9, 0.8, 3

CONSTRUCTORS = {"__init__", "__post_init__", "__new__"}

MOST_SECONDS = 10
"""Of processor time. A mutant such as `x ** y` can take hours in one step."""


def timed(work):
    """The result, or None if it was refused or cut off, and the processor time that it took."""
    start = time.process_time()
    try:
        signal.setitimer(signal.ITIMER_VIRTUAL, MOST_SECONDS)
        result = work()
    except ValueError as error:  # Such as a scale that the audit refuses.
        print(f"  refused: {error}")
        result = None
    except KeyboardInterrupt:
        result = None
        if signal.getitimer(signal.ITIMER_VIRTUAL)[0]:  # It came from the keyboard.
            raise
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    return result, time.process_time() - start


def audited_lines(cell):
    """Those of the function and of all that it may call, by name, but for constructors."""
    functions = [n for n in ast.walk(ast.parse(cell.code)) if isinstance(n, ast.FunctionDef)]
    names, bodies = {cell.run().fn.__name__}, []

    def is_reached(function):
        is_operator = function.name.startswith("__") and function.name not in CONSTRUCTORS
        return function not in bodies and (is_operator or function.name in names - CONSTRUCTORS)

    while more := list(filter(is_reached, functions)):
        bodies += more
        nodes = [node for function in more for node in ast.walk(function)]
        names |= {getattr(node, "id", None) or getattr(node, "attr", None) for node in nodes}
    return {number for f in bodies for number in range(f.body[0].lineno, f.end_lineno + 1)}


def slips_in(cell):
    """For each mutant that is a slip: the result, and the seconds."""
    lines = audited_lines(cell)
    for _, mutant, number in mutants_of(cell.code, Random(cell.name)):
        if number not in lines:
            continue
        specimen = cell._replace(code=mutant).run()
        report, seconds = timed(specimen.audit)
        if report and (not specimen.by_hand or timed(lambda s=specimen: judge.is_right(s))[0]):
            continue
        suspect = None if report is None else report.marked
        marked = {line.number for line in suspect.lines} if suspect else set()
        result = "marked" if marked == {number} else "astray" if marked else "none"
        result = "passed" if report else result
        if result != "marked" or seconds > SECONDS:
            line = mutant.splitlines()[number - 1].strip()
            verdict = "no report" if report is None else report.verdict
            print(f"  {result} ({verdict}, {seconds:.1f} s): {cell}: {line}", flush=True)
        yield result, seconds


def main(each=3, *files) -> bool:
    warnings.simplefilter("ignore")
    signal.signal(signal.SIGVTALRM, signal.default_int_handler)
    total, times = Counter(), []
    for file in files or FILES:
        tally = Counter()
        for cell in cells(file):
            report, seconds = timed(cell.run().audit)
            times.append(seconds)
            verdict = "" if report is None else report.verdict
            is_understood = verdict == ("✓ Passed" if cell.is_right else "✗ Wrong")
            tally.update(specimens=1, right=cell.is_right, understood=is_understood)
            tally["called wrong"] += cell.is_right and verdict == "✗ Wrong"
            if not is_understood or seconds > SECONDS:
                cause = "no report" if report is None else f"{verdict}. {report.diagnosis}"
                print(f"  {cell} ({seconds:.1f} s): {cause}")
            slips = slips_in(cell) if cell.is_right else ()
            for _, (result, seconds) in zip(range(int(each)), slips, strict=False):
                tally.update(["slips", result])
                times.append(seconds)
        print(f"{file}: {dict(tally)}", flush=True)
        total += tally
    print(
        f"Understood {total['understood']} of {total['specimens']} "
        f"(target {LEAST_UNDERSTOOD:.0%}); "
        f"{total['called wrong']} of {total['right']} right ones called wrong (target none); "
        f"{total['marked']} of {total['slips']} slips marked (target {LEAST_MARKED:.0%})"
    )
    slow = sum(seconds > SECONDS for seconds in times)
    print(
        f"CPU for an audit: median {statistics.median(times):.2f} s, most {max(times):.1f} s; "
        f"{slow} of {len(times)} over the target of {SECONDS} s"
    )
    is_met = total["understood"] >= LEAST_UNDERSTOOD * total["specimens"]
    is_met &= total["marked"] >= LEAST_MARKED * total["slips"]
    return is_met and not (total["called wrong"] or slow)


if __name__ == "__main__":
    sys.exit(not main(*sys.argv[1:]))
