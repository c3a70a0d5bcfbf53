import csv
import json
import os
from pathlib import Path

import pytest
from classroom.a_class import COIN, HEAD, SIXTEEN, STAY, write

from twentyone.pages.page import save_page


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_the_csv_keeps_a_formula_as_text_and_a_loss_as_a_number(twentyone):
    write(Path("class"), {"=1+1.py": STAY, "@broken.py": "(", "late.txt": ""})
    result = twentyone("grade", "class", "--csv")
    marked, failed = csv.DictReader(result.stdout.splitlines())
    assert (marked["name"], marked["rank"], marked["exact"]) == ("'=1+1", "1", "true")
    assert round(float(marked["value"]), 6) == -0.200136
    assert marked["mistakes"].startswith("Stays on hard 4 to 14 against any card | ")
    assert (failed["rank"], failed["problem"][:19]) == ("", "'@broken.py, line 1")
    assert "late.txt" in result.stderr


def test_at_blackjack_equal_strategies_tie_even_if_they_play_by_chance(twentyone):
    write(Path(), {"a.py": COIN, "b.py": COIN})
    result = twentyone("grade", ".", "--table=blackjack", "--rounds=300", "--json")
    first, second = json.loads(result.stdout)["results"]
    assert first | {"name": "b", "file": "b.py"} == second
    assert (first["rank"], first["exact"]) == (1, False)


def test_the_page_counts_as_people_do_and_names_work_that_was_left_out(twentyone):
    write(Path("class"), {"pupil 10.py": "(", "pupil 9": {}, "a&late.txt": ""})
    twentyone("grade", "class", "--html=marks.html")
    page = Path("marks.html").read_text(encoding="utf-8")
    assert page.index("The folder is empty.") < page.index("pupil 10")
    assert "no pupil&#39;s work: a&amp;late.txt." in page


def test_a_missing_file_or_function_costs_only_its_row(twentyone):
    write(Path(), {"a.py": STAY + SIXTEEN.replace("strategy", "play"), "b.py": STAY})
    result = twentyone("grade", "a.py", "b.py", "c.py", "--function=play")
    assert result.exit_code == 0
    assert "1  a                        0.000000" in result.stdout
    assert "b: b.py: There is no function 'play'. It has: strategy." in result.stdout
    assert "c: c.py: There is no such file." in result.stdout


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (["nobody"], "no file or folder nobody"),
        (["."], "The folder is empty"),
        ([".", "--timeout=0"], "such as 10"),
        ([".", "--timeout=nan"], "such as 10"),
        ([".", "--rounds=0"], "--rounds"),
        ([".", "--json", "--html=x.html"], "--json or --html, not both"),
        (["--html", "a.py", "b.py"], "page's name"),
        ([".", "--exercise=game", "--table=blackjack"], "is for a strategy"),
        ([".", "--html=nowhere/x.html"], "no folder nowhere"),
    ],
)
def test_a_slip_gets_a_message_and_exit_code_2(twentyone, arguments, says):
    result = twentyone("grade", *arguments)
    assert result.exit_code == 2
    assert says in result.stderr


@pytest.mark.parametrize("name", ["a.py.txt", "a.pyw", "a.zip", "a.ipynb", "a.html", "a.csv"])
@pytest.mark.parametrize(
    "command",
    [
        "grade b.py --html",
        "grade b.py --save-csv",
        "simulate --html",
        "chart --html",
        "bankroll --html",
    ],
)
def test_no_command_writes_over_a_file_of_another_kind(twentyone, command, name):
    write(Path(), {name: "<!DOCTYPE html><title>name,score</title>", "b.py": STAY})
    result = twentyone(*command.split(), name)
    assert (result.exit_code, "would be lost" in result.stderr) == (2, True)
    with pytest.raises(OSError, match="would be lost"):  # as the window saves a page
        save_page(Path(name), "A page")
    assert Path(name).read_text() == "<!DOCTYPE html><title>name,score</title>"


def test_the_saved_csv_opens_in_excel_and_both_files_can_be_written_again(twentyone):
    write(Path("class"), {"Zoë.py": SIXTEEN, "a.py": STAY})
    Path("page.html").touch()
    for _ in range(2):
        assert twentyone("grade", "class", "--save-csv=m.csv", "--html=page.html").exit_code == 0
    assert Path("m.csv").read_bytes().startswith(b"\xef\xbb\xbfname,score,")
    rows = csv.DictReader(Path("m.csv").read_text("utf-8-sig").splitlines())
    found = [(row["name"], row["score"], row["file"]) for row in rows]
    assert found == [("a", "0", "a.py"), ("Zoë", "94", "Zoë.py")]
    Path("m.csv").write_text(Path("m.csv").read_text("utf-8").replace("\n", ",effort\n"), "utf-8")
    assert twentyone("grade", "class", "--save-csv=m.csv").exit_code == 2


def test_the_printed_csv_keeps_its_columns_and_says_its_doubts_on_the_side(twentyone):
    write(Path("class"), {"a": {"strategy.py": STAY, "strategy (1).py": SIXTEEN}})
    result = twentyone("grade", "class", "--csv")
    assert result.stdout.startswith(
        "name,rank,value,exact,low,high,best_play,problem,mistakes\na,1,0"
    )
    assert "a: a/strategy (1).py was marked" in result.stderr
    report = twentyone("grade", "class").stdout
    assert "   94  a/strategy (1).py\n" in report
    assert "could also be in: a/strategy.py." in report


def test_one_file_s_report_shows_what_it_printed_for_the_hand_that_failed(twentyone):
    write(Path(), {"a.py": HEAD + "  print('\\x1b[2Jtotal', view.hand.total)"})
    assert "For that hand it printed:\n   [2Jtotal 12\n" in twentyone("grade", "a.py").stdout


@pytest.mark.skipif(os.name == "nt", reason="Windows allows no such name")
@pytest.mark.parametrize(
    "command",
    [
        "grade .",
        "grade . --csv",
        "grade .\x1bc",
        "grade . --exercise=game",
        "grade . --html=\x1bc.html",
        "simulate --rounds=9 --strategy=a\x1bc.py",
        "simulate --rounds=9 --strategy=a\x1bc.py --csv",
        "simulate --strategy=b\x1bc.py",
        "simulate --rounds=9 --strategy=d\x1bc",
    ],
)
def test_an_escape_in_a_file_s_name_never_reaches_the_terminal(twentyone, command):
    folder = {"strategy.py": STAY, "\x1bc.py": STAY}
    write(
        Path(), {"a\x1bc.py": STAY, "b\x1bc.py": HEAD + " 1/0", "c\x1bc.txt": "", "d\x1bc": folder}
    )
    said = twentyone(*command.split(" ")).output
    assert (" c" in said, "\x1b" in said) == (True, False)
