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


Owners = dict[Owner, list[Upload]]


def sort_out(
    files: list[HandedIn], folder: str, signs: str, above: str = ""
) -> tuple[Owners, list[str]]:
    """Each pupil's files, and the names of those that are nobody's.

    If there is only one pupil, whose folder holds a whole class, that class is taken instead.
    """
    owners = _by_owner(files, folder, above, LAYOUTS)
    if _has_classes_for_pupils(owners, signs):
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
            own_name, number = part["file"] + part["ending"], int(part["number"] or 0)
            upload = Upload(file, own_name, part["task"], naturally(part["attempt"]), number)
            return Owner(part["pupil"], in_full, platform), upload
    return None


def _by_entry(file: HandedIn, name: str) -> tuple[Owner, Upload]:
    """With no platform, each file, folder or zip in the class's folder is named after a pupil."""
    entry, _, inside = name.partition("/")
    return Owner(CODE_ENDING.sub("", DOCUMENT.sub("", entry)), entry), Upload(file, inside or entry)


def _has_classes_for_pupils(owners: Owners, signs: str) -> bool:
    """Whether the names are like `7B - Ann.py`, with the pupil after the dash."""
    dashed = [uploads for owner, uploads in owners.items() if owner.platform == "Google"]
    after = {each.stem for uploads in dashed for each in uploads if looks_like_work(each, signs)}
    return len(after - USUAL_NAMES) >= 2 * len(dashed) > 0


def _take_out_strays(owners: Owners, signs: str) -> list[str]:
    """Takes out what is no pupil: helper files, data, and other loose files that aren't work."""
    loose = [uploads[0] for owner, uploads in owners.items() if _is_loose(owner, uploads)]
    imported, code = imported_by(loose), "\n".join(each.source for each in loose)
    with_code = {owner.name for owner, uploads in owners.items() if any(u.is_code for u in uploads)}
    strays = []
    for owner, uploads in list(owners.items()):
        if owner.platform or any(looks_like_work(each, signs) for each in uploads):
            continue
        is_used = owner.name in imported or re.search(
            rf"""["'/]{re.escape(owner.in_full)}["'/]""", code
        )
        is_unread_work = DOCUMENT.search(owner.in_full) and owner.name not in with_code
        if is_used or (_is_loose(owner, uploads) and not uploads[0].is_code and not is_unread_work):
            strays.append(uploads[0].file.name if _is_loose(owner, uploads) else owner.in_full)
            del owners[owner]
    return strays


def _is_loose(owner: Owner, uploads: list[Upload]) -> bool:
    return not owner.platform and uploads[0].file.name.rpartition("/")[2] == owner.in_full


def _is_a_class(owners: Owners, signs: str) -> bool:
    """Whether a folder holds several pupils' work, and not several files of one pupil."""
    if any(owner.platform for owner in owners):
        return True
    names = {
        COPY_MARK.sub("", owner.name).lower()
        for owner, uploads in owners.items()
        if any(looks_like_work(each, signs) for each in uploads)
    }
    return len(names - USUAL_NAMES) > 1
