import json
import tomllib
from pathlib import Path

from twentyone.app.system import licences

PROJECT = tomllib.loads((Path(__file__).parents[3] / "pyproject.toml").read_text("utf-8"))


def test_the_game_comes_first_with_its_own_licence():
    game = licences.components()[0]
    assert (game.name, game.version, game.licence) == ("Game of 21", licences.game_version(), "MIT")
    assert "Permission is hereby granted" in game.text


def test_every_dependency_is_named_and_theirs_too_but_no_tool():
    found = {each.name.lower().replace("_", "-"): each for each in licences.components()}
    needed = {line.split(">")[0].lower() for line in PROJECT["project"]["dependencies"]}
    assert needed | {"shiboken6", "markupsafe"} <= found.keys()
    assert "pytest" not in found
    assert "LGPL" in found["pyside6-essentials"].licence
    assert "Pallets" in found["click"].text
    assert all(0 < len(each.licence) < 100 for each in found.values())


def test_a_bundle_gives_the_list_that_its_build_wrote(tmp_path, monkeypatch):
    python = licences.Component("Python", "3.11", "PSF-2.0", "© the authors")
    monkeypatch.setattr(licences, "BUNDLED", tmp_path / "licences.json")
    licences.BUNDLED.write_text(json.dumps([python]))
    assert licences.components() == [python]
