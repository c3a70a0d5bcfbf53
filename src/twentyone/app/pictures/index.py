"""The index: the one small file that says which stored pictures are in use.

Every launch reads it, so this module imports little.
"""

import json
from pathlib import Path
from typing import NamedTuple

from twentyone.app.pictures import PicturesError
from twentyone.app.system import storage
from twentyone.rules.cards import PACK, Card

VERSION = 1
SET_NAME = "set-[0-9a-f]{32}"  # the folders that we make, and so may remove
KEYS: dict[str, Card | None] = {card.code: card for card in PACK} | {"back": None}

DAMAGED = (
    "Your stored card pictures are damaged, so built-in cards stand in. "
    "Choose your pictures again to mend them."
)
NEWER = (
    "Your stored card pictures are from a newer version of the game, so this one shows its "
    "built-in cards. Update the game, or go back to the built-in cards to remove them."
)


class NewerVersion(PicturesError):
    pass


class Index(NamedTuple):
    folder: str
    files: dict[Card | None, str]
    """The name of each card's file in that folder. None is the back."""

    def path(self, card: Card | None) -> Path:
        return store_folder() / self.folder / self.files[card]

    def is_shared(self, card: Card | None) -> bool:
        """Whether this card's picture also serves other suits."""
        return list(self.files.values()).count(self.files[card]) > 1


def store_folder() -> Path:
    return storage.data_folder() / "pictures"


def index_path() -> Path:
    return store_folder() / "index.json"


def read_index() -> Index | None:
    """The list of stored pictures, or None if there are none."""
    try:
        text = storage.patiently(index_path().read_bytes)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise PicturesError(DAMAGED) from error

    try:
        data = json.loads(text)
        if data["version"] > VERSION:
            raise NewerVersion(NEWER)
        files = {KEYS[key]: _plain(name) for key, name in data["files"].items()}
        return Index(_plain(data["folder"]), files)
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise PicturesError(DAMAGED) from error


def write_index(index: Index) -> None:
    files = {key: index.files[card] for key, card in KEYS.items() if card in index.files}
    data = {"version": VERSION, "folder": index.folder, "files": files}
    storage.write_atomically(index_path(), json.dumps(data, indent=2) + "\n")


def _plain(name: str) -> str:
    if not name.replace(".", "").replace("-", "").isalnum():
        raise ValueError(f"{name!r} is not a name that the game writes")
    return name
