"""The settings that come back at the next start. No fault in their file stops the game."""

import reprlib
import sys
from collections.abc import Mapping
from itertools import count
from typing import Any

from twentyone.app import storage
from twentyone.app.settings import text as settings_text
from twentyone.app.settings.schema import SCHEMA

LOCK_WAIT_SECONDS = 2
SECTIONS = {key.partition(".")[0] for key in SCHEMA if "." in key}


class Settings:
    def __init__(self) -> None:
        self.path = storage.settings_folder() / "settings.toml"
        self._values = {key: setting.default for key, setting in SCHEMA.items()}
        self._unsaved: dict[str, Any] = {}
        self._notices: list[str] = []
        self._said: set[str] = set()
        try:
            self._adopt(self._read()[1])
        except OSError as error:
            self._say("save", f"Can't use {self.path}: {_cause(error)}. Settings won't be saved.")

    def __getitem__(self, key: str) -> Any:
        return self._values[key]

    def save(self, changes: Mapping[str, Any]) -> None:
        """Write these keys alone, so that another open game's changes survive."""
        from filelock import FileLock  # slow to import, and most starts write nothing

        self._values |= changes
        self._unsaved |= changes
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(self.path.with_name(".settings.lock"), timeout=LOCK_WAIT_SECONDS):
                text = self._read()[0]
                if not settings_text.is_newer(text):
                    changed = settings_text.with_changes(text, self._unsaved)
                    storage.write_atomically(self.path, changed)
                    self._unsaved.clear()
        except (OSError, ValueError, NotImplementedError) as error:  # the last: no locks here
            self._say("save", f"Can't save to {self.path}: {_cause(error)}. The game plays on.")

    def take_notices(self) -> list[str]:
        """What the player should be told and hasn't been yet."""
        notices, self._notices = self._notices, []
        return notices

    def print_notices(self) -> None:
        """For when there is no window to show them in."""
        for notice in self.take_notices():
            print(notice, file=sys.stderr)

    def _read(self) -> tuple[str, dict[str, Any]]:
        try:
            data = self.path.read_bytes()
        except FileNotFoundError:
            return "", {}
        text = ""
        try:
            text = settings_text.decode(data)
            if settings_text.is_newer(text):
                self._say("save", f"{self.path} is from a newer version, so nothing will be saved.")
            return settings_text.parse(text)
        except (ValueError, RecursionError) as error:
            if settings_text.is_newer(text):
                return text, {}
            self._set_aside(error)
            return "", {}

    def _set_aside(self, error: Exception) -> None:
        names = (self.path.with_name(f"settings.broken-{number}.toml") for number in count(1))
        kept = next(name for name in names if not name.exists())
        try:
            self.path.rename(kept)
        except OSError as refusal:
            raise OSError(f"it can't be read ({error}) or moved ({_cause(refusal)})") from refusal
        self._say(kept.name, f"The settings file can't be read: {error}. It is kept as {kept}.")

    def _adopt(self, found: dict[str, Any]) -> None:
        for key, value in found.items():
            try:
                if key in SCHEMA:
                    self._values[key] = SCHEMA[key].read(value)
                elif key in SECTIONS and not isinstance(value, dict):
                    raise ValueError(f"a [{key}] section")
                elif key == "version" and not str(value).replace(".", "").isdecimal():
                    raise ValueError("a number")
            except ValueError as allowed:
                problem = f"{key} = {reprlib.repr(value)} should be {allowed}"
                self._say(key, f"In {self.path.name}, {problem}. Using the default.")

    def _say(self, topic: str, notice: str) -> None:
        if topic not in self._said:
            self._said.add(topic)
            self._notices.append(notice)


def _cause(error: Exception) -> str:
    return (getattr(error, "strerror", None) or str(error)).rstrip(".")
