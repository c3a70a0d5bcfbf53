"""The form for changing a table's house rules. A dialog shows it, and passes on each choice."""

from dataclasses import asdict, replace
from typing import Any

from twentyone.app.tables.spec import TableSpec
from twentyone.rules.house_rules import Choice

OWN = "own"
"""In the list of presets, the rules that the player has made."""
PRESETS_LABEL = "Kind of game"
PRESETS_EXPLAINED = "Sets all the rules at once, as that kind of casino has them."
USE, DEFAULTS = "Use these rules", "Defaults"
WORKING = "Working out what these rules are worth…"
FAILED = "What these rules are worth couldn't be worked out."


class RulesForm:
    def __init__(self, spec: TableSpec, rules: Any) -> None:
        self.spec, self.title = spec, f"{spec.title} house rules"
        self.rules = self._before = rules
        self._own = rules  # kept, so that looking at a preset doesn't lose them
        titles = {name: preset.title for name, preset in spec.presets.items()}
        self.presets = titles | {OWN: "Your own"} if titles else {}

    @property
    def preset(self) -> str:
        presets = self.spec.presets.items()
        return next((name for name, preset in presets if preset.rules == self.rules), OWN)

    @property
    def ruled_out(self) -> dict[str, str]:
        """The rules that can't be changed now, by name, each with the reason."""
        return dict(self.spec.overruled(self.rules))

    def choose(self, name: str, value: Choice) -> None:
        self.rules = self._own = replace(self.rules, **{name: value})

    def choose_preset(self, name: str) -> None:
        self.rules = self._own if name == OWN else self.spec.presets[name].rules

    def use_defaults(self) -> None:
        self.rules = self.spec.rules()

    def changes(self) -> dict[str, Choice]:
        """For `Session.change_rules`. Only what changed, or a flag of this run would be saved."""
        before = asdict(self._before)
        return {name: value for name, value in asdict(self.rules).items() if value != before[name]}
