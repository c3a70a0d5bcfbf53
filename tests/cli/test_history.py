import csv
import io
import json
import os
import signal
import subprocess
import sys
from datetime import UTC, datetime

import pytest
from stored import ABANDONED, ANSWER, BLUNDER, WON, nets, record_of, sql, store_of

from twentyone.app.history import store
from twentyone.app.history.entries import Entry
from twentyone.app.history.keeper import history_path

SPLIT = record_of("8H 9S 8D 10C 6H KS AD", "split hit stay", "blackjack")
GAME = [sys.executable, "-m", "twentyone", "--plain", "--table=blackjack", "--cards=2 6 3 9 4"]


@pytest.fixture
def rounds(twentyone):
    return lambda *flags: json.loads(twentyone("history", "--json", *flags).stdout)["rounds"]


def test_json_gives_each_round_oldest_first(twentyone, rounds):
    cards = "--cards=AS 9H KD 8C 10H 6S 6D 9C"
    twentyone("--plain", "--table=blackjack", "--decks=2", cards, typed=["5", "10", "q"])
    first, second = rounds()
    assert abs(datetime.fromisoformat(first.pop("time")) - datetime.now(UTC)).seconds < 600
    assert first.pop("rules")["decks"] == 2
    assert first == {
        "table": "blackjack",
        "moves": [],
        "net": 7.5,
        "abandoned": False,
        "cards_known": True,
        "bet": 5,
        "chips": 1007.5,
        "hands": [["AS", "KD"]],
        "dealer": ["9H", "8C"],
    }
    assert (second["net"], second["abandoned"], second["dealer"]) == (None, True, ["6S"])


@pytest.mark.parametrize("leaving", [["quit"], ["new", "quit"], []], ids=str)
def test_a_round_that_is_left_is_stored_as_abandoned(twentyone, rounds, leaving):
    twentyone(*GAME[3:], typed=["10", "hit", *leaving])
    assert [(r["moves"], r["net"], r["abandoned"]) for r in rounds()] == [(["hit"], None, True)]


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals")
def test_ctrl_c_abandons_the_round_too(rounds):
    def allow_interrupts():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(GAME, **pipes, preexec_fn=allow_interrupts) as game:
        game.stdin.write(b"10\n")
        game.stdin.flush()
        while b"Hit (h)" not in game.stdout.readline():
            pass
        game.send_signal(signal.SIGINT)
        game.wait()
    assert [r["abandoned"] for r in rounds()] == [True]


@pytest.mark.parametrize(
    ("flags", "expected"),
    [
        ("", [1, -10, -1, None, -10]),
        ("--last 2", [None, -10]),
        ("--last 0", []),
        ("--last 99 --table CLASSIC", [1, -1, None]),
        ("--last 1 --table classic", [None]),
    ],
)
def test_table_and_last_choose_the_rounds(rounds, monkeypatch, flags, expected):
    monkeypatch.setattr(store, "PAGE", 2)
    store_of(WON, SPLIT, BLUNDER, ABANDONED, SPLIT)
    assert [one["net"] for one in rounds(*flags.split())] == expected


def test_csv_has_numbers_as_numbers_and_no_formula(twentyone):
    store_of(SPLIT, ABANDONED)
    sql("UPDATE rounds SET table_name = '=1+1' WHERE id = 2")
    split, odd = csv.DictReader(io.StringIO(twentyone("history", "--csv").stdout))
    assert (split["moves"], split["net"]) == ("split hit stay", "-10")
    assert (split["hands"], split["dealer"]) == ("8H 6H KS / 8D AD", "9S 10C")
    assert split["rules"].startswith("decks=6 soft17=stand das=true")
    assert (odd["table"], odd["net"], odd["abandoned"]) == ("'=1+1", "", "true")


def test_an_altered_round_is_named_and_the_rest_are_exported(twentyone):
    store_of(WON, WON, BLUNDER)
    sql("UPDATE rounds SET moves = 'oops' WHERE id = 2")
    exported = twentyone("history", "--json")
    assert [one["net"] for one in json.loads(exported.stdout)["rounds"]] == [1, -1]
    assert exported.stderr.startswith("Round 2 has been altered")


def test_it_shows_the_figures_and_each_move_with_the_coach_s_view(twentyone):
    store_of(WON, BLUNDER, ABANDONED)
    answers = [
        Entry(ANSWER, datetime.now(), False),
        Entry(ANSWER._replace(right=True), datetime.now(), False),
        Entry(ANSWER, datetime.now(), True),
    ]
    store_of(WON, cards_known=True).add(answers, lock_wait=5)
    shown = twentyone("history").stdout
    for words in (
        "Classic, all time\n2 hands: 1 won, 0 drawn, 1 lost.",
        "Now: 1 loss.",
        "Best moves: 1 of 2 (50%).",
        "Hard hands: 1 of 2",
        "From 6 May 2024: 1 of 2",
        "With hard 20 against 10 you chose Hit once. Stay is better. It cost 1.14",
        "Right answers in practice: 1 of 2 (50%).",
        "6 May 2024, 12:00, Classic: 30 against 19. Lost 1 point.\n"
        "  10 10 (20) against 10. You chose: Hit. Not quite. Stay was the best move",
        "20 against 10. Abandoned.",
        "Won 1 point.\n  From a challenge, a deal code or a stacked deck, so not counted.",
    ):
        assert words in shown


def test_someone_who_has_only_practised_sees_that_and_the_drills(twentyone):
    twentyone("practice", "--plain", "--table=classic", typed=["h", "true", "99"])
    title, practice, _, drills, _, last = twentyone("history").stdout.splitlines()
    assert (title, last) == ("Classic, all time", "No hands are stored yet.")
    assert practice.startswith("Right answers in practice: ")
    assert drills == "Right answers in the counting drills: 0 of 1 (0%)."


def test_with_nothing_stored_every_format_says_so_and_makes_no_file(twentyone, rounds, home):
    assert twentyone("history").stdout == "No hands are stored yet.\n"
    assert twentyone("history", "--csv").stdout.count("\n") == 1
    assert rounds() == []
    assert twentyone("history", "--clear", "--yes").exit_code == 0
    assert list(home.iterdir()) == []


def test_it_says_when_the_settings_keep_no_history(twentyone, home):
    (home / "settings.toml").write_text("version = 1\nhistory = false\n")
    assert "history = false" in twentyone("history").stderr


@pytest.mark.parametrize(
    ("flags", "typed", "left"),
    [
        ([], ["n"], [1, -10]),
        ([], [""], [1, -10]),
        ([], [], [1, -10]),
        ([], ["y"], []),
        (["--yes"], [], []),
        (["--yes", "--table=blackjack"], [], [1]),
    ],
)
def test_clear_asks_first(twentyone, flags, typed, left):
    store_of(WON, SPLIT)
    twentyone("history", "--clear", *flags, typed=typed)
    assert nets() == left


def test_clear_leaves_no_trace_and_the_figures_start_again(twentyone):
    store_of(*[BLUNDER] * 30).add([Entry(ANSWER, datetime.now(), False)], lock_wait=5)
    twentyone("history")
    twentyone("history", "--clear", "--yes")
    assert b"10H" not in history_path().read_bytes()
    assert sql("PRAGMA freelist_count") == [(0,)]
    store_of(WON)
    shown = twentyone("history").stdout
    assert "1 hand: 1 won" in shown
    assert "Best moves: 1 of 1" in shown


@pytest.mark.parametrize(
    "flags", ["--json --csv", "--yes", "--clear --json", "--clear --last 3", "--last -1"]
)
def test_flags_that_make_no_sense_are_refused(twentyone, flags):
    store_of(WON)
    assert twentyone("history", *flags.split(), typed=["y"]).exit_code == 2
    assert nets() == [1]
