"""Picks the file to mark among one pupil's files, and says if another could have been it."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from pathlib import Path
from typing import NamedTuple

from twentyone.classroom.files import CODE_ENDING, HandedIn, is_zip
from twentyone.simulation.faults import Fault, Place, StrategyError, printable, shortened

USUAL_NAMES = {"strategy", "starter", "main", "game", "src"}
"""Names of files that can't be a pupil's own name."""
COPY_MARK = re.compile(r"( - Copy| copy| ?\((\d{1,3})\))+(?=\.|$)")
"""What a computer adds to a name that is taken, as in `strategy (1).py`."""
SAME_TIME = 60
"""Files saved within so many seconds may have been copied together, so their times say nothing."""
ALSO = "{file} was marked, but the work could also be in: {others}."
A_CLASS = "If this is a whole class, mark its folder by itself."


class Upload(NamedTuple):
    """A pupil's file, with what its name says."""

    file: HandedIn
    own_name: str
    """What the pupil called it, with any folders of their own."""
    pupil: str = ""
    platform: str = ""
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

    def order(self) -> tuple[str, int, int, str]:
        """Sorts one pupil's files, the earliest first."""
        copy = COPY_MARK.search(self.own_name)
        return self.attempt, self.number, int(copy[2] or -1) if copy else 0, self.own_name

    def looks_like_work(self, signs: str) -> bool:
        return bool(re.search(rf"{signs}|^def +\w+ *\( *view\b", self.source))


def signs_of_work(*functions: str) -> str:
    """A pattern for a line that only the work has. A file with a syntax error must be found too."""
    names = "|".join(map(re.escape, functions))
    return rf"(?m)^(def +({names})\b|({names}) *=)"


def plain_name(name: str) -> str:
    return COPY_MARK.sub("", name).lower()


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
    found = _prefer(code, lambda each: each.stem not in imported or each.looks_like_work(signs))
    found = _prefer(_latest(found), lambda each: re.search(signs, each.source))
    found = _prefer(found, lambda each: each.looks_like_work(signs))
    found = _prefer(found, lambda each: re.search(r"(?m)^def +\w+ *\( *\w", each.source))
    found = _prefer(found, lambda each: each.source not in starters)
    found = _prefer(found, lambda each: not each.stem.lower().startswith("starter"))
    helpers = imported_by(found)
    found = _prefer(found, lambda each: each.stem not in helpers)
    found = _prefer(found, lambda each: each.stem.lower() == "strategy")
    chosen, *equals = _newest(found)
    if any(each.source != chosen.source for each in equals):
        cause = f"The work could be in any of: {_listed([chosen, *equals])}."
        raise StrategyError(Fault(cause, f"Keep only one. {A_CLASS}"))
    return chosen, _doubts(chosen, [each for each in uploads if each != chosen], signs)


def _doubts(chosen: Upload, others: list[Upload], signs: str) -> list[str]:
    """A sentence for the files that could be the work too, and one for each that can't be read."""
    is_a_guess, helpers = not chosen.looks_like_work(signs), imported_by([chosen])

    def could_be_it(other: Upload) -> bool:
        came_later = other.task == chosen.task and other.attempt > chosen.attempt
        is_alike = is_a_guess or other.stem == chosen.stem or other.looks_like_work(signs)
        return (came_later or (other.is_code and is_alike)) and other.stem not in helpers

    notes = []
    if rivals := [each for each in others if each.own_name and could_be_it(each)]:
        notes.append(ALSO.format(file=printable(chosen.file.name), others=_listed(rivals)))
    if len(_latest(rivals)) > 2:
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


def _latest(uploads: list[Upload]) -> list[Upload]:
    """The last attempt at each task, and in it only the last copy of each file."""
    last_attempt = {each.task: each.attempt for each in sorted(uploads, key=Upload.order)}
    copies = defaultdict(list)
    for each in uploads:
        if each.attempt == last_attempt[each.task]:
            copies[each.task, Path(each.own_name).parent, each.stem].append(each)
    return [
        max(same if same[0].number else _newest(same), key=Upload.order) for same in copies.values()
    ]


def _newest(uploads: list[Upload]) -> list[Upload]:
    times = {each: each.file.path.stat().st_mtime for each in uploads if not each.file.code[1]}
    last = max(times.values(), default=0)
    return [each for each in uploads if times.get(each, last) > last - SAME_TIME]


def _listed(uploads: Sequence[Upload], most: int = 10) -> str:
    names = ", ".join(shortened(each.file.name) for each in uploads[:most])
    return names if len(uploads) <= most else f"{names} and {len(uploads) - most} more"
