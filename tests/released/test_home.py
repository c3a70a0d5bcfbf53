"""`home/` was written by release 1.0.0: every setting off its default, 13 faces and a back."""

import json
import shutil
import subprocess
import sys
import tomllib

import pytest
from PySide6.QtGui import QImage
from released.program import STORED_HOME

from twentyone.app.settings import Settings

STORED = tomllib.loads((STORED_HOME / "settings.toml").read_text(encoding="utf-8"))

# The game as it ships, closed once it has been looked at.
LOOKED_AT = """
import json, sys, time
from PySide6.QtWidgets import QApplication, QMainWindow
from twentyone.cli import main

def look(*_):
    (window,) = (w for w in QApplication.topLevelWidgets() if isinstance(w, QMainWindow))
    awaited, colours, deadline = set(json.load(sys.stdin)), set(), time.monotonic() + 30
    while not awaited <= colours and time.monotonic() < deadline:  # another thread decodes them
        time.sleep(0.1)
        QApplication.processEvents()
        image = window.grab().toImage()
        spots = [(x, y) for x in range(0, image.width(), 5) for y in range(0, image.height(), 5)]
        colours = {image.pixel(*spot) for spot in spots}
    print(json.dumps([window.isMaximized(), list(colours)]))
    window.close()
    return 0

QApplication.exec = look
main()
"""


@pytest.fixture(autouse=True)
def stored_home(home):
    shutil.copytree(STORED_HOME, home, dirs_exist_ok=True)


def by_dotted_key(table, prefix=""):
    for key, value in table.items():
        if isinstance(value, dict):
            yield from by_dotted_key(value, f"{key}.")
        elif key != "version":
            yield prefix + key, value


def test_every_setting_is_read_without_a_notice():
    settings = Settings()
    assert settings.take_notices() == []
    for key, value in by_dotted_key(STORED):
        read = settings[key]
        assert str(list(read) if isinstance(value, list) else read) == str(value), key


def test_play_goes_on_with_the_stored_table_rules_and_chips(twentyone, home):
    result = twentyone("--plain", typed=["q"])
    for stored in ("Blackjack", "6:5", "1,007.7", "104 cards"):
        assert stored in result.stdout
    assert result.stderr == ""
    kept = tomllib.loads((home / "settings.toml").read_text(encoding="utf-8"))
    assert dict(by_dotted_key(kept)).items() >= dict(by_dotted_key(STORED)).items()


def test_the_window_shows_the_stored_pictures_and_leaves_them_as_they_are(home):
    game = [sys.executable, "-c", LOOKED_AT, "--table=classic", "--cards=2 9 7 K"]
    pictures = {path.stem: path for path in STORED_HOME.glob("pictures/set-*/*.png")}
    colour_of = {name: QImage(path).pixel(5, 7) for name, path in pictures.items()}
    on_the_table = {"2", "9", "7", "back"}
    awaited = json.dumps([colour_of[name] for name in on_the_table]).encode()
    maximized, colours = json.loads(subprocess.check_output(game, input=awaited, timeout=120))
    shown = {name for name, colour in colour_of.items() if colour in colours}
    assert (maximized, shown) == (True, on_the_table)
    for path in pictures.values():
        assert (home / path.relative_to(STORED_HOME)).read_bytes() == path.read_bytes()
