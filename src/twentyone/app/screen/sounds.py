"""Which sounds go with what happens at the table. Each is the name of a .wav file."""

from enum import StrEnum, auto

from twentyone.app.replay import Event, Step
from twentyone.app.stakes import outcome_of_cards
from twentyone.app.turn import Turn
from twentyone.rules.view import Outcome


class Sound(StrEnum):
    CARD = auto()
    FLIP = auto()
    CHIPS = auto()
    SHUFFLE = auto()
    WIN = auto()
    LOSS = auto()
    BLACKJACK = auto()
    KNOCK = auto()
    """For a press that is refused."""


STEP_SOUNDS = {
    Event.SHUFFLE: Sound.SHUFFLE,
    Event.DEAL: Sound.CARD,
    Event.SPLIT: Sound.CHIPS,
    Event.DRAW: Sound.CARD,
    Event.TURN: Sound.FLIP,
    Event.DEALER_DRAW: Sound.CARD,
}


def step_sounds(step: Step) -> list[Sound]:
    """The sounds to play as a step begins."""
    event, view = step
    places_a_bet = event is Event.CLEAR and view.bet
    doubles = event is Event.DRAW and view.hand.bet != view.bet
    chips = [Sound.CHIPS] if places_a_bet or doubles else []
    return [*chips, STEP_SOUNDS[event]] if event in STEP_SOUNDS else chips


def ending_sounds(turn: Turn, abruptly: bool) -> list[Sound]:
    """The sounds to play as a Turn ends. Cards that came all at once get just one."""
    sounds, view = [], turn.view
    if abruptly and len(turn.steps) > 1:
        sounds.append(Sound.SHUFFLE if turn.has(Event.SHUFFLE) else Sound.CARD)
    if turn.record and not turn.record.abandoned:
        outcome = outcome_of_cards(view)
        if outcome is Outcome.WIN:
            is_grand = view.hand.blackjack or turn.ends_the_match
            sounds.append(Sound.BLACKJACK if is_grand else Sound.WIN)
        elif outcome is Outcome.LOSE:
            sounds.append(Sound.LOSS)
        if view.bet and view.net:
            sounds.append(Sound.CHIPS)
    return sounds
