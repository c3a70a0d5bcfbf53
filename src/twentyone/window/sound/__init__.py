"""Which sound goes with what happens at the table. `tools/make_sounds.py` makes the files."""

from collections.abc import Callable

from twentyone.app.replay import Event, Step
from twentyone.app.turn import Turn
from twentyone.rules.view import Outcome
from twentyone.window.sound.mixer import Sound
from twentyone.window.sound.speaker import Speaker

STEP_SOUNDS = {
    Event.SHUFFLE: Sound.SHUFFLE,
    Event.DEAL: Sound.CARD,
    Event.SPLIT: Sound.CHIPS,
    Event.DRAW: Sound.CARD,
    Event.TURN: Sound.FLIP,
    Event.DEALER_DRAW: Sound.CARD,
}


class Sounds:
    def __init__(self, is_on: Callable[[], bool]) -> None:
        self._is_on = is_on
        self._speaker = Speaker()

    def start(self) -> None:
        """Nothing is heard before this, and nothing is loaded while the sound is off."""
        if self._is_on():
            self._speaker.start()

    def step(self, step: Step) -> None:
        """As a step of the playback begins."""
        view = step.view
        places_a_bet = step.event is Event.CLEAR and view.bet
        doubles = step.event is Event.DRAW and view.hand.bet != view.bet
        if places_a_bet or doubles:
            self.bet()
        self._play(STEP_SOUNDS.get(step.event))

    def arrive(self, turn: Turn, abruptly: bool) -> None:
        """As the playback ends. If it was skipped or is off, one sound stands for all its cards."""
        if abruptly and len(turn.steps) > 1:
            self._play(Sound.SHUFFLE if turn.has(Event.SHUFFLE) else Sound.CARD)
        if turn.record and not turn.record.abandoned:
            self._play(_tune(turn))
            if turn.view.bet and turn.view.net:
                self.bet()

    def bet(self) -> None:
        self.start()  # changing the bet may be the first thing that the player does
        self._play(Sound.CHIPS)

    def card(self) -> None:
        self._play(Sound.CARD)

    def verdict(self, right: bool) -> None:
        """On an answer in practice."""
        self.start()
        self._play(Sound.WIN if right else Sound.LOSS)

    def close(self) -> None:
        self._speaker.close()

    def _play(self, sound: Sound | None) -> None:
        if sound and self._is_on():
            self._speaker.play(sound)


def _tune(turn: Turn) -> Sound | None:
    """A draw has none."""
    if turn.view.outcome is not Outcome.WIN:
        return Sound.LOSS if turn.view.outcome is Outcome.LOSE else None
    wins_the_match = turn.match and turn.match.is_over
    return Sound.BLACKJACK if turn.view.hand.blackjack or wins_the_match else Sound.WIN
