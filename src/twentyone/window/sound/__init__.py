"""Plays the sounds, if sound is on. `tools/make_sounds.py` makes the files."""

from collections.abc import Callable

from twentyone.app.screen.sounds import Sound
from twentyone.window.sound.speaker import Speaker


class Sounds:
    def __init__(self, is_on: Callable[[], bool]) -> None:
        self._is_on = is_on
        self._speaker = Speaker()

    def start(self) -> None:
        """Starts the speaker, if sound is on. Nothing is heard or loaded before this."""
        if self._is_on():
            self._speaker.start()

    def play(self, *sounds: Sound) -> None:
        if self._is_on():
            for sound in sounds:
                self._speaker.play(sound)
