"""The words of the small dialogs that ask for one thing before a game starts."""

from collections.abc import Callable
from typing import NamedTuple

from twentyone.app.challenge import HANDS, read_code
from twentyone.app.match import TARGETS
from twentyone.app.tables import spec_of
from twentyone.app.words import spoken
from twentyone.app.words.match import BAD_TARGET
from twentyone.rules.view import IllegalAction, Rules

SAME_CARDS = "Everyone who types the same number gets the same cards. The score starts again."
AT_BLACKJACK = (
    "At Blackjack, the cards stay the same only while everyone makes the same moves. "
    "Your saved chips don't change."
)
SAME_RULES = "Everyone needs the same house rules too. These are yours:"
NOT_A_SEED = "A deal code is a whole number, such as 2026."


class Form(NamedTuple):
    title: str
    intro: str
    label: str
    note: str
    start: str
    """The button that takes the answer."""
    read: Callable[[str], object]
    """Turns what was typed into the answer, or raises IllegalAction."""
    wants_a_number: bool = True
    footnote: str = ""


def read_target(typed: str) -> int:
    if (digits := typed.strip().lstrip("0")) not in map(str, TARGETS):
        raise IllegalAction(BAD_TARGET)
    return int(digits)


def read_seed(typed: str) -> int | None:
    try:
        return int(typed) if typed.strip() else None
    except ValueError:
        raise IllegalAction(NOT_A_SEED) from None


def seed_form(rules: Rules, casino: bool = True) -> Form:
    return Form(
        "Same deals for everyone",
        spoken([SAME_CARDS, AT_BLACKJACK if casino else ""]),
        "Deal code",
        "Any whole number. Leave it empty for random cards.",
        "Deal",
        read_seed,
        footnote=spoken([SAME_RULES, *spec_of(rules).in_brief(rules)]),
    )


MATCH = Form(
    "Play a match",
    "Play Classic against the computer. The first to win this many hands wins the match.",
    "Wins needed",
    f"From {TARGETS[0]} to {TARGETS[-1]}. A draw doesn't count.",
    "Start the match",
    read_target,
)
CHALLENGE = Form(
    "Challenge with a code",
    f"{HANDS} hands, with no hints. Everyone with the same code gets the same cards.",
    "Code",
    "Any word or number. Leave it empty for today's.",
    "Start the challenge",
    read_code,
    wants_a_number=False,
)
