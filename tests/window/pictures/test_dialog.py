import threading

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from twentyone.app.pictures.index import read_index, store_folder
from twentyone.rules.cards import PACK, Card, Suit
from twentyone.window.pictures import dialog as dialog_module
from twentyone.window.pictures.dialog import PreviewDialog, choose_pictures
from twentyone.window.pictures.job import Cancelled, Job


@pytest.fixture
def preview(qtbot, tmp_path):
    def preview(folder=tmp_path):
        dialog = PreviewDialog(None, folder)
        qtbot.addWidget(dialog)
        dialog.show()
        qtbot.waitUntil(dialog.another.isEnabled)
        return dialog

    return preview


@pytest.fixture
def numbered(picture):
    return [picture(f"{n}.png", colour=f"#0000{n:02x}") for n in range(1, 53)]


def spoken(dialog, card):
    return dialog.grid.item(PACK.index(card)).data(Qt.ItemDataRole.AccessibleTextRole)


def test_the_preview_names_each_card_and_changes_nothing(picture, preview, qtbot):
    for card in PACK[:-1]:
        picture(f"{card.code}.png")
    dialog = preview()
    assert spoken(dialog, PACK[0]) == "Ace of spades: AS.png"
    assert spoken(dialog, PACK[-1]).startswith("King of clubs: missing")
    assert "king of clubs" in dialog.notes.toPlainText()
    assert not dialog.chooser.isVisible()
    qtbot.keyClick(dialog.grid, Qt.Key.Key_Right)
    assert dialog.detail.text() == "Two of spades: 2S.png"
    qtbot.keyClick(dialog.grid, Qt.Key.Key_Escape)
    assert (dialog.isVisible(), dialog.sentence, read_index()) == (False, None, None)


def test_an_order_redraws_the_preview_and_is_what_gets_stored(numbered, preview, qtbot):
    dialog = preview()
    king = Card(13, Suit.CLUBS)
    before = dialog.grid.item(PACK.index(king)).icon().pixmap(50, 70).toImage()
    assert spoken(dialog, king) == "King of clubs: 13.png"
    qtbot.keyClick(dialog.chooser.grouping, Qt.Key.Key_Down)
    assert spoken(dialog, king) == "King of clubs: 49.png"
    assert dialog.grid.item(PACK.index(king)).icon().pixmap(50, 70).toImage() != before
    with qtbot.waitSignal(dialog.accepted):
        qtbot.keyClick(dialog.grid, Qt.Key.Key_Return)
    assert read_index().path(king).read_bytes() == numbered[48].read_bytes()


def test_the_fullest_preview_fits_a_small_screen(numbered, preview):
    numbered[0].write_text("junk")
    size = preview().minimumSizeHint()
    assert size.width() <= 640
    assert size.height() <= 440


def test_an_error_shows_as_typed_and_offers_another_folder(picture, preview, qtbot, monkeypatch):
    folder = picture("AS.png").parent
    dialog = preview(folder / "<b>x")
    assert "<b>x" in dialog.headline.text()
    assert dialog.headline.textFormat() == Qt.TextFormat.PlainText
    assert not dialog.use.isEnabled()
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(folder))
    dialog.another.click()
    qtbot.waitUntil(dialog.use.isEnabled)


def test_a_failed_copy_is_explained_and_can_be_tried_again(picture, preview, qtbot):
    path = picture("AS.png")
    dialog = preview()
    path.unlink()
    dialog.use.click()
    qtbot.waitUntil(lambda: "Can't read" in dialog.headline.text())
    assert (dialog.isVisible(), dialog.use.isEnabled(), read_index()) == (True, True, None)


def test_a_drive_that_hangs_can_be_cancelled(picture, qtbot, monkeypatch):
    reached, released = threading.Event(), threading.Event()

    def hang(path):
        reached.set()
        released.wait()
        raise Cancelled

    monkeypatch.setattr(dialog_module, "decode_in_full", hang)
    dialog = PreviewDialog(None, picture("AS.png").parent)
    qtbot.addWidget(dialog)
    dialog.show()
    qtbot.waitUntil(reached.is_set)
    qtbot.keyClick(dialog, Qt.Key.Key_Escape)
    released.set()
    assert not dialog.isVisible()


@pytest.mark.parametrize(("step", "stops"), [(1, True), (2, False)])
def test_a_copy_can_be_cancelled_until_its_last_step(picture, step, stops):
    reached, released = threading.Event(), threading.Event()
    sources = {card: picture(f"{card.code}.png") for card in PACK[:2]}

    def install(job):
        def progress(done, total):
            job.report(done, total)
            if done == step:
                reached.set()
                released.wait()

        dialog_module.store.install(sources, progress)

    job = Job(install)
    assert reached.wait(30)
    was_cancelled = job.cancel()
    released.set()
    assert was_cancelled == isinstance(job.outcome.exception(30), Cancelled) == stops
    assert (read_index() is None) == (not list(store_folder().glob("set-*"))) == stops


def test_choosing_returns_a_sentence_only_if_the_pictures_changed(picture, qtbot, monkeypatch):
    parent = QWidget()
    qtbot.addWidget(parent)
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: "")
    assert choose_pictures(parent) is None

    presser = QTimer(parent, interval=10)
    presser.timeout.connect(lambda: (open := QApplication.activeModalWidget()) and open.use.click())
    presser.start()
    sentence = choose_pictures(parent, picture("AS.png").parent)
    presser.stop()
    assert sentence == "Your pictures are in use for 1 of the 52 cards."
