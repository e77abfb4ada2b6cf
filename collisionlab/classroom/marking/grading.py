"""Mark a whole class, and settle what was set."""

import os
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace

from collisionlab.classroom.courses import Course
from collisionlab.classroom.errors import CommandError
from collisionlab.classroom.marking.hand_ins import Export, HandIn
from collisionlab.classroom.marking.marks import Marks
from collisionlab.classroom.marking.supervisor import Limits, mark
from collisionlab.course.notebooks import named


@dataclass(frozen=True)
class MarkedClass:
    """`marks_of` is keyed by learner, and covers the exercises of `course`.

    `basis` says how we know that those were set. If it is empty, we do not.
    """

    export: Export
    course: Course
    basis: str
    marks_of: Mapping[str, Marks]

    @property
    def what_was_set(self) -> str:
        if not self.basis:
            return "What was set is not evident. Say so with --chapters 2,3,8 or --course UNIT."
        chapters, count = dict.fromkeys(self.course.exercises.values()), len(self.course.exercises)
        exercises = f"{count} exercise{'s' * (count != 1)}"
        return f"Taken as set, {self.basis}: {', '.join(chapters)} ({exercises})."


def with_chapters(course: Course, words: str) -> Course:
    """The course with only these chapters set, as in "2,3,vectors" or "all"."""
    homes, chosen = set(course.exercises.values()), set[str]()
    for part in words.strip(", ").split(","):
        # The name of a teacher's notebook may have spaces in it.
        for word in [part] if named(part, course.notebooks) else part.split() or [part]:
            found = homes if word == "all" else {p.stem for p in named(word, course.notebooks)}
            if word != "all" and len(found) != 1:
                names = ", ".join(path.stem for path in course.notebooks)
                how_many = "more than one" if found else "no"
                raise CommandError(f"there is {how_many} chapter {word!r}. The course has: {names}")
            chosen |= found
    if lacking := chosen - homes:
        raise CommandError(f"the course has no exercises in {', '.join(sorted(lacking))}.")
    return _only(course, chosen)


def _only(course: Course, chapters: Collection[str]) -> Course:
    exercises = {name: home for name, home in course.exercises.items() if home in chapters}
    return replace(course, exercises=exercises)


def mark_class(hand_ins: Sequence[HandIn], course: Course, limits: Limits) -> Iterator[Marks]:
    """Each learner's marks, in order. One is marked on each core."""

    def marked(hand_in: HandIn) -> Marks:
        marks = mark(hand_in.notebooks, course, limits, files=hand_in.files, pictures=True)
        marks.problems[:0] = hand_in.problems
        return marks

    pool = ThreadPoolExecutor(_cores())
    try:
        yield from pool.map(marked, hand_ins)
    finally:
        pool.shutdown(cancel_futures=True)


def _cores() -> int:
    """Those that we may use, which in a container can be far fewer than the machine has."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def settled(export: Export, course: Course, basis: str, everyones: Sequence[Marks]) -> MarkedClass:
    """Keep to what was set: `course` if we have a `basis` for that, or else what is evident."""
    assumed_unset: Mapping[str, str] = {}
    if not basis and (chapters := evident_chapters(course, everyones)):
        assumed_unset = _only(course, set(course.exercises.values()) - chapters).exercises
        course, basis = _only(course, chapters), "since most learners handed in or worked on them"
    marks_of = {}
    for hand_in, marks in zip(export.hand_ins, everyones, strict=True):
        notes = _not_counted(marks, course, assumed_unset)
        kept = {name: marks.by_exercise[name] for name in course.exercises}
        marks_of[hand_in.learner] = replace(
            marks, by_exercise=kept, problems=[*marks.problems, *notes]
        )
    return MarkedClass(export, course, basis, marks_of)


def evident_chapters(course: Course, everyones: Sequence[Marks]) -> set[str]:
    """Those that most learners chose, provided that no two learners chose any other."""
    homes, votes, voters = course.exercises, Counter[str](), 0
    for marks in everyones:
        if marks.is_from_teacher:
            return set()
        if chapters := {homes[name] for name in (*marks.present, *marks.started) if name in homes}:
            # Handing in the whole course says nothing, so then we go by where they worked.
            is_whole = chapters == set(homes.values())
            votes.update({homes[name] for name in marks.started} if is_whole else chapters)
            voters += 1
    chosen = {chapter for chapter, count in votes.items() if 2 * count > voters}
    return chosen if all(votes[chapter] == 1 for chapter in votes.keys() - chosen) else set()


def _not_counted(marks: Marks, course: Course, assumed_unset: Mapping[str, str]) -> Iterator[str]:
    if marks.is_from_teacher and not course.folder:
        yield "This comes from a teacher's own course. Name that with --course"
    if marks.unknown:
        yield f"Not in the course, and so not marked: {', '.join(sorted(marks.unknown))}"
    if chapters := {assumed_unset[name] for name in marks.started if name in assumed_unset}:
        yield f"Not taken as set, and so not counted: the work in {', '.join(sorted(chapters))}"
