"""Works out whose each file is, from the names that schools' platforms give to pupils' work."""

import re
from collections import defaultdict

from twentyone.app.numbers import naturally
from twentyone.classroom.files import CODE_ENDING, HandedIn
from twentyone.classroom.finding import USUAL_NAMES, Upload, imported_by, plain_name

LAYOUTS = {
    # pupil02_LATE_1002_50002_strategy-1.py, or pupil02_1002_text.html for an answer typed in
    "Canvas": r"[^/]*/(?P<pupil>[^/]+?)_(LATE_)?(?P<id>\d+)_((?P<number>\d{3,})_|(?=text\.html))"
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
DOCUMENT = re.compile(r"\.(docx?|odt|pdf|rtf|pages|gdoc|zip|rar|7z|t?gz)$", re.IGNORECASE)
"""A loose file of this kind is somebody's work, though it can't be read."""

Owners = dict[str, list[Upload]]
"""Each pupil's files, under a longer name that tells two pupils of one name apart."""


def sort_out(
    files: list[HandedIn], folder: str, signs: str, above: str = ""
) -> tuple[Owners, list[str]]:
    """Each pupil's files, and the names of those that are nobody's."""
    owners = _by_owner(files, folder, above, LAYOUTS)
    if _has_names_after_the_dash(owners, signs):
        owners = _by_owner(files, folder, above, LAYOUTS | {"Google": ""})
    strays = _strays(owners, signs)
    owners = {owner: uploads for owner, uploads in owners.items() if owner not in strays}
    # The teacher may have given a folder too high up, so that a "pupil" is a whole class.
    for owner, uploads in owners.copy().items():
        files = [each.file for each in uploads if each.own_name and not each.platform]
        if len(files) == len(uploads) and all(each.name.startswith(f"{owner}/") for each in files):
            inner, more = sort_out(files, owner.removeprefix(above), signs, f"{owner}/")
            if _is_a_class(inner, signs, is_alone=len(owners) == 1):
                del owners[owner]
                owners, strays = owners | inner, strays + more
    return owners, strays


def title_of(file_name: str) -> str:
    return CODE_ENDING.sub("", DOCUMENT.sub("", file_name))


def _by_owner(files: list[HandedIn], folder: str, above: str, layouts: dict[str, str]) -> Owners:
    owners = defaultdict(list)
    for file in files:
        name = file.name.removeprefix(above)
        # With no platform, each file, folder or zip in the class's folder is named after a pupil.
        owner, slash, inside = name.partition("/")
        upload = Upload(file, inside if slash else owner, title_of(owner))
        for platform, pattern in layouts.items():
            if found := re.fullmatch(pattern, f"{folder}/{name}"):
                part = defaultdict(str, found.groupdict(""))
                owner = f"{part['pupil']} {part['id']}".strip()
                # It must not lead out of the folder that it is copied to.
                own_name = (part["file"] + part["ending"]).lstrip("./").replace(":", "_")
                when = part["task"], naturally(part["attempt"]), int(part["number"] or 0)
                upload = Upload(file, own_name, part["pupil"], platform, *when)
                break
        owners[above + owner].append(upload)
    return owners


def _has_names_after_the_dash(owners: Owners, signs: str) -> bool:
    """Whether the names are like `7B - pupil-01.py`, with more names after the dash than before."""
    dashed = [uploads for uploads in owners.values() if uploads[0].platform == "Google"]
    after = {each.stem for uploads in dashed for each in uploads if each.looks_like_work(signs)}
    return len(after - USUAL_NAMES) >= 2 * len(dashed) > 0


def _strays(owners: Owners, signs: str) -> list[str]:
    """The entries in the class's folder that are no pupil, such as helpers and data."""
    loose = [uploads[0] for owner, uploads in owners.items() if uploads[0].file.name == owner]
    imported = imported_by(loose)
    quoted = {text for each in loose for text in re.split("[\"'/]", each.source)}
    with_code = {each.pupil for uploads in owners.values() for each in uploads if each.is_code}

    def is_stray(owner: str, first: Upload) -> bool:
        if first.platform or any(each.looks_like_work(signs) for each in owners[owner]):
            return False
        if first.pupil in imported or owner.rpartition("/")[2] in quoted:
            return True
        is_only_work = DOCUMENT.search(owner) and first.pupil not in with_code
        return first.file.name == owner and not first.is_code and not is_only_work

    return [owner for owner, uploads in owners.items() if is_stray(owner, uploads[0])]


def _is_a_class(owners: Owners, signs: str, is_alone: bool) -> bool:
    """Whether a folder holds pupils' work, and not several files of one pupil."""
    code = [each for uploads in owners.values() for each in uploads if each.is_code]
    named = [each for each in code if plain_name(each.pupil) not in USUAL_NAMES]
    if not is_alone:  # among other pupils, only a platform's names are proof enough
        return len({each.pupil for each in named if each.platform not in ("", "Google")}) > 1
    working = {plain_name(each.pupil) for each in named if each.looks_like_work(signs)}
    return len(working) > 1 or any(each.platform for each in named)
