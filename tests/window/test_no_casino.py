"""With `casino = false`, no front end offers Blackjack, betting or counting."""

import re

import pytest
from PySide6.QtCore import QUrl
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QMenu, QTextEdit
from stored import WON, record_of, store_of

from twentyone.app.settings import preferences
from twentyone.window.dialogs.question import QuestionDialog

CASINO = re.compile(
    r"(?i).*(?:blackjack|\bbet(?:s|ting)?\b|chips|hi-lo|(?:a|the|running|true) count\b).*"
)


@pytest.fixture(params=["in the settings", "for every account"])
def no_casino(request, home, tmp_path, monkeypatch):
    """The player was last at Blackjack, with the count on."""
    is_own = request.param == "in the settings"
    saved = f'table = "blackjack"\ncount = true\ncasino = {"false" if is_own else "true"}'
    (home / "settings.toml").write_text(saved)
    if not is_own:
        (tmp_path / "no-casino.txt").touch()
        monkeypatch.setattr(preferences, "machine_folder", lambda: tmp_path)


def words_in(window):
    QApplication.processEvents()
    shown = [
        each
        for each in [*window.findChildren(QLabel), *window.findChildren(QAbstractButton)]
        if each.isVisible()
    ]
    menus = [action for menu in window.findChildren(QMenu) for action in menu.actions()]
    texts = [each.text() for each in shown + [action for action in menus if action.isVisible()]]
    return "\n".join(
        texts + [each.toPlainText() for each in window.findChildren(QTextEdit)]
    ).replace("&", "")


def test_the_window_never_speaks_of_the_casino(no_casino, sit, monkeypatch):
    player = sit()
    window = player.window
    player.press("Ctrl+2")
    monkeypatch.setattr(QuestionDialog, "ask", QuestionDialog.show)
    window.menus.commands.use_seed()
    seen = window.menus.commands.marking.kind.itemText(1)
    for place in ("Coach", "Strategy chart", "Progress", "Practice"):
        player.choose_from_menu(place)
        player.wait_for_the_coach()
        player.choose_from_menu("Keys")
        seen += words_in(window)
    assert all(word in seen for word in ("Classic", "own game", "Hard hands", "Deal code"))
    assert CASINO.findall(seen) == []


def test_with_the_casino_that_same_search_finds_it(sit):
    assert "Blackjack" in words_in(sit().window)


def test_the_terminal_game_stays_at_classic(no_casino, twentyone):
    assert CASINO.findall(twentyone("--plain", typed=["help", "rules", "table"]).stdout) == []
    printed = twentyone("--plain", typed=["table blackjack"]).stdout
    assert (preferences.NO_CASINO in printed, "Blackjack table" in printed) == (True, False)


def test_practice_has_no_counting(no_casino, twentyone):
    assert CASINO.findall(twentyone("practice", "--plain", typed=["help"]).stdout) == []
    assert preferences.NO_CASINO in twentyone("practice", "--plain", typed=["running"]).stdout


@pytest.mark.parametrize(
    "command",
    ["--table blackjack", "--decks 2", "practice --table blackjack", "practice --drill true"],
)
def test_a_flag_is_no_way_round_it(no_casino, twentyone, command):
    refused = twentyone(*command.split(), "--plain")
    assert (refused.exit_code, "--table blackjack" in refused.stderr) == (2, False)
    assert preferences.NO_CASINO in refused.stderr


def test_the_history_leaves_out_blackjack_that_was_played_before(no_casino, twentyone):
    store_of(WON, record_of("10H 10S 10D 9C", "stay", "blackjack"))
    shown = twentyone("history").stdout
    assert ("Classic, all time" in shown, CASINO.findall(shown)) == (True, [])
    assert "blackjack" in twentyone("history", "--csv").stdout


def test_the_manual_leaves_out_the_casinos_sections_and_pictures(no_casino, sit):
    text = sit().window.menus.commands.manual.text
    headings = []
    for page in ("README.md", "playing.md", "learning.md", "rules.md"):
        text.follow(QUrl(page))
        assert "<img" not in text.toHtml()
        assert CASINO.findall(text.toPlainText()) == []
        headings += [line for line in text.toPlainText().splitlines() if len(line) < 25]
    assert {"Your progress", "Classic: the Game of 21"} <= set(headings)
    assert not {"Blackjack", "3. Count the cards", "The shoe"} & set(headings)
