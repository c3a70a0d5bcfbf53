"""Plays sounds. It has a thread of its own, so that a slow or missing device delays no frame."""

import atexit
import logging
import time
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Any, NamedTuple

from twentyone.app.screen.sounds import Sound
from twentyone.window.sound.mixer import RATE, Mixer

BUFFER_MS = 60
TOO_LATE_SECONDS = 0.35
"""A sound that has waited longer is dropped, or it would seem to belong to another card."""
IDLE_SECONDS = 15
"""The device is closed after this much silence, since an open one keeps the computer awake."""
DEAD_SECONDS = 1.5
"""A device that hasn't asked for samples in this long has gone, whatever it says of itself."""
RETRY_SECONDS = 2
CLOSING_SECONDS = 0.5

log = logging.getLogger(__name__)


class Request(NamedTuple):
    """A sound that is waiting to be played."""

    sound: Sound | None
    """None only opens the device."""
    made_at: float


def open_device() -> Any:
    # A seam: miniaudio imports NumPy.
    import miniaudio  # type: ignore[import-untyped]

    # Left to itself, it would go on to ALSA and JACK, which print complaints.
    backends = [miniaudio.Backend.WASAPI, miniaudio.Backend.COREAUDIO, miniaudio.Backend.PULSEAUDIO]
    return miniaudio.PlaybackDevice(
        nchannels=1,
        sample_rate=RATE,
        buffersize_msec=BUFFER_MS,
        backends=backends,
        app_name="Game of 21",
    )


class Speaker:
    def __init__(self) -> None:
        self._requests: SimpleQueue[Request | None] = SimpleQueue()
        self._thread = Thread(target=self._serve, name="sound", daemon=True)
        self._is_closed = False

    def start(self) -> None:
        if self._thread.ident is None:
            atexit.register(self.close)  # the device must not call into a Python that is ending
            self._thread.start()
            self.play(None)

    def play(self, sound: Sound | None) -> None:
        if self._thread.is_alive():
            self._requests.put(Request(sound, time.monotonic()))

    def close(self) -> None:
        self._is_closed = True
        self._requests.put(None)
        if self._thread.is_alive():
            self._thread.join(CLOSING_SECONDS)

    def _serve(self) -> None:
        retry_at = 0.0
        while not self._is_closed and (request := self._requests.get()):
            if request.made_at < retry_at:
                continue
            try:
                self._play_until_idle(request)
            except ImportError:
                log.exception("The sound library is broken")
                return
            except Exception as error:  # whatever is wrong with the device, the game goes on
                log.info("There is no sound: %r", error)
                retry_at = time.monotonic() + RETRY_SECONDS

    def _play_until_idle(self, request: Request | None) -> None:
        with open_device() as device, suppress(Empty):
            mixer = Mixer()
            stream = mixer.stream()
            next(stream)
            device.start(stream)
            while request and time.monotonic() - mixer.asked_at < DEAD_SECONDS:
                if request.sound and time.monotonic() - request.made_at < TOO_LATE_SECONDS:
                    mixer.add(request.sound)
                request = self._requests.get(timeout=IDLE_SECONDS)
