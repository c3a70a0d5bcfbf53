"""For a player who keeps the count: the discard tray, and being asked for the count."""

import re
from typing import NamedTuple

from twentyone.app.numbers import signed, signed_chips
from twentyone.rules.cards import PACK
from twentyone.rules.view import IllegalAction, ShoeView, View

CARDS_BETWEEN_QUESTIONS = 35
"""About six rounds. A small shoe asks three times as it is dealt instead."""

QUESTION = "What is the running count?"
PROMPT = f"{QUESTION} Type it, or type ? if you don't know."
WAITING = "Keep the count yourself. Now and then you will be asked for it."
ANSWER_FIRST = "Give the running count first."
NO_QUESTION = "You haven't been asked for the count yet."
LOST_IT = "I lost it (?)"
NOT_A_COUNT = "Type a whole number, such as 3, 0 or -2."
TOLD = "The running count is {running}, so the true count is {true}."
RIGHT = "Right. " + TOLD
WRONG = "Not quite: you said {said}. " + TOLD
DISCARDS = "Discards"
TRAY = "About {filled:g} of {decks} decks in the discard tray"
ONE_DECK_TRAY = "About {share:.0%} of the deck in the discard tray"


class Tray(NamedTuple):
    """The cards of finished rounds. A counter judges from it how many decks are left."""

    filled: float
    """In decks."""
    decks: int
    """How many the whole shoe has. The tray has a mark for each."""

    @property
    def spoken(self) -> str:
        """The tray in words, no more exactly than the eye could judge it."""
        if self.decks == 1:
            return ONE_DECK_TRAY.format(share=round(self.filled, 1))
        return TRAY.format(filled=round(2 * self.filled) / 2, decks=self.decks)


class CountCheck(NamedTuple):
    is_right: bool
    text: str


def tray_of(view: View) -> Tray:
    assert view.shoe
    discards = max(_seen(view.shoe) - _on_show(view), 0)
    return Tray(discards / len(PACK), view.shoe.size // len(PACK))


def is_time_to_ask(view: View) -> bool:
    """Whether this round has ended, and took the cards seen past another step."""
    if not (view.shoe and view.settled) or view.shoe.shuffle_due:
        return False
    step, seen = min(CARDS_BETWEEN_QUESTIONS, view.shoe.size // 3), _seen(view.shoe)
    return seen // step > max(seen - _on_show(view), 0) // step


def read_count(text: str) -> int:
    found = re.fullmatch(r"\s*([-+−–]?)\s*(\d{1,3})\s*", text)
    if not found:
        raise IllegalAction(NOT_A_COUNT)
    return int(found[2]) if found[1] in ("", "+") else -int(found[2])


def check_count(shoe: ShoeView, typed: str) -> CountCheck:
    """Marks an answer, and gives the count to go on from. For `?` it only gives that."""
    said = None if typed.strip() == "?" else read_count(typed)
    template = TOLD if said is None else RIGHT if said == shoe.running_count else WRONG
    running = signed_chips(shoe.running_count)
    text = template.format(
        said=signed_chips(said or 0), running=running, true=signed(shoe.true_count, 1)
    )
    return CountCheck(said == shoe.running_count, text)


def _seen(shoe: ShoeView) -> int:
    return shoe.size - sum(shoe.unseen)


def _on_show(view: View) -> int:
    return sum(len(hand.cards) for hand in (*view.hands, view.dealer))
