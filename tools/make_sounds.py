"""Makes the game's sounds from noise and sine waves: `python tools/make_sounds.py [FOLDER]`."""

import sys
import wave
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float64]

FOLDER = Path(__file__).parents[1] / "src" / "twentyone" / "window" / "sound"
RATE = 44100
FADE_SECONDS = 0.012
# Unlike NumPy's newer generators, this one promises the same numbers in every version.
chance = np.random.RandomState(21)


def times(seconds: float) -> Samples:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def struck(seconds: float, attack: float, decay: float) -> Samples:
    """The loudness over time of something that is hit and dies away."""
    rise, fall = 1 - np.exp(-times(seconds) / attack), np.exp(-times(seconds) / decay)
    return np.asarray(rise * fall)


def hiss(seconds: float, pitch: float, octaves: float) -> Samples:
    """Noise around a pitch."""
    count = len(times(seconds))
    pitches = np.fft.rfftfreq(count, 1 / RATE) + 1
    band = np.exp(-((np.log2(pitches / pitch) / octaves) ** 2))
    noise = np.fft.irfft(np.fft.rfft(chance.standard_normal(count)) * band, count)
    return np.asarray(noise / noise.std())


def ring(seconds: float, pitch: float, decay: float, attack: float = 0.0004) -> Samples:
    return np.sin(2 * np.pi * pitch * times(seconds)) * struck(seconds, attack, decay)


def together(seconds: float, *parts: tuple[float, Samples]) -> Samples:
    """Each part comes with the time at which it starts."""
    whole = np.zeros_like(times(seconds))
    for start, part in parts:
        room = whole[round(start * RATE) :][: len(part)]
        room += part[: len(room)]
    return whole


def slide(seconds: float, pitch: float) -> Samples:
    return hiss(seconds, pitch, 1.0) * np.hanning(len(times(seconds)))


def snap(pitch: float) -> Samples:
    return hiss(0.04, pitch, 1.1) * struck(0.04, 0.0005, 0.005)


def pat() -> Samples:
    """Card on cloth."""
    return hiss(0.07, 700, 1.2) * struck(0.07, 0.001, 0.011) + 1.2 * ring(0.07, 170, 0.012)


def clink(pitch: float) -> Samples:
    """Clay rings briefly, at pitches that make no chord."""
    modes = ((1, 1, 0.009), (1.58, 0.6, 0.006), (2.31, 0.3, 0.004))
    rings = [level * ring(0.07, pitch * ratio, decay) for ratio, level, decay in modes]
    return together(0.07, (0, 0.25 * snap(pitch)), *((0, each) for each in rings))


def note(semitones_above_a: int, decay: float) -> Samples:
    """A soft mallet on a wooden bar."""
    pitch = 440 * 2 ** (semitones_above_a / 12)
    partials = ((1, 1), (2, 0.14), (4, 0.07))
    rings = [level * ring(1, pitch * n, decay / n, attack=0.004) for n, level in partials]
    return together(1, *((0, each) for each in rings))


def card() -> Samples:
    return together(0.16, (0, 0.4 * slide(0.1, 2400)), (0.085, pat()))


def flip() -> Samples:
    lift, turn = 0.8 * snap(2800), 0.25 * slide(0.09, 1500)
    return together(0.19, (0, lift), (0.015, turn), (0.11, snap(1900)), (0.115, 0.6 * pat()))


def chips() -> Samples:
    falls = ((0, 1, 2150), (0.06, 0.8, 2400), (0.105, 0.55, 2250), (0.135, 0.3, 2500))
    return together(0.21, *((start, level * clink(pitch)) for start, level, pitch in falls))


def shuffle() -> Samples:
    riffle = [
        (0.46 * along**0.8, (0.3 + 0.5 * np.sin(np.pi * along)) * snap(chance.uniform(1700, 3000)))
        for along in np.linspace(0, 1, 26)
    ]
    return together(0.75, *riffle, (0.48, 0.25 * slide(0.14, 1800)), (0.61, pat()), (0.68, pat()))


def win() -> Samples:
    return together(0.6, (0, 0.8 * note(3, 0.08)), (0.1, note(10, 0.11)))


def loss() -> Samples:
    return together(0.6, (0, note(-5, 0.08)), (0.14, 0.9 * note(-9, 0.1)))


def blackjack() -> Samples:
    run = [(0.075 * step, 0.7 * note(pitch, 0.09)) for step, pitch in enumerate((3, 7, 10))]
    return together(0.9, *run, (0.225, note(15, 0.15)), (0.225, 0.4 * note(7, 0.15)))


def knock() -> Samples:
    """Two knuckles on the rail."""
    rap = ring(0.07, 210, 0.012) + 0.5 * ring(0.07, 520, 0.006)
    return together(0.17, (0, rap), (0.08, 0.7 * rap))


# In decibels below full scale. Four of the loudest at once still don't clip.
PEAKS = {
    card: -18,
    flip: -17,
    chips: -18,
    shuffle: -18,
    win: -17,
    loss: -19,
    blackjack: -15,
    knock: -19,
}


def save(samples: Samples, peak: float, path: Path) -> None:
    fade = np.minimum(1, times(len(samples) / RATE)[::-1] / FADE_SECONDS)
    scaled = samples * fade * 32767 * 10 ** (peak / 20) / np.abs(samples).max()
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(scaled.round().astype(np.int16).tobytes())


if __name__ == "__main__":
    folder = Path(sys.argv[1]) if sys.argv[1:] else FOLDER
    for make, peak in PEAKS.items():
        save(make(), peak, folder / f"{make.__name__}.wav")
