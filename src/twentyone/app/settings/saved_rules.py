"""How the house rules saved in the game differ from those of a report."""

from twentyone.app.settings.text import parse, read_text
from twentyone.app.system import storage
from twentyone.app.tables import spec_of
from twentyone.app.tables.spec import TableSpec
from twentyone.rules.house_rules import Choice, HouseRule
from twentyone.rules.view import Rules


def saved_differences(rules: Rules) -> list[tuple[HouseRule, Choice]]:
    """Each house rule that the game would play differently, with the game's choice."""
    spec = spec_of(rules)
    saved = _saved(spec)
    in_game = spec.rules(**saved)
    if not saved or spec.in_force(in_game) == spec.in_force(rules):
        return []
    return [
        (rule, getattr(in_game, rule.name))
        for rule in spec.house_rules
        if getattr(rules, rule.name) != getattr(in_game, rule.name)
    ]


def saved_rules_note(rules: Rules) -> str:
    """A sentence that lists the differences. Empty if there are none."""
    listed = "; ".join(
        f"{rule.label}: {rule.choices[choice]}" for rule, choice in saved_differences(rules)
    )
    return listed and f"The rules saved in your game are different ({listed})."


def _saved(spec: TableSpec) -> dict[str, Choice]:
    """Only reads. A damaged file is for the game to report and set aside, not for a report."""
    try:
        values = parse(read_text(storage.settings_folder() / "settings.toml")).values
    except (OSError, ValueError, RecursionError):
        return {}
    keys = {rule.name: f"{spec.name}.{rule.name}" for rule in spec.house_rules}
    return {name: values[key] for name, key in keys.items() if key in values}
