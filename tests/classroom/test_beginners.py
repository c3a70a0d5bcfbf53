"""An error says what to write instead."""

import pytest
from classroom.a_class import HEAD, SIXTEEN, write

from twentyone import Action, Blackjack, Card, Classic, advise, chart, grade, simulate
from twentyone.classroom.files import read_code
from twentyone.classroom.ranking import always_stay
from twentyone.classroom.strategies import NamedStrategy

IMPORTED = "from twentyone import Action\n" + HEAD


def play(tmp_path, source):
    write(tmp_path, {"mine.py": source})
    table = Classic(cards="10 9 6 7")
    named = NamedStrategy(str(tmp_path / "mine.py"), table.rules)
    with named.in_use():
        return named.strategy(table.deal())


@pytest.mark.parametrize(
    ("source", "line", "says"),
    [
        (IMPORTED + "  return Action.Hit", 3, "Write Action.HIT."),
        (IMPORTED + "  return Action.STAND", 3, "Write Action.STAY."),
        (IMPORTED + "  return Action.xyz", 3, "such as Action.HIT"),
        (HEAD + "  return Action.HIT", 2, "from twentyone import Action"),
        (HEAD + "  return random.choice(view.actions)", 2, "import random"),
        (HEAD + "  return hit", 2, '"hit" in quotes'),
        (HEAD + "  if view.hand.total < 12:\n    return 'hit'", 1, "Is a return missing?"),
        (HEAD + "  return view.hand.total < 17", 2, "return Action.HIT if"),
        (HEAD + "  return 'double'", 2, "view.actions"),
        (HEAD + "  if view.round > 9: return 'hit'\n  return 'twist'  # return", 3, "'twist'"),
        (HEAD + "  a = 'twist'\n  if view.round: return a\n  return a * 2", 1, "'twist'"),
        (HEAD + "  return 'h'", 2, "Action.HIT, Action.STAY"),
        (HEAD + "  return view.total", 2, "Write view.hand.total."),
        (HEAD + "  return view.hand.totl", 2, "Write .total"),
        (HEAD + "  return view.hand < 17", 2, "Write view.hand.total"),
        (HEAD + "  return view.hand.total() < 17", 2, "no () after"),
        (HEAD + "  return sum(view.hand.cards)", 2, "card.value"),
        (HEAD + "  return hand.total", 2, "Write view.hand."),
        (HEAD + "  return strategy(view)", 2, "calls itself"),
        (HEAD + "  return “hit”", 2, "straight quotes"),
        (HEAD + "  return\xa0'hit'", 2, "spaces again"),
        (IMPORTED + "  return Action('Hit')", 3, "such as Action.HIT"),
        ("from . import helper", 1, "Leave out the dot"),
        (HEAD + "  yield 'hit'", 1, "Return one of"),
        ("\ndef strategy(total, up): ...", 2, "def strategy(view)"),
        ("from twentyone import action", 1, "can import: Action"),
        ("\nimport helpr", 2, "put helpr.py beside"),
        ("from TwentyOne import Action", 1, "Write twentyone"),
        ("import twenty_one", 1, "Write twentyone"),
        ("from twentyone import Hit", 1, "from 'twentyone'. A strategy"),
        (IMPORTED + "  return Action.HIT()", 3, "no () after a move"),
        (HEAD + "  return view.hand.soft()", 2, "Write view.hand.soft."),
        (HEAD + "  return 'Action.HIT'", 2, "quotes off"),
        (HEAD + "  return 'hit',", 2, "comma"),
        (HEAD + "  return view.hand.total < '17'", 2, "no quotes round"),
        (HEAD + "  return view.hand.soft == true", 2, "Write True"),
        (HEAD + "  return total", 2, "Write view.hand.total."),
        (HEAD + "  return view.dealer.cards[1]", 2, "has 2, and view.dealer shows 1"),
        (HEAD + "  view.hand.total += 10", 2, "can't be changed"),
        (HEAD + "  return 'hit'\nstrategy(view)", 3, "Take out your own call"),
        ("def strategy(hand):\n  return view.hand", 2, "Call the argument view"),
        (HEAD + "  if 1: pass\n  else if 2: pass", 3, "Write elif."),
        (HEAD + "  if 1 =< 2: pass", 2, "Write <="),
        (HEAD + "  if 1 && 2: pass", 2, '"and" for &&'),
        (HEAD + "  if 1 > 0 and < 2: pass", 2, "both sides"),
        (HEAD + "return 'hit'", 2, "four spaces"),
        (HEAD + "    if 1:\n\treturn 'hit'", 3, "no tabs"),
        ("```python\n" + SIXTEEN, 1, "Take out the lines"),
        ("Python 3.12.1 on win32\n>>> 1", 1, "shell's window"),
        (r"{\rtf1\ansi def}", 1, "plain text"),
        ("\nimport ast; ast.parse('(')", 2, "SyntaxError"),
    ],
)
def test_a_slip_in_a_strategy(tmp_path, source, line, says):
    with pytest.raises(ValueError, match=rf"mine\.py, line {line}\b") as raised:
        play(tmp_path, source)
    assert says in str(raised.value)


@pytest.mark.parametrize(
    ("source", "says"),
    [
        ("class Player:\n  def strategy(self, view): ...", "out of the class"),
        (b"PK\x03\x04\x14\x00\x00\x00word/document.xml", "plain text"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x8d\x81\xd8", "isn't text.*in UTF-8"),
    ],
)
def test_a_slip_with_no_line(tmp_path, source, says):
    with pytest.raises(ValueError, match=says):
        play(tmp_path, source)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_a_file_is_read_however_it_was_saved(tmp_path, encoding, ending):
    def saved(source):
        return f"# Zoë’s café\n{source}".replace("\n", ending).encode(encoding)

    assert play(tmp_path, saved(SIXTEEN)) == Action.HIT
    with pytest.raises(ValueError, match="line 3: return 'é'"):
        play(tmp_path, saved(HEAD + "  return 'é'"))
    with pytest.raises(ValueError, match=r"line 3: SyntaxError.*straight quotes"):
        play(tmp_path, saved(HEAD + "  return “hit”"))


@pytest.mark.parametrize(
    ("start", "encoding"),
    [
        ("# stay at ≥17\nhöhe = 1", "utf-8"),
        ("# Иван →\nщи = '€'", "utf-8"),
        ("# -*- coding: cp1250 -*-\nžluť = 1", "cp1250"),
        ("#!/usr/bin/python\n# coding=shift_jis\n戦略 = 1", "shift_jis"),
        ("# coding: cp437\nhöhe = 1", "cp437"),
        ("RED = '\x1b[31m\x1b[1m\x07\x1b[0m'", "utf-8"),
        ("x = '~{ab~} +AGE-'", "ascii"),
        ("#\n" * 150_000 + "é = 1", "utf-8"),
        ("größe = 'Zoë’s café'", "cp1252"),
    ],
    ids=lambda value: value[:20],
)
def test_any_file_that_python_runs_is_read_as_python_reads_it(tmp_path, start, encoding):
    write(tmp_path, {"mine.py": f"{start}\n{SIXTEEN}".encode(encoding)})
    assert read_code(tmp_path / "mine.py") == f"{start}\n{SIXTEEN}"


@pytest.mark.parametrize("failure", [lambda: 1 / 0, lambda: None])
@pytest.mark.parametrize("run", [simulate, grade])
def test_a_failing_strategy_is_called_once(run, failure):
    calls = []

    def strategy(view):
        calls.append(view)
        if len(calls) == 1:
            return failure()
        return "the second answer"

    with pytest.raises(ValueError, match=r"def strategy|lambda: 1 / 0"):
        run(Classic(seed=1), strategy)
    assert len(calls) == 1


@pytest.mark.parametrize(
    ("slip", "says"),
    [
        (lambda: simulate(Classic, always_stay), r"Write Classic\(\)"),
        (lambda: grade(Blackjack, always_stay), r"Write Blackjack\(\)"),
        (lambda: chart(Classic), r"Write Classic\(\)"),
        (lambda: simulate(always_stay, Classic()), "The table comes first"),
        (lambda: grade(Classic(), "always_stay"), "no quotes"),
        (lambda: advise(Classic()), r"Write advise\(table.deal\(\)\)"),
    ],
)
def test_a_slip_in_a_call(slip, says):
    with pytest.raises(TypeError, match=says):
        slip()


def test_a_card_s_value_is_blackjack_s_with_an_ace_as_one():
    assert [Card(rank, "S").value for rank in (1, 2, 10, 11, 13)] == [1, 2, 10, 10, 10]
