"""Which files' names say that they are the back of a card."""

import re
from pathlib import PurePosixPath as Name

from twentyone.app.pictures.file_names import plain
from twentyone.app.pictures.languages import BACKS, MAYBE_BACKS

_SAYS_BACK = "|".join([r"(?<!feed)(?<!play)back(?! ?(ground|gr|gnd|drop|up))", *BACKS])
# `b1fv` is back 1, full, vertical, in a much copied deck.
_SHORT_FOR_BACK = r"(card )?(b|\d b|b \d+ fv|bg|bk|rear|deck)( card)?( \d+)?"


def says_back(path: Name) -> bool:
    in_folder_of_backs = re.fullmatch(r"(card )?backs?", plain(path.parent.name))
    return bool(in_folder_of_backs or re.search(_SAYS_BACK, plain(path.name)))


def hints_at_back(path: Name) -> bool:
    name = plain(path.name)
    return bool(re.fullmatch(_SHORT_FOR_BACK, name)) or any(w in MAYBE_BACKS for w in name.split())
