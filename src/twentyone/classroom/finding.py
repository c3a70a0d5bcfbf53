"""Picks the file to mark among one pupil's files, and says if another could have been it."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from twentyone.classroom.exam import Exercise
from twentyone.classroom.exercise import FUNCTIONS
from twentyone.classroom.files import CODE_ENDING, HandedIn, is_zip
from twentyone.classroom.loading import USUAL_NAME
from twentyone.simulation.faults import Fault, Place, StrategyError, printable, shortened

COPY_MARK = re.compile(r"( - Copy| copy| ?\((\d{1,3})\))+(?=\.|$)")
"""What a computer adds to a name that is taken, as in `strategy (1).py`."""
SAME_TIME = 60
"""Files saved within so many seconds may have been copied together, so their times say nothing."""
ALSO = "{file} was marked, but the work could also be in: {others}."
A_CLASS = "If this is a whole class, mark its folder by itself."


class Upload(NamedTuple):
    """A pupil's file, with what the name that a school's platform gave it says."""

    file: HandedIn
    own_name: str
    """What the pupil called it, with any folders of their own."""
    task: str = ""
    attempt: str = ""
    """A later attempt at the same task sorts after an earlier one."""
    number: int = 0
    """Of two files with one name, the later has the higher number."""

    @property
    def is_code(self) -> bool:
        return bool(CODE_ENDING.search(self.own_name))

    @property
    def source(self) -> str:
        return self.file.code[0] if self.is_code else ""

    @property
    def stem(self) -> str:
        """`strategy`, for `src/strategy (1).py` too."""
        return COPY_MARK.sub("", CODE_ENDING.sub("", self.own_name.rpartition("/")[2]))


def signs_of_work(exercise: Exercise, function: str | None) -> str:
    """A pattern for a line that only the work has. A file with a syntax error must be found too."""
    names = "|".join(FUNCTIONS) if exercise == "game" else re.escape(function or USUAL_NAME)
    return rf"(?m)^(def +({names})\b|({names}) *=)"


def looks_like_work(upload: Upload, signs: str) -> bool:
    return bool(re.search(rf"{signs}|^def +\w+ *\( *view\b", upload.source))


def imported_by(uploads: Sequence[Upload]) -> set[str]:
    """The names in these files' import lines. A file that imports its own name doesn't count."""
    return {
        name
        for upload in uploads
        for line in re.findall(r"(?m)^[ \t]*(?:from +\w+|import [\w ,.]*)", upload.source)
        for name in re.findall(r"\w+", line)[1:]
        if name != upload.stem
    }


def choose(
    uploads: Sequence[Upload], signs: str, starters: Collection[str] = ()
) -> tuple[Upload, list[str]]:
    """The file to mark, and notes on the others. Raises StrategyError if there is no one file."""
    code, imported = [each for each in uploads if each.is_code], imported_by(uploads)
    if not code:
        raise StrategyError(_no_code(uploads))
    found = _prefer(code, lambda each: each.stem not in imported or looks_like_work(each, signs))
    found = _latest_copies(_latest_attempts(found))
    found = _prefer(found, lambda each: re.search(signs, each.source))
    found = _prefer(found, lambda each: looks_like_work(each, signs))
    found = _prefer(found, lambda each: re.search(r"(?m)^def +\w+ *\( *\w", each.source))
    found = _prefer(found, lambda each: each.source not in starters)
    found = _prefer(found, lambda each: not each.stem.lower().startswith("starter"))
    helpers = imported_by(found)
    found = _prefer(found, lambda each: each.stem not in helpers)
    found = _prefer(found, lambda each: each.stem.lower() == USUAL_NAME)
    chosen, *equals = _newest(found)
    if any(each.source != chosen.source for each in equals):
        cause = f"The work could be in any of: {_listed([chosen, *equals])}."
        raise StrategyError(Fault(cause, f"Keep only one. {A_CLASS}"))
    return chosen, _doubts(chosen, [each for each in uploads if each != chosen], signs)


def _doubts(chosen: Upload, others: list[Upload], signs: str) -> list[str]:
    """A sentence for the files that could be the work too, and one for each that can't be read."""
    is_a_guess, helpers = not looks_like_work(chosen, signs), imported_by([chosen])

    def could_be_it(other: Upload) -> bool:
        came_later = other.task == chosen.task and other.attempt > chosen.attempt
        is_alike = is_a_guess or other.stem == chosen.stem or looks_like_work(other, signs)
        return (came_later or (other.is_code and is_alike)) and other.stem not in helpers

    notes = []
    if rivals := [each for each in others if each.own_name and could_be_it(each)]:
        notes.append(ALSO.format(file=printable(chosen.file.name), others=_listed(rivals)))
    if len(_latest_copies(_latest_attempts(rivals))) > 2:
        notes.append(A_CLASS)
    opened = [each for each in others if each.is_code or is_zip(each.file.path)]
    return notes + [fault.in_one_line() for each in opened if (fault := each.file.code[1])]


def _no_code(uploads: Sequence[Upload]) -> Fault:
    for file in (each.file for each in uploads):
        if file.problem and (len(uploads) == 1 or not file.name.endswith("/")):
            return Fault(file.problem, place=Place(file.name.rstrip("/")))
    cause = f"There is no .py file or notebook. It has: {_listed(uploads)}."
    return Fault(cause, "Hand in the code itself, saved from a Python editor.")


def _prefer(uploads: list[Upload], test: Callable[[Upload], object]) -> list[Upload]:
    """Those that pass the test, or all of them if none does."""
    return list(filter(test, uploads)) or uploads


def _latest_attempts(uploads: list[Upload]) -> list[Upload]:
    latest = {each.task: each.attempt for each in sorted(uploads, key=lambda each: each.attempt)}
    return [each for each in uploads if each.attempt == latest[each.task]]


def _latest_copies(uploads: list[Upload]) -> list[Upload]:
    """Of `strategy.py` and `strategy (1).py` in one folder, only the later one is kept."""
    copies = defaultdict(list)
    for each in uploads:
        copies[each.task, Path(each.own_name).parent, each.stem].append(each)
    return [
        max(same if same[0].number else _newest(same), key=upload_order) for same in copies.values()
    ]


def upload_order(upload: Upload) -> tuple[str, int, int, str]:
    """Sorts one pupil's files, the earliest first, by what their names say."""
    copy = COPY_MARK.search(upload.own_name)
    return upload.attempt, upload.number, int(copy[2] or -1) if copy else 0, upload.own_name


def _newest(uploads: list[Upload]) -> list[Upload]:
    last = max(map(_saved_at, uploads))
    return [each for each in uploads if _saved_at(each) > last - SAME_TIME]


def _saved_at(upload: Upload) -> float:
    with suppress(OSError):
        return upload.file.path.stat().st_mtime
    return 0


def _listed(uploads: Sequence[Upload], most: int = 10) -> str:
    names = ", ".join(shortened(each.file.name) for each in uploads[:most])
    return names if len(uploads) <= most else f"{names} and {len(uploads) - most} more"
