"""The preview's widgets, and where they stand. `dialog.py` says what they do."""

from collections.abc import Callable
from itertools import pairwise

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QApplication,
    QHBoxLayout,
    QLabel,
    QScrollBar,
    QVBoxLayout,
    QWidget,
)

from twentyone.app.pictures import wording
from twentyone.window.dialogs.frame import Dialog, DialogButton, margin, place
from twentyone.window.dialogs.parts import ReadingBox, label, leave_unread
from twentyone.window.dialogs.style import em
from twentyone.window.pictures.preview.editor import DeckEditor
from twentyone.window.pictures.preview.order_chooser import OrderChooser
from twentyone.window.widgets.job import JobBar

ROOMY = QSize(1280, 880)


class PreviewPage(Dialog):
    def __init__(self, parent: QWidget, save: Callable[[], None]) -> None:
        super().__init__(parent, "Use my card pictures", width_in_ems=40)
        self.editor, self.chooser = DeckEditor(self), OrderChooser()
        self.headline, self.news = label(wording.INVITATION), label(kind="quiet")
        self.notes = ReadingBox("What was assumed", lines=4)
        self.notes.setFixedHeight(self.notes.minimumHeight())  # so that the cards never move
        self.folder = DialogButton("Choose a &folder…", autoDefault=False)
        self.folder.setAccessibleDescription(wording.INVITATION)
        self.zip = DialogButton("Choose a &zip file…", autoDefault=False)
        self.progress = JobBar()
        self.side = QWidget()
        self._lay_out()
        self.tidy = self.add_other("&Save as a tidy folder…", save)
        self.cancel = self.add_cancel()
        self.use = self.add_primary("&Use these cards")
        chooser, editor = self.chooser, self.editor
        stops = [self.notes, chooser.grouping, chooser.ranks, chooser.suits, chooser.first]
        stops += [chooser.spelled, editor.grid, editor.reach, editor.tray, self.use, self.tidy]
        stops += [self.folder, self.zip, self.cancel]
        for one, following in pairwise(stops):
            self.setTabOrder(one, following)
        editor.grid.currentRowChanged.connect(self._keep_the_card_in_view)
        editor.grid.focused.connect(self._keep_the_card_in_view)
        chooser.changed.connect(lambda: self.scroller.ensureWidgetVisible(self.focusWidget(), 0, 8))
        self.show_preview(False)

    def show_preview(self, is_shown: bool) -> None:
        """Shows or hides the cards. Without them, the dialog only asks for a folder."""
        was_shown = self.side.isVisible()
        for widget in (self.notes, self.editor.grid, self.side, self.news, self.tidy, self.use):
            widget.setVisible(is_shown)
        if not is_shown:
            self.chooser.hide()
            self.fit()
        elif not was_shown:
            # Always there, or its coming and going would resize the cards, and so on for ever.
            self.scroller.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
            self.ensurePolished()
            place(self, ROOMY * max(1, em() / 16))
            self.side.setFixedWidth(min(self.width() // 3, max(self.width() // 4, 12 * em())))
            self._make_room_for_the_cards()

    def _lay_out(self) -> None:
        for each in (self.headline, self.news):
            leave_unread(each)
        self._heading, self._top = self._page.findChildren(QLabel)[0], QHBoxLayout()
        self._top.addWidget(self._heading, 1)
        self.body.insertLayout(0, self._top)
        for widget in (self.headline, self.notes, self.chooser, self.editor.grid):
            self.body.addWidget(widget)
        below = QHBoxLayout()
        below.addWidget(self.folder)
        below.addWidget(self.zip)
        below.addStretch()
        self.body.addLayout(below)
        self.body.addStretch(1)
        self.foot.insertWidget(0, self.news)
        self.foot.insertWidget(0, self.progress)
        self.foot.setContentsMargins(margin(), 0, margin(), 14)
        # The pictures to choose from stay in view while the cards scroll.
        side = QVBoxLayout(self.side)
        side.setContentsMargins(8, 12, margin(), 10)
        for part in (self.editor.title, self.editor.reach, self.editor.tray):
            side.addWidget(part)
        halves = QHBoxLayout()
        halves.addWidget(self.scroller, 1)
        halves.addWidget(self.side)
        self.column.addLayout(halves, 1)
        self.scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for area in (self.scroller, self.editor.tray):
            _hide_when_idle(area.verticalScrollBar())

    def _make_room_for_the_cards(self) -> None:
        self.folder.setText("Other &folder…")
        self.zip.setText("&Zip file…")
        is_low = self.height() < 32 * em()
        self._heading.setVisible(not is_low)  # the title bar says the same
        if not is_low and self.width() > 60 * em():
            self._top.addWidget(self.folder)
            self._top.addWidget(self.zip)

    def _keep_the_card_in_view(self) -> None:
        grid = self.editor.grid
        # Not on a press, or the cards would slide away from under the pointer.
        is_press = QApplication.mouseButtons() != Qt.MouseButton.NoButton and not grid.is_dragging
        if grid.currentItem() and not is_press:
            tile = grid.visualItemRect(grid.currentItem())
            middle = grid.viewport().mapTo(self._page, tile.center())
            self.scroller.ensureVisible(0, middle.y(), 0, tile.height() * 2 // 3)


def _hide_when_idle(bar: QScrollBar) -> None:
    """Hides the bar's handle while there is nothing to scroll. The bar keeps its room."""

    def follow() -> None:
        bar.setEnabled(bar.maximum() > 0)

    bar.setStyleSheet("QScrollBar::handle:disabled { background: transparent }")
    bar.rangeChanged.connect(follow)
    follow()
