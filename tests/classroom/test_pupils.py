import os
import tempfile
from pathlib import Path
from types import SimpleNamespace

import pytest
from classroom.a_class import BY_HELPER, COIN, STAY, write
from classroom.platforms import zipped

from twentyone.classroom import files as files_module
from twentyone.classroom.pupils import NoWorkError, find_pupils


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def register(*paths, **options):
    pupils, strays = find_pupils(paths, Path(tempfile.mkdtemp(dir="..")).absolute(), **options)
    return SimpleNamespace(pupils=pupils, passed_over=strays)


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
        ({"old.py": COIN, "strategy.py": STAY, "play.py": "import strategy"}, "strategy.py"),
        ({"starter.py": COIN, "yours.py": STAY}, "yours.py"),
        ({"project": {"src": {"mine.py": STAY}}}, "project/src/mine.py"),
        ({"mine.py": "def strategy(", "env": {"pyvenv.cfg": "", "x.py": STAY}}, "mine.py"),
    ],
)
def test_the_file_that_holds_the_strategy_is_found_in_a_folder(files, main):
    assert only_pupil(files).file == f"pupil/{main}"


def test_two_that_could_hold_it_are_named_and_not_guessed_between():
    pupil = only_pupil({"old.py": STAY, "new.py": BY_HELPER})
    assert "any of: pupil/new.py, pupil/old.py." in pupil.fault.cause


def saved_long_ago(path):
    os.utime(path, (10**9, 10**9))


@pytest.mark.parametrize("copy", ["strategy (1).py", "strategy(2).py", "strategy (10).py.txt"])
def test_a_later_copy_is_marked_and_the_first_is_named(copy):
    pupil = only_pupil({copy: "broken(", "strategy.py": STAY})
    assert pupil.file == f"pupil/{copy}"
    assert pupil.notes == (
        f"pupil/{copy} was marked, but the work could also be in: pupil/strategy.py.",
    )


def test_a_file_that_was_saved_much_later_beats_a_copy_or_another_name():
    write(Path("class"), {"a": {"x.py": STAY, "x (1).py": ""}, "b": {"y.py": STAY, "z.py": COIN}})
    saved_long_ago("class/a/x (1).py")
    saved_long_ago("class/b/y.py")
    a, b = register("class").pupils
    assert (a.file, b.file) == ("a/x.py", "b/z.py")
    assert ("x (1).py" in a.notes[0], "y.py" in b.notes[0]) == (True, True)


def test_a_helper_is_no_doubt_but_a_zip_that_can_t_be_read_is():
    assert only_pupil({"mine.py": BY_HELPER, "helper.py": "def f(view): ..."}).notes == ()
    assert only_pupil({"final.zip": "?"}).notes == (
        "pupil/final.zip: The zip is damaged, or has a password.",
    )


def test_a_later_attempt_with_no_code_in_it_is_named():
    start = "Game_a_attempt_2026-10-0{}-09-15-00_"
    write(Path("class"), {start.format(1) + "mine.py": STAY, start.format(2) + "mine.pdf": ""})
    (pupil,) = register("class").pupils
    assert pupil.notes[0].endswith(f"could also be in: {start.format(2)}mine.pdf.")


def test_a_class_one_folder_down_is_found_and_one_pupil_s_folder_is_not_taken_for_one():
    write(Path("high"), {"7b": {"a.py": STAY, "b.py": STAY, "c": {"strategy.py": STAY}}})
    assert [pupil.file for pupil in register("high").pupils] == [
        *("7b/a.py", "7b/b.py", "7b/c/strategy.py")
    ]
    own = {"strategy.py": STAY, "strategy (1).py": STAY, "old.py": STAY, "helper.py": ""}
    write(Path("one"), {"a": own})
    assert names("one") == [("a", None)]


def test_a_class_beside_other_folders_is_never_one_pupil_in_silence():
    a_class = {"a.py": STAY, "b.py": COIN, "c.py": STAY, "d": {"strategy.py": STAY}}
    write(Path("school"), {"7a": a_class, "7b": {"x.py": STAY, "y.py": COIN}})
    first, second = register("school").pupils
    assert "7a/a.py, 7a/b.py, 7a/c.py" in first.notes[0]
    assert "whole class" in first.notes[1]
    assert "whole class" in second.fault.hint


def test_platforms_downloads_are_found_among_other_files():
    def download(*ids):
        return zipped({f"pupil{id}_100{id}_5000{id}_strategy.py": STAY for id in ids})

    write(Path(), {"term": {"7a.zip": download(1, 2), "7b.zip": download(3, 4)}, "plan.docx": ""})
    assert sorted(name for name, _ in names(".")) == ["plan", *(f"pupil{n}" for n in "1234")]


def test_an_answer_typed_into_canvas_gets_a_row():
    write(Path(), {"a_1001_text.html": "", "b_1002_50002_x.py": STAY})
    assert [name for name, _ in names(".")] == ["a", "b"]


def test_loose_copies_each_get_a_row_and_a_note():
    write(Path(), dict.fromkeys(("strategy.py", "strategy(1).py", "a.py", "a (1).py"), STAY))
    notes = {pupil.name: " ".join(pupil.notes) for pupil in register(".").pupils}
    assert "a (1).py" in notes["a"]
    assert "strategy.py" in notes["strategy(1)"]


def test_names_after_a_dash_are_not_one_pupil_s_files():
    write(Path(), {"7B - a.py": STAY, "7B - b.py": STAY, "c - Copy.py": STAY})
    assert [name for name, _ in names(".")] == ["7B - a", "7B - b", "c - Copy"]


def test_two_pupils_of_one_name_on_a_platform_stay_two():
    write(Path(), {f"A_{id}_assignsubmission_file": {"x.py": STAY} for id in (701, 702)})
    assert [name for name, _ in names(".")] == ["A 701", "A 702"]


def test_helpers_and_data_in_a_flat_folder_are_no_pupils_and_a_document_is_one():
    mine = BY_HELPER + "open('cards/1.png')"
    write(
        Path(), {"a.py": mine, "a.pdf": "", "b.docx": "", "helper.py": "", "cards": {"1.png": ""}}
    )
    found = register(".")
    assert [pupil.name for pupil in found.pupils] == ["a", "b"]
    assert found.passed_over == ["a.pdf", "cards", "helper.py"]


def test_one_pupil_s_zip_goes_by_its_name():
    write(Path(), {"a.zip": zipped({"strategy.py": BY_HELPER, "helper.py": ""})})
    assert names("a.zip") == [("a", None)]


def test_a_zip_s_names_are_read_as_a_mac_or_windows_wrote_them():
    data = zipped({"ZoXX.py": STAY, "b\\strategy.py": STAY}).replace(b"XX", "ë".encode())
    write(Path(), {"class.zip": data})
    in_order = sorted(["Zoë", "b"], key=Path)  # Windows sorts paths without their letter case
    assert [name for name, _ in names("class.zip")] == in_order


def nested(times):
    return zipped({"x.zip": nested(times - 1)} if times else {"x.py": STAY})


def with_password():
    data = bytearray(zipped({"x.py": STAY}))
    data[data.index(b"PK\x01\x02") + 8] |= 1
    return bytes(data)


@pytest.mark.parametrize(
    ("name", "content", "says"),
    [
        ("a.zip", "no zip", "damaged"),
        ("a.zip", zipped({}), "empty"),
        ("a.zip", with_password(), "password"),
        ("a.zip", zipped({"x.py": STAY}).replace(b"x.py", b"y.py", 1), "damaged"),
        ("a.zip", nested(3), "3 zips"),
        ("a.zip", zipped({f"{n}.py": "" for n in range(11)}), "limit of"),
        ("a.zip", zipped({f"{n}.py": "#" * 900 for n in range(6)}), "limit of"),
        ("a.zip", zipped({"x.py": "#" * 1001}), "limit of"),
        ("a.py", "#" * 1001, "limit of"),
        ("a.ipynb", "{", "notebook is damaged"),
        ("a.ipynb", "[1]", "notebook is damaged"),
        ("a.ipynb", '{"cells": [{}]}', "notebook is damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 20 else "",
)
def test_work_that_can_t_be_read_gets_a_row(monkeypatch, name, content, says):
    for limit, value in {"LARGEST_FILE": 1000, "LARGEST_ZIP": 5000, "MOST_FILES": 10}.items():
        monkeypatch.setattr(files_module, limit, value)
    write(Path(), {name: content, "b.py": STAY})
    a, b = register(".").pupils
    assert (a.name, b.fault) == ("a", None)
    assert says in a.fault.cause


def test_a_zip_writes_nothing_outside_its_own_folder(tmp_path):
    write(Path("class"), {"a.zip": zipped({"../../../out.py": STAY, "/top.py": STAY})})
    scratch = write(tmp_path / "scratch", {})
    find_pupils(["class"], scratch)
    assert all(file.is_relative_to(scratch) for file in tmp_path.rglob("*.py"))


def test_a_platform_s_name_can_t_lead_a_copy_out_of_its_folder(tmp_path):
    start = "A_701_assignsubmission_file_"
    files = {f"{start}/x.py": STAY, f"{start}../up.py": "", f"{start}/{tmp_path}/out.py": ""}
    write(Path(), {"class.zip": zipped(files)})
    scratch = write(tmp_path / "scratch", {})
    find_pupils(["class.zip"], scratch)
    assert list(tmp_path.glob("*.py")) == list(scratch.glob("*.py")) == []


def test_among_several_paths_one_that_can_t_be_read_costs_only_its_row():
    write(Path(), {"a.zip": "?", "b": {}, "c.py": STAY})
    a, b, c = register("a.zip", "b", "c.py").pupils
    assert (a.name, b.fault.cause, c.fault) == ("a", "The folder is empty.", None)
    with pytest.raises(NoWorkError, match=r"a\.zip: The zip is damaged"):
        register("a.zip")


def test_a_folder_with_too_many_files_is_refused(monkeypatch):
    monkeypatch.setattr("twentyone.classroom.pupils.MOST_FILES", 2)
    with pytest.raises(NoWorkError, match="limit of 2 files"):
        register(str(write(Path("home"), {"a": {"x": "", "y": "", "z": ""}})))


@pytest.mark.skipif(os.name == "nt", reason="needs links")
def test_a_link_back_to_the_class_is_not_followed():
    write(Path(), {"a": {"x.py": STAY}, "b.py": STAY})
    Path("a/up").symlink_to("..")
    assert [pupil.notes for pupil in register(".").pupils] == [(), ()]
