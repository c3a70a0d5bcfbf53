"""Works out whose each file is, from the names that schools' platforms give to pupils' work."""

import re
from collections import defaultdict
from collections.abc import Collection
from typing import NamedTuple

from twentyone.app.numbers import naturally
from twentyone.classroom.files import CODE_ENDING, HandedIn
from twentyone.classroom.finding import COPY_MARK, Upload, imported_by, looks_like_work

LAYOUTS = {
    # pupil02_LATE_1002_50002_strategy-1.py
    "Canvas": r"[^/]*/(?P<pupil>[^/]+?)_(LATE_)?(?P<id>\d+)_(?P<number>\d{3,})_"
    r"(?P<file>[^/]+?)(-\d+)?(?P<ending>(\.\w+)*(/.*)?)",
    # Game of 21_pupil01_attempt_2026-10-02-09-15-00_strategy.py, and a receipt that ends 00.txt
    "Blackboard": r"[^/]*/(?P<task>[^/]+?)_(?P<pupil>[^/]+?)_attempt_(?P<attempt>[\d-]{19})"
    r"(_(?P<file>.+)|\.txt)",
    # Pupil 01_701_assignsubmission_file/strategy.py
    "Moodle": r"[^/]*/(?P<pupil>[^/]+)_(?P<id>\d+)_assignsubmission_[a-z]+_?/?(?P<file>.*)",
    # Submitted files/Pupil 01/Game of 21/Version 2/strategy.py
    "Teams": r"[^/]*/(?P<pupil>[^/]+)/(?P<task>[^/]+)/Version (?P<attempt>\d+)/(?P<file>.*)",
    # game-of-21-submissions/game-of-21-pupil-01/strategy.py
    "GitHub": r"(?P<task>[^/]+)-submissions[^/]*/(?P=task)-(?P<pupil>[^/]+)/(?P<file>.*)",
    # Pupil 03 - strategy.py
    "Google": r"[^/]*/(?P<pupil>[^/]+?) - (?!Copy\b)(?P<file>[^/]+\.(zip/.*|\w+))",
}
"""Each is matched against the name of the class's folder, a slash, and the way to the file."""
USUAL_NAMES = {"strategy", "starter", "main", "game", "src"}
"""Names of files that can't be a pupil's own name."""
DOCUMENT = re.compile(r"\.(docx?|odt|pdf|rtf|pages|gdoc|zip|rar|7z|t?gz)$", re.IGNORECASE)
"""A loose file of this kind is somebody's work, though it can't be read."""


class Owner(NamedTuple):
    """Whose a file is."""

    name: str
    in_full: str
    """Something longer, that tells two pupils of one name apart."""
    platform: str = ""

    @property
    def plain_name(self) -> str:
        return COPY_MARK.sub("", self.name).lower()


Owners = dict[Owner, list[Upload]]


def sort_out(
    files: list[HandedIn], folder: str, signs: str, above: str = ""
) -> tuple[Owners, list[str]]:
    """Each pupil's files, and the names of those that are nobody's.

    If there is only one pupil, whose folder holds a whole class, that class is taken instead.
    """
    owners = _by_owner(files, folder, above, LAYOUTS)
    if _has_names_after_the_dash(owners, signs):
        owners = _by_owner(files, folder, above, LAYOUTS.keys() - {"Google"})
    passed_over = _take_out_strays(owners, signs)
    if len(owners) == 1:
        [(owner, uploads)] = owners.items()
        inside = f"{above}{owner.in_full}/"
        if not owner.platform and all(each.file.name.startswith(inside) for each in uploads):
            inner_files = [each.file for each in uploads if each.file.name != inside]
            inner, more = sort_out(inner_files, owner.in_full, signs, inside)
            if _is_a_class(inner, signs):
                return inner, passed_over + more
    return owners, passed_over


def _by_owner(files: list[HandedIn], folder: str, above: str, platforms: Collection[str]) -> Owners:
    owners = defaultdict(list)
    for file in files:
        name = file.name.removeprefix(above)
        owner, upload = _by_platform(file, f"{folder}/{name}", platforms) or _by_entry(file, name)
        owners[owner].append(upload)
    named = {owner.name: owner for owner in owners if owner.platform == "Teams"}
    for owner in [each for each in owners if not each.platform and each.name in named]:
        owners[named[owner.name]] += owners.pop(owner)  # a task with no Version folder
    return dict(owners)


def _by_platform(
    file: HandedIn, way: str, platforms: Collection[str]
) -> tuple[Owner, Upload] | None:
    for platform, pattern in LAYOUTS.items():
        if platform in platforms and (found := re.fullmatch(pattern, way)):
            part = defaultdict(str, found.groupdict(""))
            in_full = f"{part['pupil']} {part['id']}".strip()
            # It must not lead out of the folder that it is copied to.
            own_name = (part["file"] + part["ending"]).lstrip("./").replace(":", "_")
            number = int(part["number"] or 0)
            upload = Upload(file, own_name, part["task"], naturally(part["attempt"]), number)
            return Owner(part["pupil"], in_full, platform), upload
    return None


def _by_entry(file: HandedIn, name: str) -> tuple[Owner, Upload]:
    """With no platform, each file, folder or zip in the class's folder is named after a pupil."""
    entry, _, inside = name.partition("/")
    return Owner(title_of(entry), entry), Upload(file, inside or entry)


def title_of(file_name: str) -> str:
    return CODE_ENDING.sub("", DOCUMENT.sub("", file_name))


def _has_names_after_the_dash(owners: Owners, signs: str) -> bool:
    """Whether the names are like `7B - pupil-01.py`, with more names after the dash than before."""
    before = [owner for owner in owners if owner.platform == "Google"]
    works = [each for owner in before for each in owners[owner] if looks_like_work(each, signs)]
    return len({each.stem for each in works} - USUAL_NAMES) >= 2 * len(before) > 0


def _take_out_strays(owners: Owners, signs: str) -> list[str]:
    """Takes out what is no pupil, such as helpers and data, and gives their names."""
    loose = {owner: files[0] for owner, files in owners.items() if _is_loose(owner, files[0])}
    imported = imported_by(list(loose.values()))
    quoted = {text for each in loose.values() for text in re.split("[\"'/]", each.source)}
    with_code = {owner.name for owner in owners if any(each.is_code for each in owners[owner])}

    def is_stray(owner: Owner) -> bool:
        if owner.platform or _has_work(owners[owner], signs):
            return False
        if owner.name in imported or owner.in_full in quoted:
            return True
        is_a_document = DOCUMENT.search(owner.in_full) and owner.name not in with_code
        return owner in loose and not loose[owner].is_code and not is_a_document

    strays = [owner for owner in owners if is_stray(owner)]
    for owner in strays:
        del owners[owner]
    return [owner.in_full for owner in strays]


def _is_loose(owner: Owner, upload: Upload) -> bool:
    """Whether the file lies in the class's folder itself."""
    return not owner.platform and upload.file.name.rpartition("/")[2] == owner.in_full


def _has_work(uploads: list[Upload], signs: str) -> bool:
    return any(looks_like_work(each, signs) for each in uploads)


def _is_a_class(owners: Owners, signs: str) -> bool:
    """Whether a folder holds several pupils' work, and not several files of one pupil."""
    named = [owner for owner in owners if owner.plain_name not in USUAL_NAMES]
    working = {owner.plain_name for owner in named if _has_work(owners[owner], signs)}
    has_code = [owner for owner in named if any(each.is_code for each in owners[owner])]
    return len(working) > 1 or any(owner.platform for owner in has_code)
