"""A readout as HTML. Every piece of text is escaped here."""

from collections.abc import Sequence
from html import escape

from collisionlab.drawing.readout import Legend, Line, Readout, Verdict

_TONES = {True: "cl-hit", False: "cl-miss", None: ""}


def _line(line: Line) -> str:
    if isinstance(line, str):
        return escape(line)
    return " ".join(
        f'<span class="cl-clause{" cl-holds" * clause.holds}">{escape(str(clause))}</span>'
        for clause in line
    )


def _verdict(row: Verdict) -> str:
    formula = f" <code>{escape(row.formula)}</code>" if row.formula else ""
    return (
        f'<tr class="{"cl-differs" * row.differs}">'
        f'<th scope="row"><b>{escape(row.name)}</b>{formula}'
        f'<div class="cl-numbers">{_line(row.numbers)}</div></th>'
        f'<td><b class="{_TONES[row.hit]}">{row.word}</b><div>{row.mark}</div></td></tr>'
    )


def _table(table: Sequence[Sequence[str]]) -> str:
    head = "".join(f"<th>{escape(cell)}</th>" if cell else "<td></td>" for cell in table[0])
    rows = [head, *("".join(f"<td>{escape(cell)}</td>" for cell in row) for row in table[1:])]
    return f'<table class="cl-table">{"".join(f"<tr>{row}</tr>" for row in rows)}</table>'


def _legend(legend: Legend) -> str:
    entries = " ".join(
        f'<span><i style="background:{escape(color)}"></i>{escape(text)}</span>'
        for color, text in legend.entries
    )
    return (
        f'<div class="cl-legend"><b>{escape(legend.title)}</b><div>{entries}</div>'
        f'<div class="cl-numbers">{escape(legend.remark)}</div></div>'
    )


def as_html(readout: Readout) -> str:
    parts = [f'<div class="cl-headline {_TONES[readout.hit]}">{escape(readout.headline)}</div>']
    parts += [f'<div class="cl-line">{_line(line)}</div>' for line in readout.lines]
    if readout.table:
        parts.append(_table(readout.table))
    if readout.verdicts:
        rows = "".join(map(_verdict, readout.verdicts))
        parts.append(f'<table class="cl-verdicts" aria-label="Verdicts">{rows}</table>')
    if readout.legend:
        parts.append(_legend(readout.legend))
    return "".join(parts)


def error_html(message: str) -> str:
    return f'<div class="cl-error" role="alert">{escape(message)}</div>'
