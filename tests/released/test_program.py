"""A program written against release 1.0.0 gets the same results today."""

import json
from pathlib import Path

import pytest
from released import program

EXPECTED = json.loads(Path(__file__).with_name("expected.json").read_text(encoding="utf-8"))


def differences(then, now, where="result"):
    """Keys may have been added since. Nothing else may differ, but for a float's last digits."""
    if isinstance(then, dict) and isinstance(now, dict):
        for key in then:
            yield from differences(then[key], now.get(key, "(missing)"), f"{where}[{key!r}]")
    elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        for index, pair in enumerate(zip(then, now, strict=True)):
            yield from differences(*pair, f"{where}[{index}]")
    elif now != (pytest.approx(then, rel=0, abs=1e-11) if isinstance(then, float) else then):
        yield f"{where} was {then!r}, and is {now!r}"


@pytest.mark.parametrize("name", program.LIBRARY)
def test_the_library(name):
    now = json.loads(json.dumps(program.LIBRARY[name]()))
    assert list(differences(EXPECTED[name], now)) == []


@pytest.mark.parametrize("command", [*program.COMMANDS, *program.GAMES])
def test_a_command(command, twentyone, tmp_path, monkeypatch):
    def run(arguments, typed):
        result = twentyone(*arguments, typed=typed.splitlines())
        return result.exit_code, result.stdout

    monkeypatch.chdir(tmp_path)
    program.lay_out(tmp_path)
    now = program.answer(run, command, program.GAMES.get(command, ""))
    assert list(differences(EXPECTED[command], now)) == []


@pytest.mark.parametrize(
    ("now", "passes"),
    [
        ({"rows": [{"mean": 0.25 + 1e-14, "new": 1}], "new": 1}, True),
        ({"rows": [{"mean": 0.25 + 1e-9}]}, False),
        ({"rows": [{"mean": "0.25"}]}, False),
        ({"rows": [{"average": 0.25}]}, False),
        ({"rows": []}, False),
    ],
)
def test_only_additions_pass_the_comparison(now, passes):
    assert (list(differences({"rows": [{"mean": 0.25}]}, now)) == []) == passes
