"""`chart --indices`, in every format."""

import csv
import json
import re

COMMAND = ["chart", "--table", "blackjack"]
TWELVE = {"hand": "hard 12", "up": "3", "move": "stay", "instead_of": "hit", "index": 2}


def test_json_gains_the_indices_and_csv_lists_the_same(twentyone):
    found = json.loads(twentyone(*COMMAND, "--indices", "--json").stdout)
    indices = found.pop("indices")
    assert TWELVE in indices
    assert indices[0]["hand"] == "insurance"
    assert found == json.loads(twentyone(*COMMAND, "--json").stdout)
    rows = csv.DictReader(twentyone(*COMMAND, "--indices", "--csv").stdout.splitlines())
    assert [row | {"index": int(row["index"])} for row in rows] == indices


def test_the_text_lists_them_only_when_asked(twentyone):
    assert re.search(r"hard 12 +3 +stay +\+2 +hit", twentyone(*COMMAND, "--indices").stdout)
    assert "count" not in twentyone(*COMMAND).stdout


def test_the_page_has_them_in_the_cells_and_in_a_list(twentyone, tmp_path):
    page = tmp_path / "chart.html"
    twentyone(*COMMAND, "--indices", "--html", str(page))
    text = page.read_text("utf-8")
    assert '<td class="R">Rh <small>R+0</small> <small>S+4</small></td>' in text
    assert "hard 13</th><td>2</td><td>stay</td><td>−1</td><td>hit</td>" in text
    twentyone(*COMMAND, "--html", str(page))
    assert "<small>" not in page.read_text("utf-8")


def test_classic_has_none(twentyone):
    result = twentyone("chart", "--indices")
    assert (result.exit_code, "Add --table blackjack" in result.stderr) == (2, True)
