"""A program and a home of release 1.1.0 give the same results today."""

import json
import shutil
import sqlite3
import tomllib
from contextlib import closing
from pathlib import Path

import pytest
from released import program_1_1 as program
from released.test_home import by_dotted_key
from released.test_program import differences

from twentyone.app.settings import Settings

EXPECTED = json.loads(Path(__file__).with_name("expected_1_1.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", program.LIBRARY)
def test_the_library(name):
    now = json.loads(json.dumps(program.LIBRARY[name]()))
    assert list(differences(EXPECTED[name], now)) == []


@pytest.mark.parametrize("command", [*program.COMMANDS, *program.GAMES])
def test_a_command(command, twentyone, tmp_path, home, monkeypatch):
    def run(arguments, typed):
        result = twentyone(*arguments, typed=typed.splitlines())
        return result.exit_code, result.stdout

    monkeypatch.chdir(tmp_path)
    program.lay_out(tmp_path, home)
    now = program.answer(run, command, program.GAMES.get(command, ""))
    assert list(differences(EXPECTED[command], now)) == []


def test_every_setting_is_read_without_a_notice(home):
    shutil.copytree(program.STORED_HOME, home, dirs_exist_ok=True)
    settings = Settings()
    assert settings.take_notices() == []
    for key, value in by_dotted_key(tomllib.loads((home / "settings.toml").read_text("utf-8"))):
        read = settings[key]
        assert str(list(read) if isinstance(value, list) else read) == str(value), key


def stored(home, query):
    with closing(sqlite3.connect(home / "history.sqlite")) as history:
        return history.execute(query).fetchall()


def test_play_and_practice_add_to_the_history_and_lose_none_of_it(twentyone, home):
    queries = [
        "SELECT time, table_name, rules, bet, net, moves, last FROM rounds ORDER BY id",
        "SELECT time, chart_row, chart_column, hand, played, is_right FROM answers ORDER BY id",
    ]
    shutil.copytree(program.STORED_HOME, home, dirs_exist_ok=True)
    before = [stored(home, query) for query in queries]
    played = twentyone("--plain", typed=["10", "n", "s", "q"])
    practised = twentyone("practice", "--plain", "--questions=1", typed=["s"])
    assert (played.stderr, practised.stderr) == ("", "")
    assert [stored(home, query)[:-1] for query in queries] == before
    assert "# Höhe für 21" in (home / "settings.toml").read_text("utf-8")
