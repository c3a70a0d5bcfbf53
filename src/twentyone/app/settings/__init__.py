"""The settings that come back at the next start. No fault in their file stops the game."""

from collections.abc import Mapping
from contextlib import AbstractContextManager, suppress
from itertools import count
from pathlib import Path
from typing import Any

from twentyone.app.settings.schema import SCHEMA
from twentyone.app.settings.text import Parsed, is_newer, parse, read_text, with_changes
from twentyone.app.system import storage

LOCK_WAIT_SECONDS = 2
MOST_FAULTS_NAMED = 8


class Settings:
    def __init__(self) -> None:
        self.path = storage.settings_folder() / "settings.toml"
        self._values = {key: setting.default for key, setting in SCHEMA.items()}
        self._unsaved: dict[str, Any] = {}
        self._notices: list[str] = []
        self._said: set[str] = set()
        try:
            self._adopt(self._read())
            if storage.drafts_of(self.path):
                with self._lock():  # so that none is being written
                    storage.clear_drafts(self.path)
        except (OSError, NotImplementedError) as error:  # the last: no locks on this disk
            self._say("save", f"Can't use {self.path}: {_cause(error)}. Settings won't be saved.")

    def __getitem__(self, key: str) -> Any:
        return self._values[key]

    def save(self, changes: Mapping[str, Any]) -> None:
        """Write these keys alone, so that another open game's changes survive."""
        self._values |= changes
        self._unsaved |= changes
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with self._lock():
                found = self._read()
                if not is_newer(found.text):
                    changed = with_changes(found.text, self._unsaved)
                    self._copy_before_losing(found, parse(changed))
                    storage.write_atomically(self.path, changed)
                    self._unsaved.clear()
        except (OSError, ValueError, NotImplementedError) as error:
            self._say("save", f"Can't save to {self.path}: {_cause(error)}. The game plays on.")

    def latest(self, key: str) -> Any:
        """The value as the file has it now, since another open game may have saved it."""
        with suppress(OSError, KeyError):
            if key not in self._unsaved:
                return self._read().values[key]
        return self[key]

    def take_notices(self) -> list[str]:
        """What the player should be told and hasn't been yet."""
        notices, self._notices = self._notices, []
        return notices

    def _lock(self) -> AbstractContextManager[object]:
        return storage.lock(self.path.with_name(".settings.lock"), LOCK_WAIT_SECONDS)

    def _read(self) -> Parsed:
        text = ""
        try:
            text = read_text(self.path)
            if is_newer(text):
                self._say("save", f"{self.path} is from a newer version, so nothing will be saved.")
            return parse(text)
        except FileNotFoundError:
            pass
        except (ValueError, RecursionError) as error:
            if is_newer(text):
                return Parsed(text)
            self._set_aside(error)
        return Parsed()

    def _spare_name(self) -> Path:
        names = (self.path.with_name(f"settings.broken-{number}.toml") for number in count(1))
        return next(name for name in names if not name.exists())

    def _set_aside(self, error: Exception) -> None:
        try:
            kept = storage.patiently(lambda: self.path.rename(self._spare_name()))
        except OSError as refusal:
            raise OSError(f"it can't be read ({error}) or moved ({_cause(refusal)})") from refusal
        self._say(kept.name, f"The settings file can't be read: {error}. It is kept as {kept}.")

    def _copy_before_losing(self, old: Parsed, new: Parsed) -> None:
        if old.bad_lines or old.refused.keys() - new.refused.keys():
            copy = self._spare_name()
            copy.write_bytes(storage.patiently(self.path.read_bytes))
            self._say(copy.name, f"The settings file as you wrote it is kept as {copy}.")

    def _adopt(self, found: Parsed) -> None:
        self._values |= found.values
        faults = list(found.refused.values())
        if not is_newer(found.text):  # a later version has keys of its own
            faults = [*found.bad_lines, *faults, *found.unknown]
        self._notices += faults[:MOST_FAULTS_NAMED]
        if len(faults) > MOST_FAULTS_NAMED:
            self._notices.append(f"That is {MOST_FAULTS_NAMED} of {len(faults)} faults in it.")

    def _say(self, topic: str, notice: str) -> None:
        if topic not in self._said:
            self._said.add(topic)
            self._notices.append(notice)


def _cause(error: Exception) -> str:
    return (getattr(error, "strerror", None) or str(error)).rstrip(".")
