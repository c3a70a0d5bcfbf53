"""Plays the sounds, if sound is on. `tools/make_sounds.py` makes the files."""

from collections.abc import Callable

from twentyone.app.replay import Step
from twentyone.app.screen.sounds import Sound, answer_sound, ending_sounds, step_sounds
from twentyone.app.turn import Turn
from twentyone.window.sound.speaker import Speaker


class Sounds:
    def __init__(self, is_on: Callable[[], bool]) -> None:
        self._is_on = is_on
        self._speaker = Speaker()

    def start(self) -> None:
        """Nothing is heard before this, and nothing is loaded while the sound is off."""
        if self._is_on():
            self._speaker.start()

    def step(self, step: Step) -> None:
        self._play(*step_sounds(step))

    def arrive(self, turn: Turn, abruptly: bool) -> None:
        self._play(*ending_sounds(turn, abruptly))

    def bet(self) -> None:
        self.start()  # changing the bet may be the first thing that the player does
        self._play(Sound.CHIPS)

    def card(self) -> None:
        self._play(Sound.CARD)

    def verdict(self, right: bool) -> None:
        """On an answer in practice."""
        self.start()
        self._play(answer_sound(right))

    def close(self) -> None:
        self._speaker.close()

    def _play(self, *sounds: Sound) -> None:
        if self._is_on():
            for sound in sounds:
                self._speaker.play(sound)
