import random
import shutil
import threading

import pytest
from PySide6.QtCore import QMimeData, QPointF, QRect, Qt, QTimer, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QLineEdit,
    QWidget,
)

from twentyone.app.pictures.index import read_index
from twentyone.rules.cards import PACK
from twentyone.window.dialogs import file_chooser, frame
from twentyone.window.pictures.preview import open_folder
from twentyone.window.pictures.preview.dialog import PreviewDialog, choose_pictures
from twentyone.window.pictures.preview.editor import CARDS
from twentyone.window.system import desktop
from twentyone.window.widgets.job import Cancelled

CARD = {card.code: card for card in PACK} | {"back": None}
Key, LEFT = Qt.Key, Qt.MouseButton.LeftButton
PATIENCE = 30_000


class Teacher:
    def __init__(self, dialog, qtbot):
        self.dialog, self.editor, self._qtbot = dialog, dialog.editor, qtbot
        self.heard = []
        dialog.speech.said.connect(self.heard.append)

    def wait(self):
        def is_ready():
            return not self.dialog.is_busy and not self.editor.is_loading

        self._qtbot.waitUntil(is_ready, timeout=PATIENCE)
        QApplication.processEvents()

    def file_of(self, code):
        return str(self.editor.deck.get(CARD[code]))

    def press(self, *keys):
        for key in keys:
            QTest.keyClick(self.dialog.focusWidget(), key)

    def answer(self, key):
        """Gets ready to press `key` in the question that is about to be asked."""

        def press():
            question = QApplication.activeModalWidget()
            self.heard.append(question.windowTitle())
            QTest.keyClick(question.focusWidget(), key)

        QTimer.singleShot(0, self.dialog, press)

    def throw_away(self):
        def press():
            buttons = QApplication.activeModalWidget().findChildren(QAbstractButton)
            next(button for button in buttons if "Throw" in button.text()).click()

        QTimer.singleShot(0, self.dialog, press)

    def retype(self, field, text):
        field.selectAll()
        QTest.keyClicks(field, text)
        self.wait()

    def spot(self, name):
        """A card by its code, or a picture by its caption: the list, and the place in it."""
        if name in CARD:
            tiles, row = self.editor.grid, CARDS.index(CARD[name])
        else:
            tiles = self.editor.tray
            row = [tile.caption for tile in tiles.tiles].index(name)
            tiles.scrollToItem(tiles.item(row))
        return tiles.viewport(), tiles.visualItemRect(tiles.item(row)).center()

    def click(self, *names):
        for name in names:
            widget, point = self.spot(name)
            QTest.mouseClick(widget, LEFT, pos=point)

    def drag(self, one, other):
        (widget, start), (target, end) = self.spot(one), self.spot(other)
        end = widget.mapFromGlobal(target.mapToGlobal(end))
        QTest.mousePress(widget, LEFT, pos=start)
        QTest.mouseMove(widget, end)
        QTest.mouseRelease(widget, LEFT, pos=end)


@pytest.fixture
def parent(qtbot):
    qtbot.addWidget(parent := QWidget())
    return parent


@pytest.fixture
def preview(qtbot, tmp_path, parent, monkeypatch):
    def preview(path=tmp_path, screen=(1400, 1000)):
        monkeypatch.setattr(frame, "_room", lambda dialog: QRect(0, 0, *screen))
        teacher = Teacher(PreviewDialog(parent, path), qtbot)
        with qtbot.waitActive(teacher.dialog):
            teacher.dialog.show()
            teacher.dialog.activateWindow()
        teacher.wait()
        return teacher

    return preview


@pytest.fixture
def named(picture):
    return [picture(f"x{card.code}.png", colour=f"#0000{n:02x}") for n, card in enumerate(PACK)]


@pytest.fixture
def numbered(picture):
    return [picture(f"n{n}.png", colour=f"#0000{n:02x}") for n in range(53)]


def test_the_preview_names_each_card_and_changes_nothing(named, preview):
    named[-1].unlink()
    teacher = preview()
    dialog, grid = teacher.dialog, teacher.editor.grid
    spoken = [grid.item(row).data(Qt.ItemDataRole.AccessibleTextRole) for row in (0, 51)]
    assert spoken == ["Ace of spades: xAS.png", "King of clubs: built-in"]
    assert "king of clubs" in dialog.notes.toPlainText()
    assert not dialog.chooser.isVisible()
    teacher.press(Key.Key_Escape)
    assert (dialog.isVisible(), dialog.sentence, read_index()) == (False, None, None)


def test_assumptions_stand_above_the_cards_and_are_spoken(picture, preview):
    for number in range(2, 15):
        picture(f"{number}.png")
    teacher = preview()
    assert "11 to 14" in teacher.dialog.notes.toPlainText()
    assert "11 to 14" in teacher.heard[-1]
    assert teacher.dialog.notes.geometry().bottom() < teacher.editor.grid.y()

    chooser = teacher.dialog.chooser
    chooser.ranks.setFocus()
    teacher.press(Key.Key_End)
    teacher.retype(chooser.spelled, "2 3 4 5 6 7 8 9 10 A J J")
    assert (teacher.dialog.use.isEnabled(), teacher.heard[-1]) == (False, "The jack comes twice.")
    teacher.retype(chooser.spelled, "2 3 4 5 6 7 8 9 10 J A K Q")
    assert teacher.file_of("AH") == "12.png"
    assert teacher.heard[-1] == "Ace of spades: 12.png. Nothing had to be assumed."
    assert teacher.dialog.notes.toPlainText() == "Nothing had to be assumed."


def test_an_assumption_is_not_left_standing_over_a_change_by_hand(picture, preview):
    for number in range(2, 15):
        picture(f"{number}.png")
    teacher = preview()
    as_read = teacher.dialog.notes.toPlainText()
    teacher.drag("AS", "JS")
    assert teacher.dialog.notes.toPlainText() == f"Before your changes: {as_read}"
    teacher.drag("AS", "JS")
    assert teacher.dialog.notes.toPlainText() == as_read


def test_the_order_and_first_number_are_what_gets_stored(numbered, preview, qtbot):
    teacher = preview()
    assert teacher.file_of("KC") == "n12.png"
    top = teacher.editor.grid.y()
    teacher.press(Key.Key_Down)  # rank by rank
    teacher.wait()
    assert teacher.editor.grid.y() == top
    assert "start at 0" in teacher.dialog.notes.toPlainText()
    teacher.retype(teacher.dialog.chooser.first, "1")
    assert (teacher.file_of("KC"), teacher.file_of("back")) == ("n49.png", "n0.png")
    with qtbot.waitSignal(teacher.dialog.accepted, timeout=PATIENCE):
        teacher.press(Key.Key_Return)
    assert read_index().path(CARD["KC"]).read_bytes() == numbered[49].read_bytes()


def test_a_back_chosen_by_hand_outlasts_new_orders(numbered, picture, preview):
    picture("frog.png")
    teacher = preview()
    teacher.click("back", "frog")
    for _ in range(2):
        teacher.dialog.chooser.ranks.setFocus()
        teacher.press(Key.Key_Down)
        teacher.wait()
    assert teacher.file_of("back") == "frog.png"


@pytest.mark.parametrize("by", ["clicks", "drags", "keys"])
def test_a_scrambled_deck_can_be_put_right(named, preview, by):
    teacher = preview()
    cards = random.Random(21).sample(PACK, 6)
    right = {
        card: f"x{other.code}" for card, other in zip(cards, [*cards[1:], cards[0]], strict=True)
    }
    for card, stem in right.items():
        owner = next(c for c, path in teacher.editor.deck.items() if path.stem == stem)
        if by == "clicks":
            teacher.click(card.code, stem)
        elif by == "drags":
            teacher.drag(owner.code, card.code)
        else:
            row, column = divmod(PACK.index(card), 13)
            teacher.press(Key.Key_Home, *[Key.Key_Down] * row, *[Key.Key_Right] * column)
            teacher.press(Key.Key_Return, Key.Key_Home)
            while teacher.editor.tray.currentItem().text() != stem:
                teacher.press(Key.Key_Right)
            teacher.press(Key.Key_Return)
    stems = {card: path.stem for card, path in teacher.editor.deck.items()}
    assert stems == {card: f"x{card.code}" for card in PACK} | right


def test_one_drag_moves_a_whole_suit_and_is_spoken(named, preview):
    teacher = preview()
    teacher.press(Key.Key_Tab, Key.Key_End)
    teacher.drag("2S", "2H")
    assert (teacher.file_of("KS"), teacher.file_of("AH")) == ("xKH.png", "xAS.png")
    assert teacher.heard[-1] == "Two of hearts: x2S.png. 25 other cards changed with it."


def test_escape_leaves_the_pictures_and_not_the_dialog(named, preview):
    teacher = preview()
    teacher.press(Key.Key_Space, Key.Key_Right, Key.Key_Escape)
    assert (teacher.editor.grid.hasFocus(), teacher.file_of("AS")) == (True, "xAS.png")
    teacher.click("Built-in")
    assert teacher.file_of("AS") == "None"


def test_a_folder_that_cannot_be_read_opens_empty_and_is_filled_by_hand(picture, preview):
    for name in ("cat", "dog", "eel"):
        picture(f"{name}.png")
    picture("fox.png").write_text("junk")
    teacher = preview()
    assert (teacher.editor.grid.isVisible(), teacher.dialog.use.isEnabled()) == (True, False)
    teacher.click("cat", "dog", "fox")
    assert teacher.heard[-1].startswith("fox.png is not a PNG")
    teacher.drag("eel", "back")
    files = [teacher.file_of(code) for code in ("AS", "2S", "3S", "back")]
    assert files == ["cat.png", "dog.png", "None", "eel.png"]
    assert teacher.dialog.use.isEnabled()


@pytest.mark.parametrize("key", [Key.Key_Escape, Key.Key_Return])
@pytest.mark.parametrize("way_out", ["escape", "close", "other folder", "new order"])
def test_changes_by_hand_are_kept_unless_the_player_agrees(
    numbered, preview, tmp_path, way_out, key
):
    teacher = preview()
    dialog = teacher.dialog
    teacher.drag("AS", "KC")
    fixed, order = dict(teacher.editor.deck), dialog.chooser.choices()
    leave = {
        "escape": lambda: QTest.keyClick(dialog, Key.Key_Escape),
        "close": dialog.close,
        "other folder": lambda: dialog.open_path(tmp_path),
        "new order": lambda: QTest.keyClick(dialog.chooser.ranks, Key.Key_Down),
    }[way_out]
    teacher.answer(key)
    leave()
    teacher.wait()
    assert teacher.heard[-1] == "Throw away your changes?"
    assert (dialog.isVisible(), teacher.editor.deck) == (True, fixed)
    assert dialog.chooser.choices() == order

    teacher.throw_away()
    leave()
    teacher.wait()
    assert not dialog.isVisible() or teacher.editor.deck != fixed


def test_the_notes_follow_the_changes_by_hand(picture, preview):
    for name in ("cat", "dog", "eel"):
        picture(f"{name}.png")
    teacher = preview()
    notes = teacher.dialog.notes.toPlainText
    assert notes().startswith("No cards were found")
    teacher.click("cat")
    assert "No cards were found" not in notes()
    assert "2 pictures are not used: dog.png, eel.png." in notes()
    teacher.click("dog")
    assert "1 picture is not used: eel.png." in notes()


def test_a_blank_picture_is_named_until_it_is_replaced(named, picture, preview):
    picture("xAS.png", colour="transparent")
    teacher = preview()
    assert "xAS.png comes out blank." in teacher.dialog.notes.toPlainText()
    teacher.click("AS", "Built-in")
    assert "blank" not in teacher.dialog.notes.toPlainText()


def test_a_tidy_folder_holds_the_deck_as_it_was_put_right(named, preview, tmp_path, monkeypatch):
    monkeypatch.setattr(file_chooser, "ask", lambda chooser: tmp_path / "tidy")
    teacher = preview()
    teacher.drag("AS", "KC")
    teacher.dialog.tidy.click()
    teacher.wait()
    assert (tmp_path / "tidy/AS.png").read_bytes() == named[-1].read_bytes()
    assert (teacher.dialog.isVisible(), read_index()) == (True, None)
    assert "are saved in" in teacher.heard[-1]


def test_a_zip_or_one_of_the_cards_may_be_dropped(picture, preview, tmp_path, home):
    card = picture("AS.png")
    teacher = preview(None)
    for path in (card, shutil.make_archive(str(home / "class"), "zip", tmp_path)):
        teacher.heard.clear()
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(str(path))])
        none = Qt.KeyboardModifier.NoModifier
        teacher.dialog.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, LEFT, none))
        QApplication.processEvents()
        teacher.wait()
        assert (teacher.file_of("AS"), "Found 1 of" in teacher.heard[-1]) == ("AS.png", True)


@pytest.mark.parametrize("scale", [1, 2])
def test_the_fullest_preview_fits_a_small_screen(numbered, preview, request, scale):
    request.addfinalizer(lambda: desktop.apply_text_scale(1))
    desktop.apply_text_scale(scale)
    numbered[5].write_text("junk")
    teacher = preview(screen=(894, 424))  # 1366x768 at 150%, less a task bar and a title bar
    dialog = teacher.dialog
    assert (dialog.width(), dialog.height()) == (894, 424)
    assert dialog.scroller.widget().width() <= dialog.scroller.viewport().width()
    for kind in (QAbstractButton, QComboBox, QLineEdit):
        for control in filter(QWidget.isVisible, dialog.findChildren(kind)):
            assert min(control.width(), control.height()) >= 32
            assert control.accessibleName() or control.text()
            if kind is not QLineEdit and control is not teacher.editor.reach:
                assert control.width() >= control.sizeHint().width()
    for tiles in (teacher.editor.grid, teacher.editor.tray):
        assert tiles.gridSize().width() >= 32
    teacher.editor.grid.setFocus()
    teacher.press(Key.Key_End)
    widget, point = teacher.spot("back")
    assert widget.visibleRegion().contains(point)


def test_an_error_shows_as_typed_and_offers_another_folder(picture, preview, monkeypatch):
    folder = picture("AS.png").parent
    teacher = preview(folder / "<b>x")
    dialog = teacher.dialog
    assert "<b>x" in dialog.headline.text()
    assert dialog.headline.textFormat() == Qt.TextFormat.PlainText
    assert not dialog.use.isEnabled()
    monkeypatch.setattr(file_chooser, "ask", lambda chooser: folder)
    teacher.press(Key.Key_Return)
    teacher.wait()
    assert dialog.use.isEnabled()


def test_a_failed_copy_is_explained_and_can_be_tried_again(picture, preview):
    path = picture("AS.png")
    teacher = preview()
    path.unlink()
    teacher.dialog.use.click()
    teacher.wait()
    assert "Can't read" in teacher.dialog.news.text()
    assert (teacher.dialog.use.isEnabled(), read_index()) == (True, None)


def test_a_drive_that_hangs_can_be_cancelled(picture, qtbot, parent, monkeypatch):
    reached, released = threading.Event(), threading.Event()

    def hang(path):
        reached.set()
        released.wait()
        raise Cancelled

    monkeypatch.setattr(open_folder, "decode", hang)
    dialog = PreviewDialog(parent, picture("AS.png").parent)
    dialog.show()
    qtbot.waitUntil(reached.is_set, timeout=PATIENCE)
    qtbot.keyClick(dialog, Key.Key_Escape)
    released.set()
    assert not dialog.isVisible()


def test_choosing_returns_a_sentence_only_if_the_pictures_changed(picture, parent):
    def answer(button, path):
        presser = QTimer(parent, interval=10)
        presser.timeout.connect(
            lambda: (open := QApplication.activeModalWidget()) and getattr(open, button).click()
        )
        presser.start()
        sentence = choose_pictures(parent, path)
        presser.stop()
        return sentence

    assert answer("cancel", None) is None
    assert answer("use", picture("AS.png")) == "Your pictures are in use for 1 of the 52 cards."
