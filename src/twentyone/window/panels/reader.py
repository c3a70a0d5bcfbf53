"""Scrolls a page of the side panel, and reads it aloud line by line with the arrow keys."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPalette
from PySide6.QtWidgets import QScrollArea, QWidget

from twentyone.app.words.switches import END_OF_PANEL, TOP_OF_PANEL
from twentyone.window.controls.screen_keys import ENTER_KEYS
from twentyone.window.panels.panel import Panel
from twentyone.window.system.speech import Speech
from twentyone.window.widgets import theme

FAR = 10_000
JUMPS: dict[int, int] = {
    Qt.Key.Key_Down: 1,
    Qt.Key.Key_Up: -1,
    Qt.Key.Key_PageDown: 10,
    Qt.Key.Key_PageUp: -10,
    Qt.Key.Key_End: FAR,
    Qt.Key.Key_Home: -FAR,
}


class Reader(QScrollArea):
    def __init__(self, speech: Speech) -> None:
        super().__init__()
        self._speech = speech
        self._focus_when_read: QWidget | None = None
        self.setWidgetResizable(True)
        self.setFrameShape(QScrollArea.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleDescription("The arrow keys read it line by line.")

    def show_page(self, page: Panel) -> None:
        self._page, self._line = page, -1
        self.setWidget(page)  # which deletes the page before
        self.setAccessibleName(page.title)
        page.look_at.connect(lambda y: self.ensureVisible(0, y))
        self._marker = QWidget(page, autoFillBackground=True)
        self._marker.setPalette(QPalette(theme.GOLD, theme.GOLD))
        self._marker.hide()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        lines = self._page.lines()
        button = lines[self._line].button if 0 <= self._line < len(lines) else None
        # The player may have gone on to a button since that line was read.
        is_last_heard = self._focus_when_read is self.window().focusWidget()
        if button and is_last_heard and event.key() in (*ENTER_KEYS, Qt.Key.Key_Space):
            if not event.isAutoRepeat():
                button.click()
            return
        if event.key() not in JUMPS or not lines:
            event.ignore()  # the keys of play work from here too
            return
        before, jump = self._line, JUMPS[event.key()]
        self._line = max(0, min(before + jump, len(lines) - 1))
        line, self._focus_when_read = lines[self._line], self.window().focusWidget()
        self._mark(line.top, line.height)
        self.ensureVisible(0, line.top + line.height)
        self.ensureVisible(0, line.top)
        edge = END_OF_PANEL if jump > 0 else TOP_OF_PANEL
        self._speech.say(edge if self._line == before else line.text)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() == Qt.FocusReason.ActiveWindowFocusReason and self._line >= 0:
            self._marker.show()  # back from a dialog, at the same line
        else:
            self._line = -1
            self._mark(0, self._page.height())

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._marker.hide()

    def _mark(self, top: int, height: int) -> None:
        self._marker.setGeometry(1, top, 3, height)
        self._marker.show()
