"""A line above the table, for news that mustn't interrupt play."""

from PySide6.QtCore import QPointF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel, QWidget

from twentyone.window.controls import icons
from twentyone.window.controls.strip import StripButton, letter_for
from twentyone.window.widgets import theme
from twentyone.window.widgets.text import Style, draw_paragraph

MOST_OF_THE_WINDOW = 0.22


class NoticeLabel(QLabel):
    """Makes its words smaller, rather than push the table out of a small window."""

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
        self.button = StripButton("", self, icons.CLOSE)
        self.button.clicked.connect(self.dismiss)
        self._row = QHBoxLayout(self)
        self._row.addWidget(self.label, 1)
        self._row.addWidget(self.button)
        self.hide()

    def fit(self, window: QSize, text_scale: float) -> None:
        self.button.letter = letter = letter_for(window, text_scale)
        self.label.setFont(Style(letter).font())
        self._row.setContentsMargins(round(3 * letter), 3, 8, 3)
        self._show_first()

    def paintEvent(self, event: QPaintEvent) -> None:
        letter = self.button.letter
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.RAISED)
            painter.fillRect(0, 0, round(letter / 4), self.height(), theme.GOLD)
            centre = QPointF(1.65 * letter, self.height() / 2)
            icons.paint_icon(painter, icons.NEWS, centre, 1.4 * letter, theme.GOLD)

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
        if self._waiting:
            tall = max(theme.SMALLEST_TARGET, 2.4 * self.button.letter)
            self.button.setFixedSize(round(self.button.natural_width()), round(tall))
        self.setVisible(bool(self._waiting))
