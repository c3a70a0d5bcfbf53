import queue
import subprocess
import sys
import time
from array import array
from contextlib import closing, nullcontext
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

from twentyone.app.screen.sounds import ending_sounds, step_sounds
from twentyone.app.words.moves import MOVES
from twentyone.odds import advise
from twentyone.window import sound
from twentyone.window.sound import mixer, speaker
from twentyone.window.sound.mixer import Mixer, Sound, samples_of

SCRIPT = Path(__file__).parents[3] / "tools" / "make_sounds.py"
DEAL = ["card"] * 4


@pytest.fixture
def hear(monkeypatch):
    """Gives the sounds of a Turn, as the window would play them."""
    played = []
    monkeypatch.setattr(sound, "Speaker", lambda: SimpleNamespace(play=played.append, start=int))

    def play(turn, animated=True, on=True):
        played.clear()
        sounds = sound.Sounds(lambda: on)
        for step in turn.steps if animated else ():
            sounds.play(*step_sounds(step))
        sounds.play(*ending_sounds(turn, abruptly=not animated))
        return played.copy()

    return play


@pytest.mark.parametrize(
    ("table", "cards", "move", "expected"),
    [
        ("classic", "10 10 10 9", "stay", ["flip", "win"]),
        ("classic", "10 10 9 10", "stay", ["flip", "loss"]),
        ("classic", "10 10 10 10", "stay", ["flip"]),
        ("classic", "A 10 K 9", "stay", ["flip", "win"]),
        ("classic", "5 10 5 2 9 3", "hit", ["card", "flip", "card", "win"]),
        ("blackjack", "10 9 10 8", "stay", ["flip", "win", "chips"]),
        ("blackjack", "10 10 10 10", "stay", ["flip"]),
        ("blackjack", "5 9 6 8 2", "double", ["chips", "card", "flip", "loss", "chips"]),
        ("blackjack", "8 9 8 8 2", "split", ["chips", "card"]),
    ],
)
def test_each_thing_that_happens_has_its_sound(start, hear, table, cards, move, expected):
    session = start(table, cards=cards)
    assert hear(session.deal()) == ["chips"] * (table == "blackjack") + DEAL
    assert hear(session.act(move)) == expected


def test_a_blackjack_and_a_won_match_have_the_grand_tune(start, hear):
    assert hear(start("blackjack", cards="A 9 K 8").deal())[-2:] == ["blackjack", "chips"]
    session = start(cards="10 10 10 9")
    session.start_match(1)
    assert hear(session.act("stay")) == ["flip", "blackjack"]


def test_a_new_shoe_is_heard_being_shuffled(start, hear):
    session = start("blackjack", seed=1)
    session.deal()
    session.new_game()
    session.change_rules({"decks": 2})
    turn = session.deal()
    assert hear(turn)[:3] == ["chips", "shuffle", "card"]
    assert hear(turn, animated=False)[0] == "shuffle"


def test_without_animation_one_card_stands_for_all(start, hear):
    session = start(cards="10 10 10 9")
    assert hear(session.deal(), animated=False) == ["card"]
    assert hear(session.act("stay"), animated=False) == ["card", "win"]


def test_coming_back_to_a_result_or_giving_up_a_hand_plays_no_tune(start, hear):
    session = start(cards="10 10 10 9")
    session.deal()
    session.act("stay")
    assert hear(session.look(), animated=False) == []
    session.deal()
    assert hear(session.new_game()) == []


@pytest.fixture
def speaker_plays(monkeypatch):
    played = []
    monkeypatch.setattr(speaker.Speaker, "start", lambda _: None)
    monkeypatch.setattr(speaker.Speaker, "play", lambda _, name: played.append(name))
    return played


@pytest.mark.parametrize(("cards", "tune"), [("10 10 10 9", "win"), ("10 10 9 10", "loss")])
def test_the_window_plays_the_tune_of_the_result(sit, speaker_plays, cards, tune):
    sit(cards=cards, sound=True).press("S")
    assert speaker_plays[-1] == tune


@pytest.mark.parametrize(("pick", "tune"), [(max, "win"), (min, "loss")])
def test_the_window_plays_the_tune_of_an_answer(sit, speaker_plays, pick, tune):
    player = sit("blackjack", seed=2, sound=True)
    player.press("Ctrl+3")
    player.wait_for_the_coach()
    values = advise(player.window.screens.practice.practice.view.question.view).values
    player.press(MOVES[pick(values, key=values.get)].key)
    player.wait_for_the_coach()
    assert speaker_plays[-1] == tune


@pytest.mark.parametrize(("name", "rises"), [("win", True), ("blackjack", True), ("loss", False)])
def test_good_news_rises_in_pitch_and_bad_news_falls(name, rises):
    samples, part = np.array(samples_of(name)), mixer.RATE // 16
    first, later = (samples[at : at + part] for at in (0, 3 * part))
    low, high = (np.abs(np.fft.rfft(each)).argmax() for each in (first, later))
    assert (high > low) == rises


def test_muted_is_silent(start, hear):
    assert hear(start().deal(), on=False) == []


def test_the_files_are_what_the_script_makes(tmp_path, monkeypatch):
    subprocess.run([sys.executable, SCRIPT, tmp_path], check=True)
    assert {file.stem for file in tmp_path.iterdir()} == set(Sound)
    shipped = {name: np.array(samples_of(name)) for name in Sound}
    monkeypatch.setattr(mixer, "__file__", str(tmp_path / "mixer.py"))
    for name in Sound:
        assert np.abs(samples_of.__wrapped__(name) - shipped[name]).max() <= 1


@pytest.mark.parametrize("name", Sound)
def test_a_sound_is_short_and_soft_and_starts_and_ends_without_a_click(name):
    samples = np.abs(np.array(samples_of(name))) / 32768
    assert len(samples) < mixer.RATE
    assert 0.1 < samples.max() < 1 / mixer.MOST_AT_ONCE
    assert max(samples[0], *samples[-20:]) < 0.001


def test_sounds_add_up_and_then_leave_silence():
    both = Mixer()
    both.add(Sound.WIN)
    first = both.take(100)
    both.add(Sound.CARD)
    expected = np.array(samples_of(Sound.WIN))
    expected[100 : 100 + len(samples_of(Sound.CARD))] += samples_of(Sound.CARD)
    assert array("h", first + both.take(mixer.RATE)).tolist() == expected.tolist()
    assert both.take(100) == b""


def test_a_sound_keeps_its_place_between_two_buffers(monkeypatch):
    clock = iter([4.0, 5.0, 5.01, 5.06])
    monkeypatch.setattr(mixer, "time", SimpleNamespace(monotonic=lambda: next(clock)))
    steady = Mixer()
    stream = steady.stream()
    next(stream)
    stream.send(2646)
    steady.add(Sound.WIN)
    assert array("h", stream.send(2646)) == array("h", [0] * 441) + samples_of(Sound.WIN)[:2205]


def test_a_flood_of_sounds_does_not_overflow():
    flood = Mixer()
    for _ in range(50):
        flood.add(Sound.BLACKJACK)
    assert max(array("h", flood.take(mixer.RATE))) == 4 * max(samples_of(Sound.BLACKJACK))


def use_device(monkeypatch, seconds_to_open=0):
    """Gives a queue that gets the stream each time that a device starts."""
    streams = queue.SimpleQueue()

    def open_device():
        time.sleep(seconds_to_open)
        return nullcontext(SimpleNamespace(start=streams.put))

    monkeypatch.setattr(speaker, "open_device", open_device)
    return streams


def test_a_sound_that_the_device_was_too_slow_for_is_dropped(monkeypatch):
    streams = use_device(monkeypatch, seconds_to_open=2 * speaker.TOO_LATE_SECONDS)
    with closing(speaker.Speaker()) as slow:
        slow.start()
        slow.play(Sound.WIN)
        stream = streams.get(timeout=5)
    assert stream.send(100) == b""


def test_a_device_that_stops_asking_for_samples_is_opened_again(monkeypatch):
    """As when the sound server restarts: the device still says that it is running."""
    streams = use_device(monkeypatch)
    monkeypatch.setattr(speaker, "DEAD_SECONDS", 0)
    with closing(speaker.Speaker()) as unplugged:
        unplugged.start()
        unplugged.play(Sound.WIN)
        assert streams.get(timeout=5) is not streams.get(timeout=5)


def test_an_idle_device_is_closed_and_the_next_sound_opens_it_again(monkeypatch):
    streams = use_device(monkeypatch)
    monkeypatch.setattr(speaker, "IDLE_SECONDS", 0.01)
    monkeypatch.setattr(speaker, "TOO_LATE_SECONDS", 60)
    with closing(speaker.Speaker()) as idle:
        idle.start()
        streams.get(timeout=5)
        while streams.empty():
            idle.play(Sound.WIN)
            time.sleep(0.05)
    assert streams.get().send(100) == samples_of(Sound.WIN)[:100].tobytes()


def test_a_missing_device_is_not_looked_for_at_every_card(monkeypatch):
    tries = []

    def no_device():
        tries.append(1)
        raise OSError

    monkeypatch.setattr(speaker, "open_device", no_device)
    with closing(speaker.Speaker()) as silent:
        silent.start()
        for _ in range(20):
            silent.play(Sound.CARD)
            time.sleep(0.005)
    assert tries == [1]


def test_nothing_is_loaded_while_muted_and_nothing_is_printed_without_a_device(monkeypatch, home):
    monkeypatch.setenv("PULSE_SERVER", f"unix:{home}/nothing")
    program = """
import sys, time
from twentyone.window.sound import Sounds
on = False
sounds = Sounds(lambda: on)
sounds.start(), sounds.play("chips"), time.sleep(0.1)
assert not {"miniaudio", "numpy"} & set(sys.modules)
on = True
sounds.start()
while not hasattr(sys.modules.get("miniaudio"), "PlaybackDevice"):
    time.sleep(0.05)
time.sleep(0.2)
"""
    run = subprocess.run([sys.executable, "-c", program], capture_output=True, timeout=60)
    assert (run.returncode, run.stdout, run.stderr) == (0, b"", b"")
