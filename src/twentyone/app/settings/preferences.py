"""What the player has chosen: read from the settings and flags, then changed and saved here."""

import os
from dataclasses import dataclass, fields
from typing import Any, Self

from twentyone.app.settings import Settings
from twentyone.app.settings.schema import SCHEMA
from twentyone.app.system.storage import machine_folder
from twentyone.app.tables import FIRST_TABLE, TABLES
from twentyone.app.tables.spec import TableSpec
from twentyone.rules.house_rules import Choice
from twentyone.rules.view import IllegalAction

NO_CASINO_FILE = "no-casino.txt"
"""If this is in the machine's folder, every account has `casino = false`."""
NO_CASINO = "Blackjack, betting and counting are turned off on this computer."


@dataclass
class Preferences:
    settings: Settings
    count: bool
    ask_count: bool
    """With the count on: hide it, and ask for it now and then."""
    animation: bool | None
    """None follows the desktop's reduced-motion setting."""
    speed: str
    sound: bool
    speech: str
    """How much a screen reader is told: "full" or "brief"."""
    feedback: bool
    felt: str
    back: str
    four_colours: bool
    text_size: int
    """A percentage of the desktop's own."""
    panels: list[str]
    """A list, as the settings have always held. The side panel shows the last of it."""
    casino: bool
    """False hides Blackjack, betting and counting."""
    terminal_coach: bool = False
    """The odds before every move. It is never saved."""

    @classmethod
    def read(cls, settings: Settings, **flags: Any) -> Self:
        """A flag that isn't None stands in for the setting of its name, for this run alone."""
        saved = {field.name: settings[field.name] for field in fields(cls) if field.name in SCHEMA}
        given = {name: value for name, value in flags.items() if value is not None}
        if os.path.exists(machine_folder() / NO_CASINO_FILE):  # noqa: PTH110 (never raises)
            given["casino"] = False
        return cls(settings, **saved | given)

    @property
    def tables(self) -> dict[str, TableSpec]:
        """The tables on offer, by name."""
        return TABLES if self.casino else {FIRST_TABLE.name: FIRST_TABLE}

    def table(self, name: str | None) -> TableSpec:
        """The table of this name or, for None, the one that was used last."""
        if name is None:
            return self.tables.get(self.settings["table"], FIRST_TABLE)
        if name not in self.tables:
            raise IllegalAction(NO_CASINO)
        return self.tables[name]

    def house_rules(self, spec: TableSpec) -> dict[str, Choice]:
        """The saved house rules of a table."""
        return {rule.name: self.settings[f"{spec.name}.{rule.name}"] for rule in spec.house_rules}

    @property
    def panel(self) -> str | None:
        return self.panels[-1] if self.panels else None

    @property
    def is_brief(self) -> bool:
        return self.speech == "brief"

    @property
    def asks_count(self) -> bool:
        return self.count and self.ask_count

    def choose(self, name: str, value: object) -> None:
        setattr(self, name, value)
        if name in SCHEMA:
            self.settings.save({name: value})

    def toggle(self, name: str) -> None:
        self.choose(name, not getattr(self, name))
