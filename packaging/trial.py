#!/usr/bin/env python3
"""Tries a download as a user would: python3 packaging/trial.py dist/FILE

It unpacks or installs FILE, and uses every part of the game with an empty PATH and a home of its
own. In place of FILE it takes a folder with the two programs in it, such as a venv's bin.
"""

import argparse
import json
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
import traceback
from collections.abc import Callable
from pathlib import Path

import trial_switches
import trial_window
from names import COMMAND, GAME, ROOT, VERSION
from trial_install import installed
from trial_player import CannotTry, Player, expect

CLASSIC_WIN = ("--cards", "10H 9S 6C 7D 5H KS")
BLACKJACK_WIN = ("--table", "blackjack", "--cards", "10H 9S KC 8D")
MOST_MEGABYTES = 45 if sys.platform == "win32" else 80
MOST_TIMES_SLOWER = 2
LAUNCHES = 7
CARD = '<svg xmlns="http://www.w3.org/2000/svg" width="50" height="70"><text y="30">{}</text></svg>'
# A strategy is the one way to run our own Python inside a bundle.
LOOK_INSIDE = """
import decimal, fractions, json, miniaudio, pathlib, random, secrets, statistics, unittest
from PySide6.QtGui import QImageReader
from twentyone import Action
from twentyone.app.system.licences import components
from twentyone.app.system.shipped import MANUAL, copy_examples
from twentyone.window.sound.mixer import Sound, samples_of
copy_examples(pathlib.Path("examples"))
print(json.dumps({
    "manual": [file.name for file in MANUAL.parent.rglob("*.*")],
    "formats": [bytes(name.data()).decode() for name in QImageReader.supportedImageFormats()],
    "licences": {each.name: each.text for each in components()},
    "sounds": [len(samples_of(sound)) for sound in Sound],
}))
def strategy(view):
    return Action.STAY
"""


def the_version(player: Player) -> None:
    expect(f"Game of 21 {VERSION}", player.says("--version"))
    for command in ("bankroll", "chart", "grade", "history", "odds", "pictures", "practice"):
        expect(f"  {command} ", player.says("--help"))


def both_tables_in_the_terminal(player: Player) -> None:
    expect("You won!", player.says("--plain", "--coach", *CLASSIC_WIN, typed="h\n"))
    expect("Chips: 1,010", player.says("--plain", *BLACKJACK_WIN, typed="10\ns\n"))
    assert player.results() == [1, 10], player.results()
    expect("Challenge 7B: 8 of 20", player.says("--plain", "--challenge", "7b", typed="s\n\n" * 20))
    (player.home / "settings.toml").write_text('chips = "1,500"', "utf-16")
    surrenders = "10\nn\nr\n" * 9  # a bet, no insurance
    expect("Chips: 1,500", player.says("--plain", "--table", "blackjack", typed=surrenders))
    expect("version = 1", (player.home / "settings.toml").read_text("utf-8"))


def both_tables_in_the_window(player: Player) -> None:
    with trial_window.opened(player, GAME, *CLASSIC_WIN) as window:
        window.press("h")
    with trial_window.opened(player, GAME, "--coach", *BLACKJACK_WIN) as window:
        window.press("Return", "s")
    assert player.results() == [1, 10], player.results()


def sound(player: Player) -> None:
    with player.listening() as loudness, trial_window.opened(player, GAME, *CLASSIC_WIN) as window:
        window.press("h", "Return")
        assert loudness() > 0.01, "the speaker stayed silent"


def pictures(player: Player) -> None:
    folder = player.desk / "Cards [1] ♠"
    folder.mkdir()
    for rank in ("A", *map(str, range(2, 11)), "J", "Q", "K"):
        for suit in "SHDC":
            (folder / f"{rank}{suit}.svg").write_text(CARD.format(rank + suit))
    expect("52", player.says("pictures", str(folder)))
    shutil.rmtree(folder)
    assert len(list(player.home.glob("pictures/*/*.svg"))) == 52
    with trial_window.opened(player, GAME, *CLASSIC_WIN) as window:
        window.press("h")


def practice(player: Player) -> None:
    said = player.says("practice", "--plain", "--questions", "3", typed="h\n\n" * 3)
    expect("of 3", said)
    with trial_window.opened(player, COMMAND, "practice") as window:
        window.press("h", "Return")


def odds_and_reports(player: Player) -> None:
    advice = json.loads(player.says("odds", "8 8", "6", "--table", "blackjack", "--json"))
    assert advice["best"] == "split", advice
    expect("best play", player.says("simulate", "--rounds", "500"))
    player.says("chart", "--html", "chart.html")
    player.says("bankroll", "--rounds", "5000000", "--seed", "1", "--html", "bankroll.html")
    for page in ("chart.html", "bankroll.html"):
        expect("<table", (player.desk / page).read_text("utf-8"))


def a_class_is_marked(player: Player) -> None:
    pupils = shutil.copytree(ROOT / "examples/class", player.desk / "class")
    (pupils / "pupil-Ł.py").write_text("def strategy(view):\n    while True:\n        pass\n")
    marks = player.says("grade", "class", "--timeout", "3", "--csv")
    for expected in ("0.0123", "-0.2001", "pupil-04.py, line 8", "pupil-Ł", "3-second time limit"):
        expect(expected, marks)
    zipped = shutil.make_archive(str(player.desk / "download"), "zip", ROOT / "examples/class")
    player.says("grade", zipped, "--html", "marks.html")
    expect("pupil-05", (player.desk / "marks.html").read_text("utf-8"))


def what_is_inside(player: Player) -> None:
    (player.desk / "inside.py").write_text(LOOK_INSIDE)
    printed = player.run("simulate", "--strategy", "inside.py:strategy", "--rounds", "1").stderr
    inside = json.loads(printed.splitlines()[0])
    assert {"png", "jpeg", "gif", "bmp", "webp", "svg"} <= set(inside["formats"]), inside["formats"]
    assert min(inside["sounds"]) > 100, inside["sounds"]
    assert {"playing.md", "classic.png"} <= set(inside["manual"]), inside["manual"]
    assert (player.desk / "examples/cards/12H.png").exists()
    answers = [f"examples/game_{kind}.py" for kind in ("console", "window")]
    checked = player.says("grade", "--exercise", "game", *answers)
    assert checked.count("All three functions are right") == 2, checked
    expect("MIT", inside["licences"]["Game of 21"])
    if player.is_a_bundle:
        expect("LESSER GENERAL PUBLIC LICENSE", inside["licences"]["Qt"])
        expect("Python Software Foundation", inside["licences"]["Python"])


def a_failed_start_is_explained(player: Player) -> None:
    refused = player.run("--cards", "nonsense")
    assert refused.returncode == 2, refused
    expect("nonsense", refused.stderr)
    if sys.platform == "win32":
        expect("nonsense", trial_window.message_box(player, "--cards", "nonsense"))
        expect("nonsense", player.log.read_text("utf-8"))
        player.log.unlink()
    elif sys.platform == "linux":
        ended = player.run(*CLASSIC_WIN, typed="h\n", DISPLAY="")
        expect("No window", ended.stderr)
        expect("You won!", ended.stdout)
        player.log.unlink(missing_ok=True)


USES: list[Callable[[Player], None]] = [
    the_version,
    both_tables_in_the_terminal,
    both_tables_in_the_window,
    sound,
    pictures,
    practice,
    odds_and_reports,
    a_class_is_marked,
    what_is_inside,
    a_failed_start_is_explained,
]


def use(what: Callable[[Player], None], player: Player) -> None:
    what(player)
    assert not player.log.exists(), player.log.read_text("utf-8")


def small_enough(download: Path) -> str:
    size = f"{download.stat().st_size / 1e6:.1f} MB"
    assert download.stat().st_size <= MOST_MEGABYTES * 1e6, size
    return size


def quick_enough(bundle: Player, package: Player) -> str:
    def launch(player: Player) -> float:
        with trial_window.opened(player, GAME) as window:
            return window.seconds_to_open

    pairs = [(launch(bundle), launch(package)) for _ in range(LAUNCHES)]
    ours, theirs = map(statistics.median, zip(*pairs, strict=True))
    found = f"{ours:.2f} s, {ours / theirs:.2f} times the installed package's {theirs:.2f} s"
    assert ours <= MOST_TIMES_SLOWER * theirs, found
    return found


class Tally:
    def __init__(self) -> None:
        self.counts = {"passed": 0, "failed": 0, "skipped": 0}

    def check(self, name: str, step: Callable[..., str | None], *arguments: object) -> None:
        began = time.monotonic()
        try:
            outcome, remark = "passed", step(*arguments) or ""
        except CannotTry as reason:
            outcome, remark = "skipped", str(reason)
        except (AssertionError, OSError, LookupError, ValueError, subprocess.SubprocessError):
            outcome, remark = "failed", "\n" + traceback.format_exc()
        self.counts[outcome] += 1
        remark = remark.encode("ascii", "backslashreplace").decode()  # for any console
        print(f"{outcome:<8}{name:<32}{time.monotonic() - began:4.0f} s  {remark}", flush=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("download", type=Path, metavar="FILE")
    parser.add_argument("--against", type=Path, metavar="BIN", help="time it against a venv's game")
    options, tally = parser.parse_args(), Tally()
    download = options.download.resolve()
    if not download.exists():
        parser.error(f"there is no {download}")
    with tempfile.TemporaryDirectory(prefix="trial é ", ignore_cleanup_errors=True) as scratch:
        folder = Path(scratch)
        with installed(download, folder) as programs:
            for what in USES:
                tally.check(what.__name__.replace("_", " "), use, what, Player(programs, folder))
            if options.against:
                players = Player(programs, folder), Player(options.against.resolve(), folder)
                tally.check("quick enough", quick_enough, *players)
        if download.suffix == ".exe":
            for check in trial_switches.CHECKS:
                tally.check(check.__name__.replace("_", " "), check, download, folder)
    if download.is_file():
        tally.check("small enough", small_enough, download)
    print(", ".join(f"{count} {outcome}" for outcome, count in tally.counts.items()))
    return bool(tally.counts["failed"])


if __name__ == "__main__":
    sys.exit(main())
