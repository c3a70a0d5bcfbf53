"""The manual's examples run, and its links lead somewhere."""

import doctest
import re
import shlex
from importlib import import_module
from pathlib import Path

import pytest

import twentyone as library
from twentyone.app.settings import Settings
from twentyone.app.settings.schema import SCHEMA
from twentyone.cli import commands

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]


def blocks(page, language):
    text = page.read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


def pages_with(language):
    pages = [page for page in PAGES if blocks(page, language)]
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


@pytest.fixture
def reader_s_folder(page, tmp_path, monkeypatch):
    """Holds the files that the page tells its reader to save."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    for source in blocks(page, "python"):
        (tmp_path / source.splitlines()[0].removeprefix("# ")).write_text(source)


@pages_with("console")
def test_commands_print_what_the_page_says(page, reader_s_folder, twentyone):
    _, *examples = re.split(r"(?m)^\$ ", "".join(blocks(page, "console")))
    assert examples
    for example in examples:
        command, _, expected = example.partition("\n")
        typed, arguments = re.fullmatch(r"(?:echo (\w+) \| )?twentyone (.*)", command).groups()
        printed = twentyone(*shlex.split(arguments), typed=[typed] if typed else []).stdout
        assert doctest.OutputChecker().check_output(expected, printed, doctest.ELLIPSIS), printed


@pages_with("pycon")
def test_python_examples_run(page, reader_s_folder):
    failed, tried = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert (failed, tried > 0) == (0, True)


@pytest.mark.parametrize("name", ["rules.classic", "rules.blackjack", "odds"])
def test_docstring_examples_run(name):
    failed, tried = doctest.testmod(import_module(f"twentyone.{name}"))
    assert (failed, tried > 0) == (0, True)


@pytest.mark.parametrize("page", [page for page in PAGES if "](" in page.read_text("utf-8")])
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.is_file()
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]


def test_the_architecture_names_files_that_exist():
    page = (ROOT / "docs/architecture.md").read_text("utf-8")
    paths = re.findall(r"`(\w+/[\w/.]*)`", page)
    folders = (ROOT, ROOT / "src/twentyone", ROOT / "web")
    assert len(paths) > 20
    assert [path for path in paths if not any((top / path).exists() for top in folders)] == []


def test_the_settings_page_lists_every_setting_with_its_default(home):
    (example,) = blocks(ROOT / "docs/files.md", "toml")
    (home / "settings.toml").write_text(example)
    settings = Settings()
    assert settings.take_notices() == []
    for key, setting in SCHEMA.items():
        assert f"{key.rpartition('.')[2]} = " in example
        assert settings[key] == setting.default


def test_every_flag_and_public_name_is_in_the_manual():
    manual = "".join(page.read_text("utf-8") for page in PAGES)
    game = commands.twentyone
    every_command = [game, *(game.get_command(None, name) for name in game.list_commands(None))]
    flags = {flag for command in every_command for param in command.params for flag in param.opts}
    assert [flag for flag in flags if flag.startswith("--") and flag not in manual] == []
    for name in library.__all__:
        assert f"`{getattr(library, name).__name__}" in manual
