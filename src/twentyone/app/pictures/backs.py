"""Which files' names say that they are the back of a card."""

import re
from collections.abc import Iterable
from pathlib import PurePosixPath

from twentyone.app.pictures.names import plain

_SAYS_BACK = re.compile(r"(?<!feed)(?<!play)back(?! ?(ground|gr|gnd|drop|up))|face ?down|reverse")
# `b1fv` is back 1, full, vertical, in a much copied deck.
_HINTS_AT_BACK = re.compile(
    r"(card )?(b|\d b|b \d+ fv|bg|bk|cover|rear|hidden|deck)( card)?( \d+)?"
)


def says_back(path: PurePosixPath) -> bool:
    in_folder_of_backs = re.fullmatch(r"(card )?backs?", plain(path.parent.name))
    return bool(in_folder_of_backs or _SAYS_BACK.search(plain(path.name)))


def possible_backs(files: Iterable[PurePosixPath], face: PurePosixPath) -> list[PurePosixPath]:
    """The likeliest first: those nearest to `face`, one of the deck's, and plainly named."""

    def unlikeliness(path: PurePosixPath) -> tuple[int, ...]:
        shared = len(set(path.parents) & set(face.parents))
        is_alike = path.suffix.lower() == face.suffix.lower()
        return not says_back(path), -shared, len(path.parts), not is_alike, len(path.name)

    hinted = (
        path for path in files if says_back(path) or _HINTS_AT_BACK.fullmatch(plain(path.name))
    )
    return sorted(hinted, key=unlikeliness)
