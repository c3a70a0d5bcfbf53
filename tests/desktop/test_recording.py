"""What really comes out of the game, recorded from a sound server."""

import time

import numpy as np
import pytest

from twentyone.app.replay import Event
from twentyone.app.screen import pace
from twentyone.window.sound.mixer import RATE, Sound, samples_of

pytestmark = pytest.mark.desktop


def sounds_in(recording):
    """Takes out the best-fitting sound until none is left. Gives them, and what remains."""
    rest, found = np.pad(recording.astype(float), (0, RATE)), []
    shapes = {name: np.array(samples_of(name), dtype=float) for name in Sound}
    while True:
        fits = []
        for name, shape in shapes.items():
            overlap = np.fft.irfft(
                np.fft.rfft(rest) * np.fft.rfft(shape, len(rest)).conj(), len(rest)
            )
            fits.append((2 * overlap.max() - shape @ shape, overlap.argmax(), name))
        gain, start, name = max(fits)
        if gain <= 0:
            return sorted(found), rest
        rest[start : start + len(shapes[name])] -= shapes[name]
        found.append((start / RATE, str(name)))


@pytest.fixture
def listen(desktop, needs):
    """Presses a key, and gives each sound that follows with its time in seconds."""
    needs("pulseaudio", "parec")
    path = desktop.start_recording()

    def press(key, seconds=3):
        before = path.stat().st_size
        desktop.press(key)
        time.sleep(seconds)
        recording = np.fromfile(path, np.int16, offset=before - before % 2)
        found, rest = sounds_in(recording)
        peak = np.abs(recording).max() / 32768
        print(key, [f"{name} {at:.3f}" for at, name in found], f"peak {peak:.3f}")
        assert peak < 0.3
        assert np.abs(rest).max() < 33, "something else was heard, above -60 dB: a gap or a click"
        return found

    return press


def names(found):
    return [name for _, name in found]


def test_a_round_is_heard_whole_and_in_time_with_its_cards(desktop, listen):
    desktop.start_game("--cards", "5 10 5 8 10  10 10 9 10")
    time.sleep(3)
    first = listen("h")
    assert names(first) == ["card", "flip", "win"]
    assert first[0][0] < 0.25
    deal = listen("Return")
    assert names(deal) == ["card"] * 4
    gaps = np.diff([at for at, _ in deal])
    assert gaps == pytest.approx([pace.PACES["normal"].steps[Event.DEAL] / 1000] * 3, abs=0.04)
    stay = listen("s")
    assert names(stay) == ["flip", "loss"]
    assert stay[0][0] < 0.25
    assert names(listen("h", seconds=1)) == ["knock"]


def test_sound_returns_after_the_sound_server_restarts(desktop, listen):
    desktop.start_game("--cards", "10 10 10 9 " * 4)
    time.sleep(3)
    listen("s")
    assert names(listen("Return")) == ["card"] * 4
    desktop.sound_server.terminate()
    desktop.sound_server.wait()
    desktop.press("s")
    desktop.start_recording()
    time.sleep(2)
    listen("Return")
    assert names(listen("s")) == ["flip", "win"]


def test_a_blackjack_is_heard_with_its_chips(desktop, listen):
    desktop.start_game("--table", "blackjack", "--cards", "A 9 K 8")
    time.sleep(2)
    listen("Up")
    assert names(listen("Up", seconds=1)) == ["chips"]
    heard = names(listen("Return", seconds=4))
    assert heard == ["chips", *["card"] * 4, "flip", "blackjack", "chips"]


def test_no_sound_is_silent_until_m_is_pressed(desktop, listen):
    desktop.start_game("--no-sound", "--cards", "10 10 10 9  10 10 10 9")
    time.sleep(3)
    assert listen("s") + listen("m") == []
    assert names(listen("Return")) == ["card"] * 4
    assert listen("m", seconds=1) + listen("s") == []


def test_without_a_sound_server_the_game_plays_and_prints_nothing(desktop):
    printed = desktop.folder / "printed"
    with printed.open("w") as file:
        game = desktop.start_game(stdout=file, stderr=file)
    for key in ("s", "Return", "ctrl+q"):
        time.sleep(2)
        desktop.press(key)
    assert (game.wait(10), printed.read_text()) == (0, "")
