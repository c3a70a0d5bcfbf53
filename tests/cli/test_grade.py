import csv
import json
from pathlib import Path

import pytest
from classroom.a_class import HEAD, SIXTEEN, STAY, write

COIN = "import random\n" + HEAD + "  return random.choice(['hit', 'stay'])"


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
        ([".", "--html=nowhere/x.html"], "no folder nowhere"),
    ],
)
def test_a_slip_gets_a_message_and_exit_code_2(twentyone, arguments, says):
    result = twentyone("grade", *arguments)
    assert result.exit_code == 2
    assert says in result.stderr
