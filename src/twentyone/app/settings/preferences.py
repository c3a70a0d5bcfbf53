"""What the player has chosen: read from the settings and flags, then changed and saved here."""

from dataclasses import dataclass, fields
from typing import Any, Self

from twentyone.app.settings import Settings
from twentyone.app.settings.schema import SCHEMA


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
    terminal_coach: bool = False
    """The odds before every move. It is never saved."""

    @classmethod
    def read(cls, settings: Settings, **flags: Any) -> Self:
        """A flag that isn't None stands in for the setting of its name, for this run alone."""
        saved = {field.name: settings[field.name] for field in fields(cls) if field.name in SCHEMA}
        given = {name: value for name, value in flags.items() if value is not None}
        return cls(settings, **saved | given)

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
