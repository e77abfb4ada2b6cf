"""Run notebooks and save their outputs: ``python -m tests.refresh [NOTEBOOK ...]``."""

import argparse
import hashlib
import sys
import time
from collections import Counter
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError

from tests.course import CELL_SECONDS, CHAPTERS

METADATA = {
    "kernelspec": {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"},
    "language_info": {"name": "python", "pygments_lexer": "ipython3"},
}
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
# Written by whichever program last opened the notebook, not by its author.
INCIDENTAL_CELL_METADATA = ("execution", "trusted", "collapsed", "scrolled", "lines_to_next_cell")


def tidy(notebook):
    """Remove from a notebook all that differs between two runs of the same cells."""
    notebook.metadata = nbformat.from_dict(METADATA)
    notebook.nbformat_minor = 5
    seen = Counter()
    for cell in notebook.cells:
        seen[cell.source] += 1
        cell.id = hashlib.sha256(f"{seen[cell.source]} {cell.source}".encode()).hexdigest()[:8]
        for key in INCIDENTAL_CELL_METADATA:
            cell.metadata.pop(key, None)
        for output in cell.get("outputs", []):
            # A saved view points at a kernel that is gone. Without it, every viewer shows the PNG.
            output.get("data", {}).pop(WIDGET_VIEW, None)


def refresh(path):
    """Run a notebook on a fresh kernel and save it. If a cell fails, the file stays as it was."""
    notebook = nbformat.read(path, as_version=4)
    NotebookClient(
        notebook,
        kernel_name="python3",
        timeout=CELL_SECONDS,
        coalesce_streams=True,
        record_timing=False,
        store_widget_state=False,
    ).execute(cwd=path.parent)
    tidy(notebook)
    nbformat.write(notebook, path)


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.refresh", description=__doc__)
    parser.add_argument("notebooks", nargs="*", type=Path, default=CHAPTERS)
    failed = False
    for path in parser.parse_args().notebooks:
        start = time.perf_counter()
        try:
            refresh(path)
        except (CellExecutionError, CellTimeoutError) as error:
            print(f"{path.name}: not saved\n{error}", file=sys.stderr)
            failed = True
        else:
            size = path.stat().st_size / 1000
            print(f"{path.name}: {time.perf_counter() - start:.1f} s, {size:.0f} kB")
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
