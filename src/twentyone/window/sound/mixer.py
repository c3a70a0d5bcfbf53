"""Adds up the sounds that are playing at once."""

import time
import wave
from array import array
from collections import deque
from collections.abc import Generator, Iterator
from functools import cache
from itertools import chain, islice, repeat, zip_longest
from pathlib import Path

from twentyone.app.screen.sounds import Sound

RATE = 44100
MOST_AT_ONCE = 4
"""The files are soft enough for this many to fit in 16 bits."""


@cache
def samples_of(sound: Sound) -> "array[int]":
    with wave.open(str(Path(__file__).with_name(f"{sound}.wav"))) as file:
        return array("h", file.readframes(file.getnframes()))


class Mixer:
    """Holds the sounds that are playing, and hands the device their sum."""

    def __init__(self) -> None:
        self._playing: deque[Iterator[int]] = deque(maxlen=MOST_AT_ONCE)
        self.asked_at, self._asked_for = time.monotonic(), 0
        """When the device last asked for samples, and for how many."""

    def add(self, sound: Sound) -> None:
        # Each sound is delayed by one whole buffer, so that four cards keep an even beat.
        wait = min(round((time.monotonic() - self.asked_at) * RATE), self._asked_for)
        self._playing.append(chain(repeat(0, wait), samples_of(sound)))

    def take(self, count: int) -> bytes:
        """The next samples. The device takes any that are missing for silence."""
        parts = [islice(samples, count) for samples in self._playing.copy()]
        return array("h", map(sum, zip_longest(*parts, fillvalue=0))).tobytes()

    def stream(self) -> Generator[bytes, int, None]:
        """What miniaudio wants: a generator that is sent a count, on the device's own thread."""
        count = yield b""
        while True:
            self.asked_at, self._asked_for = time.monotonic(), count
            count = yield self.take(count)
