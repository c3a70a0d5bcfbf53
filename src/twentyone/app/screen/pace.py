"""The pace of play: how long cards take to move, and when a press counts.

A press never waits for cards: it makes them jump to their places. Then:

- A move counts if your cards and the up card were showing. If not, it is refused.
- Deal waits until the result has had its moment, and then acts by itself.
"""

from collections.abc import Mapping
from typing import NamedTuple

from twentyone.app.replay import Event, Step
from twentyone.app.stakes import bet_is_cut, is_broke
from twentyone.app.turn import Turn

TO_SEE_AN_ENDING = 1500
"""Of a match or a challenge. Any less, and the habit of pressing Enter would wipe it away."""
TO_READ_A_REMINDER = 4000

# Why a press did nothing. Each is followed by Session.prompt, which says what would work.
CARDS_UNSEEN = "Look at your cards first."
RESULT_UNSEEN = "Look at the result first."
HAND_IN_PLAY = "Play this hand first."
NO_HAND_IN_PLAY = "There is no hand to play now."


class Pace(NamedTuple):
    """Every time here is in milliseconds."""

    steps: Mapping[Event, int]
    settling: int
    """A result's glow, chips and score. Nothing waits for it."""
    to_see_cards: int
    """For cards that appear all at once. Those that slide in are seen on their way."""
    to_see_a_result: int

    def pause_after(self, turn: Turn, abruptly: bool) -> int:
        """How long the player needs to take in a Turn, before the next move or deal."""
        if turn.ends_the_match or turn.ends_the_challenge:
            return TO_SEE_AN_ENDING
        return self.to_see_a_result if turn.view.settled else self.to_see_cards * abruptly


# The longest hand of Classic, with its pause and the next deal, must fit into two presses:
# 2 seconds at normal speed, and 1.4 at fast.
_STEPS = {
    Event.CLEAR: 110,
    Event.SHUFFLE: 800,
    Event.DEAL: 140,
    Event.SPLIT: 240,
    Event.DRAW: 250,
    Event.TURN: 280,
    Event.DEALER_DRAW: 300,
}
PACES = {
    "normal": Pace(_STEPS, settling=850, to_see_cards=250, to_see_a_result=450),
    "fast": Pace(
        {event: round(0.55 * time) for event, time in _STEPS.items()},
        settling=500,
        to_see_cards=200,
        to_see_a_result=350,
    ),
}
"""By the `speed` setting. With no motion, only the pauses are used."""


def must_be_seen(step: Step) -> bool:
    """Whether a move has to wait for this step. The face-down card tells the player nothing."""
    is_face_down_card = step.event is Event.DEAL and step.view.face_down
    return step.event is not Event.DONE and not is_face_down_card


def keeps_an_early_deal(turn: Turn, cards_were_seen: bool) -> bool:
    """Whether a Deal that is pressed too soon after this Turn should act later by itself.

    Not if there is more to read than a result. And not if the deal itself ended the round unseen,
    as a blackjack does: that press is the second half of a double press.
    """
    view = turn.view
    has_news = turn.ends_the_match or turn.ends_the_challenge or is_broke(view) or bet_is_cut(view)
    return view.settled and not has_news and (cards_were_seen or not turn.has(Event.DEAL))
