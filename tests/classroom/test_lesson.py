"""What docs/teaching.md hands to a teacher is true."""

import json
import re
from pathlib import Path
from runpy import run_path

import pytest

from twentyone import Blackjack, Classic, simulate
from twentyone.classroom.exam import Exam
from twentyone.classroom.feedback import feedback_on
from twentyone.rules import classic

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs/teaching.md").read_text(encoding="utf-8")
COMMANDS = (ROOT / "docs/command-line.md").read_text(encoding="utf-8")


def test_the_strategy_on_the_page_gets_the_score_on_the_page():
    (source,) = re.findall(r"(?s)```python\n(.*?)```", PAGE)
    for text in (source, (ROOT / "examples/starter.py").read_text()):
        assert f"The starter scores {feedback_on(text, Exam()).score}." in PAGE
    assert " wins " in feedback_on(source.replace("11", "15"), Exam()).headline


def test_the_tour_names_what_is_in_the_file():
    tour = PAGE.partition("## Going further")[2]
    parts = re.findall(r"(?m)^\| `(\w+)(?:\.(\w+))?`", tour)
    assert len(parts) > 5
    for name, member in parts:
        assert hasattr(getattr(classic, name), member or "__class__")


@pytest.mark.parametrize(
    ("file", "table"), [("starter.py", Classic), ("starter_blackjack.py", Blackjack)]
)
def test_a_starter_plays_and_leaves_something_to_mend(file, table):
    strategy = run_path(ROOT / "examples" / file)["strategy"]
    assert simulate(table(seed=1), strategy, 2000).mean < 0


def test_the_example_class_is_marked_as_the_page_shows(twentyone):
    printed = twentyone("grade", str(ROOT / "examples/class"), "--json", "--rounds=200").stdout
    *marked, failed = json.loads(printed)["results"]
    assert [each["name"][-1] for each in marked] == ["3", "2", "5", "1"]
    problem = re.sub("type object .*'Hit'", "Hit", failed["problem"])  # as Python 3.11 says it
    assert f"{failed['name']}: {problem}" in COMMANDS
