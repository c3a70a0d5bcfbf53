"""The table and house-rule flags, which several commands share."""

import re
import reprlib
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

import click

from twentyone.app.numbers import without_commas
from twentyone.app.settings.preferences import NO_CASINO
from twentyone.app.settings.saved_rules import saved_differences, saved_rules_note
from twentyone.app.tables import FIRST_TABLE, TABLES, spec_of
from twentyone.app.tables.blackjack import BLACKJACK
from twentyone.app.tables.spec import TableSpec
from twentyone.rules.cards import TypedCard, parse_cards
from twentyone.rules.house_rules import Choice, HouseRule
from twentyone.rules.view import Rules
from twentyone.simulation.faults import printable

CommandFunction = TypeVar("CommandFunction", bound=Callable[..., Any])


def table_options(command: CommandFunction) -> CommandFunction:
    """Adds `--table` and a flag for each house rule. A flag that isn't given is None."""
    for spec in reversed(TABLES.values()):
        command = _rule_options(spec, command)
    choice = click.Choice(list(TABLES), case_sensitive=False)
    return click.option("--table", type=choice, help="Which table to sit at.")(command)


def blackjack_options(command: CommandFunction) -> CommandFunction:
    """Adds the flags of Blackjack alone. `--table blackjack` is allowed, and changes nothing."""
    choice = click.Choice([BLACKJACK.name], case_sensitive=False)
    table = click.option("--table", type=choice, default=BLACKJACK.name, hidden=True)
    return table(_rule_options(BLACKJACK, command))


def _rule_options(spec: TableSpec, command: CommandFunction) -> CommandFunction:
    for rule in reversed(spec.house_rules):
        command = _rule_option(spec, rule)(command)
    if not spec.presets:
        return command
    presets = click.Choice(list(spec.presets), case_sensitive=False)
    help_text = f"{spec.title}: Set all the house rules. Other flags then change them."
    return click.option("--preset", type=presets, help=help_text)(command)


def _rule_option(spec: TableSpec, rule: HouseRule) -> Callable[[CommandFunction], CommandFunction]:
    default = getattr(spec.rules, rule.name)
    shown = {True: "on", False: "off"}[default] if isinstance(default, bool) else default
    help_text = f"{spec.title}: {rule.explanation}  [default: {shown}]"
    if isinstance(default, bool):
        return click.option(f"--{rule.flag}/--no-{rule.flag}", default=None, help=help_text)
    if span := rule.span:
        numbers, metavar = click.IntRange(span[0], span[-1]), f"{span[0]}..{span[-1]}"
        return click.option(f"--{rule.flag}", type=numbers, metavar=metavar, help=help_text)
    choice = click.Choice(list(rule.choices), case_sensitive=False)
    return click.option(f"--{rule.flag}", type=choice, help=help_text)


def chosen_rules(
    spec: TableSpec, flags: Mapping[str, Choice | None], casino: bool = True
) -> dict[str, Choice]:
    """The rules that the flags set, all of which must belong to this table."""
    given = {name: value for name, value in flags.items() if value is not None}
    for other in TABLES.values():
        if other is not spec and (strays := _flags_of(other, given)):
            if not casino:
                raise click.UsageError(NO_CASINO)
            raise click.UsageError(
                f"{strays[0]} is a rule of the {other.title} table, not of {spec.title}. "
                f"Add --table {other.name}."
            )
    preset = given.pop("preset", None)
    return vars(spec.presets[str(preset)].rules) | given if preset else given


def _flags_of(spec: TableSpec, given: Mapping[str, Choice]) -> list[str]:
    """Those of the given flags that belong to this table, as they were typed."""
    preset = ["--preset"] if spec.presets and "preset" in given else []
    return preset + [
        _flag(rule, given[rule.name]) for rule in spec.house_rules if rule.name in given
    ]


def _flag(rule: HouseRule, choice: Choice) -> str:
    return f"--no-{rule.flag}" if choice is False else f"--{rule.flag}"


def rules_from_flags(table: str | None, flags: Mapping[str, Choice | None]) -> Rules:
    """The rules that the flags give. Saved settings play no part."""
    spec = TABLES[table] if table else FIRST_TABLE
    rules: Rules = spec.rules(**chosen_rules(spec, flags))
    return rules


def rules_in_words(rules: Rules) -> list[str]:
    """The lines with which a report names its rules, and says so if the saved ones differ."""
    spec = spec_of(rules)
    lines = [f"Rules: {spec.title} table. {'. '.join(spec.in_brief(rules))}."]
    flags = [
        _flag(rule, choice) if isinstance(choice, bool) else f"{_flag(rule, choice)} {choice}"
        for rule, choice in saved_differences(rules)
    ]
    if flags:
        lines.append(f"{saved_rules_note(rules)} To use them, add {' '.join(flags)}")
    return lines


def format_options(command: CommandFunction) -> CommandFunction:
    command = click.option("--csv", "as_csv", is_flag=True, help="Print CSV.")(command)
    return json_option(command)


def json_option(command: CommandFunction) -> CommandFunction:
    return click.option("--json", "as_json", is_flag=True, help="Print JSON.")(command)


def check_one_format(**formats: object) -> None:
    given = [f"--{name}" for name, is_given in formats.items() if is_given]
    if len(given) > 1:
        raise click.UsageError(f"Choose {given[0]} or {given[1]}, not both.")


def read_cards(text: str, name: str) -> list[TypedCard]:
    try:
        return parse_cards(text)
    except ValueError as error:
        raise click.BadParameter(str(error), param_hint=name) from error


def read_rounds(text: str) -> int:
    digits = without_commas(text)
    if not re.fullmatch(r"\d{1,15}", digits) or int(digits) < 1:
        raise ValueError(f"give a whole number, 1 or more, not {reprlib.repr(text)}.")
    return int(digits)


class Refusal(click.ClickException):
    """The command was well formed, but asks for something that can't be done."""

    exit_code = 2

    def format_message(self) -> str:
        """A file's name can hold characters that a terminal would obey."""
        return "\n".join(map(printable, self.message.split("\n")))
