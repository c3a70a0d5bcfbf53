import errno
import os
import subprocess
import sys
import tomllib
from decimal import Decimal
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from twentyone.app import numbers
from twentyone.app.settings import Settings
from twentyone.app.settings.schema import SCHEMA
from twentyone.app.system import storage

VERSION_1 = Path(__file__).with_name("settings-version-1.toml").read_text(encoding="utf-8")
STORED = {
    "table": "blackjack",
    "animation": False,
    "count": True,
    "panels": ["chart", "coach"],
    "chips": Decimal("1007.7"),
    "window.width": 1100,
    "window.height": 700,
    "window.maximized": True,
    "classic.aces": "11",
    "classic.faces": "rank",
    "blackjack.decks": 2,
    "blackjack.soft17": "hit",
    "blackjack.das": False,
    "blackjack.surrender": False,
    "blackjack.pays": "6:5",
    "blackjack.resplit": False,
}


@pytest.fixture
def file(home):
    return home / "settings.toml"


def values(settings):
    return {key: settings[key] for key in STORED}


def test_what_is_saved_comes_back():
    Settings().save(STORED)
    assert values(Settings()) == STORED


@pytest.mark.parametrize(
    "data",
    [
        VERSION_1.encode(),
        VERSION_1.encode("utf-8-sig"),
        VERSION_1.replace("\n", "\r\n").encode("utf-16"),
        VERSION_1.encode("utf-16-be"),
        VERSION_1.upper().encode(),
        VERSION_1.title().encode(),
        f"# café\n{VERSION_1}".encode("cp1252"),
        VERSION_1.replace(" ", "\xa0").encode(),
    ],
    ids=["as released", "BOM", "UTF-16 CRLF", "UTF-16 no BOM", "upper", "title", "ANSI", "pasted"],
)
def test_a_version_1_file_opens_whole_however_an_editor_saved_it(file, data):
    file.write_bytes(data)
    settings = Settings()
    assert (values(settings), settings.take_notices()) == (STORED, [])
    settings.save({"blackjack.decks": 4})
    assert values(Settings()) == STORED | {"blackjack.decks": 4}
    assert file.read_text(encoding="utf-8").lower().count("decks") == 1


def test_unknown_keys_and_comments_are_kept(file):
    file.write_text('# mine\ncolour = "blue"\n[window]\ntilt = 3\n[later]\nx = 1\n')
    Settings().save({"table": "blackjack", "window.width": 700})
    assert "# mine" in file.read_text()
    assert tomllib.loads(file.read_text()) == {
        "version": 1,
        "colour": "blue",
        "table": "blackjack",
        "window": {"tilt": 3, "width": 700},
        "later": {"x": 1},
    }


@pytest.mark.parametrize(
    ("line", "key"),
    [
        ("blackjack.decks = 9", "blackjack.decks"),
        ("blackjack.decks = true", "blackjack.decks"),
        ('table = "poker"', "table"),
        ("table = {a = 1}", "table"),
        ("chips = -5", "chips"),
        ('chips = "1,50"', "chips"),
        ('chips = "0,500"', "chips"),
        ("chips = nan", "chips"),
        ('chips = "1e999999"', "chips"),
        ("window.width = 10", "window.width"),
        ('panels = ["coach", 3]', "panels"),
        ("window = 5", "window"),
    ],
)
def test_a_bad_value_is_named_and_its_default_used(file, line, key):
    file.write_text(f"count = true\n{line}\n")
    settings = Settings()
    (notice,) = settings.take_notices()
    assert f"{key} = " in notice
    assert values(settings) == {key: SCHEMA[key].default for key in STORED} | {"count": True}
    settings.save({"count": False})
    assert list(file.parent.glob("*broken*")) == []
    written = file.read_bytes()
    settings.save(STORED)
    assert values(Settings()) == STORED
    assert file.with_name("settings.broken-1.toml").read_bytes() == written


@pytest.mark.parametrize("rest", ['table = "blackjack"', "no longer TOML"])
def test_a_newer_file_is_never_overwritten(file, rest):
    file.write_text(text := f"version = 2\n{rest}\n")
    settings = Settings()
    settings.save({"count": True})
    (notice,) = settings.take_notices()
    assert "newer version" in notice
    assert (file.read_text(), settings["count"]) == (text, True)


def test_a_file_that_cannot_be_parsed_is_kept_under_another_name(file, home):
    for number, data in enumerate([b"table = = 3", b"\xff\xfe\x00", b"a = " + b"[" * 9999], 1):
        file.write_bytes(data)
        (notice,) = Settings().take_notices()
        assert f"settings.broken-{number}.toml" in notice
        assert (home / f"settings.broken-{number}.toml").read_bytes() == data


def test_a_folder_that_cannot_be_written_is_mentioned_once(home, monkeypatch):
    (home / "a file").touch()
    monkeypatch.setenv("TWENTYONE_HOME", str(home / "a file" / "inside"))
    settings = Settings()
    settings.save({"count": True})
    settings.save({"table": "blackjack"})
    assert len(settings.take_notices()) == 1
    assert settings["table"] == "blackjack"


def test_a_full_disk_leaves_the_old_file_and_the_change_is_saved_later(file, home, monkeypatch):
    def no_space(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    file.write_text(VERSION_1)
    settings = Settings()
    with monkeypatch.context() as full:
        full.setattr(os, "fsync", no_space)
        settings.save({"chips": Decimal(5)})
    assert "No space left" in settings.take_notices()[0]
    assert (file.read_text(), list(home.glob("*.tmp"))) == (VERSION_1, [])
    settings.save({"count": False})
    assert Settings()["chips"] == 5


@given(st.decimals(0, 10**15, places=2))
def test_chips_are_read_as_the_game_writes_them(amount):
    for text in (numbers.chips(amount), numbers.in_unit(amount, numbers.CHIPS)):
        assert SCHEMA["chips"].read(text) == amount


def test_too_many_chips_are_refused_with_the_range(file):
    file.write_text("chips = 1_000_000_000_000_001")
    assert "from 0 to 1,000,000,000,000,000" in Settings().take_notices()[0]


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("decks = 2", "decks, under [blackjack]"),
        ("deks = 2", "decks, under [blackjack]"),
        ("[blackjack]\ndeks = 2", "decks, under [blackjack]"),
        ("[blackjak]\ndecks = 2", "decks, under [blackjack]"),
        ('[window]\ntable = "blackjack"', "table, above every [section]"),
        ("four-colors = true", "four_colours, above"),
        ("[window]\nmaximised = true", "maximized, under [window]"),
        ("volume = 3", "not a setting"),
    ],
)
def test_a_stray_key_is_named_once_with_the_likely_one_and_kept(file, text, advice):
    file.write_text(f"{text}\n")
    settings = Settings()
    settings.save({"count": True})
    (notice,) = settings.take_notices()
    assert advice in notice
    assert text in file.read_text()


@pytest.mark.parametrize(
    ("right", "slip", "said"),
    [
        ('table = "blackjack"', "table = blackjack", "quotes"),
        ('table = "blackjack"', "table = “blackjack” # mine", "quotes"),
        ('table = "blackjack"', 'table = "blackjack', "quotes"),
        ('pays = "6:5"', "pays = 6:5", "quotes"),
        ('chips = "1007.7"', "chips = 1,007.7", "quotes"),
        ('panels = ["chart", "coach"]', "panels = [chart, coach]", "quotes"),
        ("[blackjack]", "[blackjack", "read as [blackjack]"),
        ("[window]", "my settings\n[window]", "skipped"),
        ("[window]", "sound =\n[window]", "skipped"),
        ("[window]", "count = false\n[window]", "again"),
    ],
)
def test_a_bad_line_is_named_and_costs_no_setting(file, right, slip, said):
    line = VERSION_1[: VERSION_1.index(right)].count("\n") + 1
    file.write_bytes(written := VERSION_1.replace(right, slip).encode())
    settings = Settings()
    (notice,) = settings.take_notices()
    assert (f"Line {line} " in notice, said in notice, values(settings)) == (True, True, STORED)
    settings.save({"sound": False})
    assert (values(Settings()), Settings().take_notices()) == (STORED, [])
    assert file.with_name("settings.broken-1.toml").read_bytes() == written


def test_a_repeated_heading_and_a_long_list_survive_a_bad_line(file):
    file.write_text(
        'oops\npanels = [\n"coach",\n]\n[blackjack]\ndecks = 2\n[window]\n[blackjack]\ndas = false'
    )
    settings = Settings()
    found = [settings[key] for key in ("panels", "blackjack.decks", "blackjack.das")]
    assert (found, len(settings.take_notices())) == ([["coach"], 2, False], 1)


@given(st.text("ab =\"'#,.:{}\\\t\0é1"), st.integers(0, VERSION_1.count("\n")))
def test_no_stray_line_costs_a_setting(file, stray, place):
    lines = VERSION_1.split("\n")
    file.write_text("\n".join([*lines[:place], stray, *lines[place:]]), encoding="utf-8")
    Settings().save({"sound": False})
    assert values(Settings()) == STORED


def test_a_file_that_another_program_holds_for_a_moment_is_still_saved(file, monkeypatch):
    refusals, replace = [PermissionError(), PermissionError()], os.replace

    def held(*paths):
        if refusals:
            raise refusals.pop()
        replace(*paths)

    monkeypatch.setattr(storage, "RETRIES", 3)
    monkeypatch.setattr(os, "replace", held)
    Settings().save({"count": True})
    assert (Settings()["count"], refusals) == (True, [])


def another_game(code):
    opening = "import os\nfrom twentyone.app.settings import Settings\nsettings = Settings()\n"
    return subprocess.Popen([sys.executable, "-c", opening + code])


@pytest.mark.parametrize("moment", ["os.fsync", "os.replace"])
def test_a_kill_while_saving_leaves_a_whole_file_and_no_litter(file, home, moment):
    file.write_text(VERSION_1)
    game = another_game(f"{moment} = lambda *_: os._exit(9)\nsettings.save({{'count': False}})")
    assert game.wait() == 9
    assert len(list(home.glob("*.tmp"))) == 1
    assert values(Settings()) == STORED
    assert list(home.glob("*.tmp")) == []
    Settings().save({"count": False})
    assert Settings()["count"] is False


def test_two_games_at_once_keep_each_other_s_changes():
    games = [
        another_game(f"for n in range(700, 725): settings.save({{'window.{side}': n}})")
        for side in ("width", "height")
    ]
    assert [game.wait() for game in games] == [0, 0]
    settings = Settings()
    assert (settings["window.width"], settings["window.height"]) == (724, 724)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "comment", ["Иван", "€", "→", "é", "二十一", "🂡", "+AGE-", "coding: cp1250 é"]
)
def test_a_comment_in_any_script_is_saved_back_as_it_was(home, comment, encoding):
    file = home / "settings.toml"
    file.write_bytes(f"# {comment}\nhistory = false\n".encode(encoding))
    settings = Settings()
    settings.save({"chips": 990})
    assert (settings["history"], settings.take_notices()) == (False, [])
    assert file.read_text("utf-8").startswith(f"# {comment}\n")
