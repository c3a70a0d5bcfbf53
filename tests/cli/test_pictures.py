import json
import os
import shutil
import subprocess
import sys

import pytest
from PySide6.QtGui import QImage

from twentyone.app.pictures.index import read_index
from twentyone.rules.cards import PACK
from twentyone.window.art.card import built_in_card

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 50 70"><text y="20">{}</text></svg>'


@pytest.fixture
def fill(tmp_path):
    def fill(*names):
        for name in names:
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_text(SVG.format("A"))
        return str(tmp_path)

    return fill


@pytest.fixture
def run(qapp, twentyone):
    return lambda *args: twentyone("pictures", *args)


def run_apart(*args, before="", **environment):
    script = f"{before}\nfrom twentyone.cli import main; main()"
    return subprocess.run(
        [sys.executable, "-c", script, "pictures", *args],
        env=os.environ | environment,
        capture_output=True,
        encoding="ascii",
        errors="replace",
    )


def test_json_is_all_that_goes_to_standard_output(fill, run):
    result = run(fill("deck/AS.svg", "deck/10h.svg", "back.svg"), "--json")
    assert json.loads(result.stdout) == {
        "cards": {"AS": "deck/AS.svg", "10H": "deck/10h.svg"},
        "back": "back.svg",
        "missing": [card.code for card in PACK if card.code not in ("AS", "10H")],
        "assumed": [],
    }
    assert "all the clubs" in result.stderr
    assert len(read_index().files) == 3


def test_a_dry_run_lists_the_cards_and_writes_nothing(fill, run, home):
    result = run(fill("[red] ace of spades.svg"), "--dry-run")
    assert result.stdout.splitlines()[0] == "ace of spades      [red] ace of spades.svg"
    assert (result.exit_code, list(home.iterdir())) == (0, [])


def test_numbered_pictures_need_an_order(fill, run):
    folder = fill(*(f"{n}.svg" for n in range(1, 53)))
    refused = run(folder, "--json")
    assert (refused.exit_code, refused.stdout, read_index()) == (2, "", None)
    assert "--order" in refused.stderr
    assert json.loads(run(folder, "--json", "--order", "CSHD,A-2").stdout)["cards"]["KC"] == "5.svg"


THIRTEEN = [f"deck/{n}.svg" for n in range(2, 15)]


def test_thirteen_pictures_print_thirteen_rows_and_the_assumption(fill, run):
    lines = run(fill(*THIRTEEN), "--dry-run").stdout.splitlines()
    assert (lines[0], lines[12]) == (f"{'ace':<19}deck/14.svg", f"{'king':<19}deck/13.svg")
    assert lines[13].startswith("Found all 13 ranks")
    assert "11 to 14 are taken to be the jack, queen, king and ace" in lines[14]


def test_a_spelled_out_order_leaves_nothing_assumed(fill, run):
    result = run(fill(*THIRTEEN), "--json", "--order", "2 3 4 5 6 7 8 9 10 A J Q K")
    report = json.loads(result.stdout)
    assert (report["cards"]["AH"], report["assumed"]) == ("deck/11.svg", [])
    assert "not used" not in result.stderr


@pytest.mark.parametrize("flag", [["--order", "K-A"], ["--order", "K-A,HCDS"], ["--first", "1"]])
def test_a_flag_that_the_names_leave_no_room_for_is_pointed_out(fill, run, flag):
    result = run(fill("AS.svg", "KH.svg"), "--json", *flag)
    assert json.loads(result.stdout)["cards"] == {"AS": "AS.svg", "KH": "KH.svg"}
    assert f"{flag[0]} is not used" in result.stderr


def test_a_first_number_that_no_file_has_is_named(fill, run):
    result = run(fill(*(f"{n}.svg" for n in range(1, 53))), "--order", "A-K,HCDS", "--first", "99")
    assert (result.exit_code, "--first" in result.stderr) == (2, True)


def test_the_back_may_be_in_the_folder_or_anywhere_else(fill, run, tmp_path, monkeypatch):
    fill("deck/AS.svg", "deck/back.svg", "deck/frog.svg", "toad.svg")
    monkeypatch.chdir(tmp_path)

    def back(name):
        return json.loads(run("deck", "--json", "--back", name).stdout)["back"]

    assert back("frog.svg") == back("deck/frog.svg") == back("FROG.SVG") == "frog.svg"
    assert back("toad.svg") == (tmp_path.resolve() / "toad.svg").as_posix()
    assert read_index().path(None).is_file()
    assert "no file newt.svg" in run("deck", "--back", "newt.svg").stderr
    (tmp_path / "junk.png").write_text("junk")
    assert "junk.png is not a PNG" in run("deck", "--back", "junk.png").stderr


def test_a_tidy_folder_reads_back_with_no_assumption(fill, run, tmp_path):
    fill(*THIRTEEN, "deck/frog.svg")
    tidy = tmp_path / "tidy"
    assert run(str(tmp_path / "deck"), "--export", str(tidy), "--dry-run").exit_code == 0
    assert not tidy.exists()
    assert run(str(tmp_path / "deck"), "--export", str(tidy)).exit_code == 0
    assert ((tidy / "10H.png").read_bytes()[:4], read_index()) == (b"\x89PNG", None)
    assert json.loads(run(str(tidy), "--json").stdout) == {
        "cards": {card.code: f"{card.code}.png" for card in PACK},
        "back": "back.png",
        "missing": [],
        "assumed": [],
    }
    assert read_index().is_shared(PACK[0])
    assert "already in use" in run(str(tmp_path / "deck"), "--export", str(tidy)).stderr


def test_unused_and_blank_pictures_are_named(fill, run, tmp_path):
    folder = fill("AS.svg", "joker.svg")
    outline = '<rect width="50" height="70" fill="white" stroke="black"/>'
    (tmp_path / "KH.svg").write_text(SVG.replace('<text y="20">{}</text>', outline))
    result = run(folder, "--json")
    assert json.loads(result.stdout)["assumed"] == ["1 picture is not used: joker.svg."]
    assert "\nKH.svg comes out blank.\n" in result.stderr


def test_with_no_source_the_cards_in_use_are_saved_by_number(fill, run, tmp_path, home):
    (home / "settings.toml").write_text('back = "blue"')
    run(fill("deck/QH.svg"))
    folder = tmp_path / "class"
    assert "12H.png is the queen of hearts" in run("--export", str(folder)).stdout

    def is_built_in(name, card):
        saved, ours = QImage(str(folder / name)), built_in_card(card, 125, "blue")
        return saved == ours.convertToFormat(saved.format())

    assert len(list(folder.iterdir())) == 53
    own = [c.code for c in PACK if not is_built_in(f"{c.rank}{c.suit}.png", c)]
    assert (own, is_built_in("back.png", None)) == (["QH"], True)
    assert QImage(str(folder / "12H.png")).size().toTuple() == (125, 175)
    assert json.loads(run(str(folder), "--json").stdout)["cards"]["QH"] == "12H.png"
    assert "already in use" in run("--export", str(folder)).stderr


def test_a_damaged_card_is_not_saved_for_a_class(fill, run, tmp_path):
    run(fill("deck/QH.svg"))
    read_index().path(PACK[24]).write_text("junk")
    assert "damaged" in run("--export", str(tmp_path / "class")).stderr
    assert not (tmp_path / "class").exists()


def test_a_zip_is_read_as_it_is_handed_out(fill, run, tmp_path):
    fill("deck/AS.svg", "deck/back.svg")
    packed = shutil.make_archive(str(tmp_path / "class"), "zip", tmp_path, "deck")
    assert json.loads(run(packed, "--json").stdout)["cards"] == {"AS": "deck/AS.svg"}
    assert read_index().path(None).read_text() == SVG.format("A")


def test_a_folder_with_no_cards_leaves_the_stored_ones(fill, run, tmp_path):
    run(fill("AS.svg"))
    before = read_index()
    (tmp_path / "empty").mkdir()
    result = run(str(tmp_path / "empty"))
    assert (result.exit_code, read_index()) == (2, before)
    assert "No cards were found" in result.stderr


def test_reset_goes_back_to_the_built_in_cards(fill, run):
    run(fill("AS.svg"))
    assert read_index() is not None
    assert (run("--reset").exit_code, read_index()) == (0, None)


@pytest.mark.parametrize(
    ("args", "named"),
    [
        ([], "--reset"),
        (["folder", "--reset"], "--reset"),
        (["--reset", "--dry-run"], "--reset"),
        (["folder", "--order", "A-Z"], "--order: 'A-Z'"),
        (["folder", "--first", "one"], "--first"),
        (["--reset", "--first", "0"], "--reset"),
        (["folder", "--export", ""], "--export"),
        (["--export", "folder", "--dry-run"], "--export"),
        (["", "--export", "folder"], "Name a folder"),
    ],
)
def test_a_bad_command_line_is_explained(run, args, named):
    result = run(*args)
    assert result.exit_code == 2
    assert named in result.stderr


def test_it_needs_no_display_and_no_unicode_console(fill):
    result = run_apart(
        fill("A♠.svg"), "--dry-run", QT_QPA_PLATFORM="no-such-platform", PYTHONIOENCODING="cp1252"
    )
    assert (result.returncode, result.stderr) == (0, "")
    assert "A\\u2660.svg" in result.stdout


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such names")
def test_a_name_of_control_characters_and_stray_bytes_is_harmless(fill, run):
    name = "ace of spades \x1b\n" + os.fsdecode(b"\xff.svg")
    assert "ace of spades \\x1b\\n\\udcff.svg" in run(fill(name), "--dry-run").stdout
    assert json.loads(run(fill(name), "--json").stdout)["cards"] == {"AS": name}


def test_without_qt_it_says_so(fill):
    result = run_apart(fill("AS.svg"), before="import sys; sys.modules['PySide6'] = None")
    assert result.returncode == 2
    assert result.stderr.startswith("Error: Reading pictures needs Qt")
