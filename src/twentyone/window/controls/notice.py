"""A line above the table, for news that mustn't interrupt play."""

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import QIcon, QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel, QWidget

from twentyone.window.controls import icons
from twentyone.window.controls.strip import StripButton, letter_for
from twentyone.window.widgets import theme
from twentyone.window.widgets.buttons import quiet_style
from twentyone.window.widgets.text import Style, draw_paragraph

MOST_OF_THE_WINDOW = 0.22


class NoticeLabel(QLabel):
    """A notice's words, which shrink rather than push the table out of a small window."""

    def __init__(self) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self.setMinimumWidth(1)  # a long path must not widen the window

    def heightForWidth(self, width: int) -> int:
        return min(super().heightForWidth(width), int(self.window().height() * MOST_OF_THE_WINDOW))

    def paintEvent(self, event: QPaintEvent) -> None:
        too_wide = super().minimumSizeHint().width() > self.width()
        if too_wide or super().heightForWidth(self.width()) > self.height():
            with QPainter(self) as painter:
                style = Style(self.fontInfo().pixelSize())
                draw_paragraph(painter, self.rect().toRectF(), self.text(), style)
        else:
            super().paintEvent(event)


class NoticeBar(QWidget):
    added = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._waiting: list[str] = []
        self.label = NoticeLabel()
        self.button = StripButton("", self)
        self._letter = 0.0
        self.button.clicked.connect(self.dismiss)
        self._row = QHBoxLayout(self)
        self._row.addWidget(self.label, 1)
        self._row.addWidget(self.button)
        self.hide()

    def fit(self, window: QSize, text_scale: float) -> None:
        self._letter = letter = letter_for(window, text_scale)
        tall = max(theme.SMALLEST_TARGET, round(2.4 * letter))
        self.button.setFixedHeight(tall)
        self.button.setStyleSheet(quiet_style(letter, tall))
        self.label.setFont(Style(letter).font())
        self._row.setContentsMargins(round(3 * letter), 3, 8, 3)

    def paintEvent(self, event: QPaintEvent) -> None:
        letter = self._letter
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.RAISED)
            painter.fillRect(0, 0, round(letter / 4), self.height(), theme.GOLD)
            box = QRect(round(letter), 0, round(1.4 * letter), self.height())
            icons.as_icon(icons.NEWS).paint(painter, box, state=QIcon.State.On)

    def add(self, notice: str) -> None:
        if notice not in self._waiting:
            self._waiting.append(notice)
            self.added.emit(notice)
        self._show_first()

    def dismiss(self) -> None:
        self._waiting = self._waiting[1:]
        self._show_first()

    def _show_first(self) -> None:
        more = len(self._waiting) - 1
        self.label.setText(self._waiting[0] if self._waiting else "")
        self.button.setText(f"{more} more (Esc)" if more > 0 else "Close (Esc)")
        self.setVisible(bool(self._waiting))
