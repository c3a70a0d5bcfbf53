"""The words of the small dialogs that ask for one thing before a game starts."""

from typing import NamedTuple

from twentyone.app.challenge import HANDS
from twentyone.app.match import TARGETS

NOT_A_SEED = "A deal code is a whole number, such as 2026."


class Form(NamedTuple):
    title: str
    intro: str
    label: str
    note: str
    start: str
    """The button that takes the answer."""


MATCH = Form(
    "Play a match",
    "Play Classic against the computer. The first to win this many hands wins the match.",
    "Wins needed",
    f"From {TARGETS[0]} to {TARGETS[-1]}. A draw doesn't count.",
    "Start the match",
)
CHALLENGE = Form(
    "Challenge with a code",
    f"{HANDS} hands, with no hints. Everyone with the same code gets the same cards.",
    "Code",
    "Any word or number. Leave it empty for today's.",
    "Start the challenge",
)
