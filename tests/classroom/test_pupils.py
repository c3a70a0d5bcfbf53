import tempfile
from pathlib import Path

import pytest
from classroom.a_class import BY_HELPER, STAY, write

from twentyone.classroom.pupils import find_pupils


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def register(*paths, **options):
    return find_pupils(paths, Path(tempfile.mkdtemp(dir="..")).absolute(), **options)


def only_pupil(files, **options):
    write(Path("class"), {"pupil": files, "other.py": STAY})
    return register("class", **options).pupils[1]


def names(*paths, function=None):
    return [(pupil.name, pupil.function) for pupil in register(*paths, function=function).pupils]


def test_a_named_function_comes_before_the_flag():
    write(Path(), {"a.py": "", "b.py": ""})
    assert names("a.py:own", "b.py", "b.py", function="flag") == [("a", "own"), ("b", "flag")]


def test_pupils_of_one_name_go_by_their_paths():
    write(Path(), {"7a": {"x.py": "", "y.py": ""}, "7b": {"x.py": ""}})
    assert [name for name, _ in names("7a", "7b")] == ["7a/x.py", "y", "7b/x.py"]
    assert [name for name, _ in names("7a/x.py:f", "7a/x.py:g")] == ["7a/x.py:f", "7a/x.py:g"]


def test_every_ending_of_python_is_left_off_the_name():
    write(Path(), {"a.PY": "", "b.py.py": "", "c.py.txt": "", "d.pyw": ""})
    assert [name for name, _ in names(".")] == ["a", "b", "c", "d"]


def test_a_star_is_spelled_out_where_the_shell_left_it():
    write(Path("Class [1]"), {"a.py": "", "b.py": ""})
    assert names("Class [1]/*.py:f") == [("a", "f"), ("b", "f")]


def test_work_that_is_not_python_is_named_and_clutter_is_not():
    write(Path(), {"a.py": "", "b.txt": "", ".DS_Store": "", "__MACOSX": {"._a.py": ""}})
    assert register(".").passed_over == ["b.txt"]


@pytest.mark.parametrize(
    ("files", "main"),
    [
        ({"game.py": "print()", "mine.py": STAY}, "mine.py"),
        (
            {"mine.py": "from helper import *\ndef play(v): ...", "helper.py": "def f(x): ..."},
            "mine.py",
        ),
        ({"mine.py": BY_HELPER, "helper.py": STAY}, "mine.py"),
        ({"old.py": STAY, "strategy.py": STAY}, "strategy.py"),
        ({"project": {"src": {"mine.py": STAY}}}, "project/src/mine.py"),
        ({"mine.py": "def strategy(", "env": {"pyvenv.cfg": "", "x.py": STAY}}, "mine.py"),
    ],
)
def test_the_file_that_holds_the_strategy_is_found_in_a_folder(files, main):
    assert only_pupil(files).file == f"pupil/{main}"


def test_two_that_could_hold_it_are_named_and_not_guessed_between():
    pupil = only_pupil({"old.py": STAY, "new.py": BY_HELPER})
    assert "any of: pupil/new.py, pupil/old.py." in pupil.fault.cause
