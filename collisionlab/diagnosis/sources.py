"""The text of a learner's function, and compiling a changed copy of it."""

import ast
import linecache
import warnings
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from types import CodeType, FunctionType
from typing import Any, NamedTuple

from collisionlab.diagnosis.authorship import nested_code, own_functions


class Splice(NamedTuple):
    """Puts `text` in place of the characters of a file from `start` up to `end`."""

    start: int
    end: int
    text: str


class File:
    """A script or a notebook's cell. A place in it is a count of characters from its start."""

    def __init__(self, lines: Iterable[str]) -> None:
        self.lines = list(lines)
        self.text = "".join(self.lines)
        self.line_starts = [0, *accumulate(map(len, self.lines))]
        with warnings.catch_warnings(action="ignore"):
            self.tree = ast.parse(self.text)

    def span(self, node: Any) -> tuple[int, int]:
        start = self._place(node.lineno, node.col_offset)
        return start, self._place(node.end_lineno, node.end_col_offset)

    def text_of(self, node: ast.AST) -> str:
        return self.text[slice(*self.span(node))]

    def line_number(self, place: int) -> int:
        return self.text.count("\n", 0, place) + 1

    def spliced(self, start: int, end: int, splices: Iterable[Splice]) -> str:
        """The text from `start` to `end`, with these changes. Splices at one place keep order."""
        pieces: list[str] = []
        for splice in sorted(splices, key=lambda splice: splice[:2]):
            pieces += self.text[start : splice.start], splice.text
            start = splice.end
        return "".join([*pieces, self.text[start:end]])

    def _place(self, line_number: int, byte: int) -> int:
        """Python counts columns in bytes of UTF-8."""
        before = self.lines[line_number - 1].encode()[:byte].decode(errors="ignore")
        return self.line_starts[line_number - 1] + len(before)


_parsed = lru_cache(maxsize=16)(File)


@dataclass(frozen=True, eq=False)
class Source:
    """Where in its file a function is written."""

    function: FunctionType
    file: File
    node: ast.FunctionDef | ast.Lambda

    @property
    def body(self) -> list[Any]:
        return [self.node.body] if isinstance(self.node, ast.Lambda) else self.node.body

    def compiled(self, splices: Iterable[Splice] = ()) -> CodeType | None:
        """The function's code with these changes, or None if they do not make a function."""
        code = self.function.__code__
        text = self.file.spliced(*self.file.span(self.node), splices)
        # Variables of an enclosing function have to be declared again, in one that stands in.
        enclosing = f"def enclosing({', '.join(code.co_freevars)}):\n"
        # Within a class, Python renames a private name such as `self.__x`.
        owner = code.co_qualname.split(".")[-2:][0]
        is_method = owner.isidentifier() and owner != code.co_name
        is_method &= set(code.co_freevars) <= {"__class__"}  # That one comes of `super()`.
        if isinstance(self.node, ast.Lambda):
            text = f"class {owner}:\n ({text})" if is_method else f"{enclosing} return ({text})"
        elif indent := self.file.lines[self.node.lineno - 1][: self.node.col_offset]:
            text = f"class {owner}:\n{indent}{text}" if is_method else f"{enclosing}{indent}{text}"
        new = _compiled(text, code.co_name)
        return new if new and new.co_freevars == code.co_freevars else None


@lru_cache(maxsize=2048)  # An audit tries the same edits under several readings.
def _compiled(text: str, name: str) -> CodeType | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            module = compile(text, "<edited>", "exec", dont_inherit=True)
    except SyntaxError:
        return None
    return next((each for each in nested_code(module) if each.co_name == name), None)


def source_of(function: FunctionType) -> Source | None:
    """None if the text cannot be had, or is no longer what the function was made from."""
    code = function.__code__
    try:
        file = _parsed(tuple(linecache.getlines(code.co_filename, function.__globals__)))
    except (SyntaxError, ValueError):
        return None
    return _located(function, code, file)


@lru_cache(maxsize=64)
def _located(function: FunctionType, code: CodeType, file: File) -> Source | None:
    nodes = [
        node
        for node in ast.walk(file.tree)
        if isinstance(node, ast.FunctionDef | ast.Lambda) and _made(node, code)
    ]
    # Of lambdas inside one another, the innermost comes last.
    source = Source(function, file, nodes[-1]) if nodes else None
    again = source.compiled() if source else None
    return source if again and set(again.co_names) <= set(code.co_names) else None


def _made(node: ast.FunctionDef | ast.Lambda, code: CodeType) -> bool:
    if isinstance(node, ast.FunctionDef):
        first_line = node.decorator_list[0].lineno if node.decorator_list else node.lineno
        return (node.name, first_line) == (code.co_name, code.co_firstlineno)
    if (code.co_name, code.co_firstlineno) != ("<lambda>", node.lineno):
        return False
    # One line may hold several lambdas. The right one's body holds every step of the code.
    body = node.body
    start, end = (body.lineno, body.col_offset), (body.end_lineno or 0, body.end_col_offset or 0)
    return all(
        start <= (line or 0, column or 0) <= end
        for line, _, column, end_column in code.co_positions()
        if end_column
    )


def own_sources(fn: object) -> list[Source]:
    return [source for source in map(source_of, own_functions(fn)) if source]


def source_text(fn: object) -> str:
    """The learner's code as `ast.unparse` prints it, without comments or docstrings."""
    return "\n".join(
        ast.unparse(part)
        for source in own_sources(fn)
        for part in source.body
        if not (isinstance(part, ast.Expr) and isinstance(part.value, ast.Constant))
    )
