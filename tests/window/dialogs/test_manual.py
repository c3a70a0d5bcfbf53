import re

import pytest
from PySide6.QtCore import QPoint, Qt, QUrl
from PySide6.QtGui import QDesktopServices, QTextDocument
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from twentyone.app.system import shipped
from twentyone.window.dialogs.manual import page_as_html

DOCS = shipped.MANUAL.parent


@pytest.fixture
def manual(sit):
    player = sit()
    player.choose_from_menu("Manual")
    return player.window.menus.commands.manual


def top_line(manual):
    QApplication.processEvents()
    return manual.text.cursorForPosition(QPoint(40, 8)).block().text()


def test_a_link_is_followed_by_keys_and_back_returns(manual):
    assert (manual.isVisible(), top_line(manual)) == (True, "The manual")
    assert not manual.back.isEnabled()
    heard = []
    manual.text.speech.said.connect(heard.append)
    for key in (Qt.Key.Key_Tab, Qt.Key.Key_Return):
        QTest.keyClick(manual.text, key)
    assert (top_line(manual), heard) == ("Playing", ["Playing, link.", "Playing."])
    manual.back.click()
    assert top_line(manual) == "The manual"


@pytest.mark.parametrize("page", sorted(DOCS.glob("*.md")), ids=lambda page: page.name)
def test_each_page_is_shown_with_its_pictures_and_no_marks_left(manual, page):
    manual.text.follow(QUrl(page.name))
    source, shown = page.read_text("utf-8"), manual.text.toPlainText()
    assert shown.splitlines()[0] == source.splitlines()[0].removeprefix("# ")
    assert not re.search(r"\]\(|\|---|```|\*\*[A-Z]", shown)
    for picture in re.findall(r"!\[.*?\]\((.*?)\)", source):
        image = manual.text.document().resource(QTextDocument.ResourceType.ImageResource, picture)
        assert 300 < image.deviceIndependentSize().width() < manual.text.viewport().width()
    for file, anchor in re.findall(r"\]\(([\w-]*(?:\.md)?)#(.*?)\)", source):
        assert f'<a name="{anchor}">' in page_as_html(DOCS / (file or page.name))


def test_down_in_a_table_adds_the_cells_that_a_screen_reader_leaves_out(manual):
    heard = []
    manual.text.speech.said.connect(heard.append)
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Down, Qt.Key.Key_Right):
        QTest.keyClick(manual.text, key)
    assert (manual.text.textCursor().block().text(), heard) == ("Page", ["Read it to."])


def test_a_link_to_a_heading_scrolls_to_it(manual):
    manual.text.follow(QUrl("files.md#settings"))
    assert top_line(manual) == "Settings"


def test_an_example_is_shown_as_it_is_written(manual):
    manual.text.follow(QUrl("../examples/game_console.py"))
    assert "    return total <= 16" in manual.text.toPlainText()


def test_a_web_address_goes_to_the_browser(manual, monkeypatch):
    opened = []
    monkeypatch.setattr(QDesktopServices, "openUrl", opened.append)
    manual.text.follow(QUrl("https://example.org/"))
    assert (opened, top_line(manual)) == ([QUrl("https://example.org/")], "The manual")


def test_a_link_to_what_is_not_installed_becomes_plain_words(tmp_path):
    (page := tmp_path / "a.md").write_text("[here](a.md#top), [gone](../tests/b.sql)")
    assert page_as_html(page) == '<p><a href="a.md#top">here</a>, gone</p>\n'
    assert "can&#x27;t be opened" in page_as_html(tmp_path / "b.md")
