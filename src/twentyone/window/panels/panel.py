"""The base class of the side panel's pages, and the parts that they are built from."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QEvent, QPoint, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QLabel, QVBoxLayout, QWidget

from twentyone.app.words import spoken
from twentyone.window.play.presenter import Presenter
from twentyone.window.widgets import theme
from twentyone.window.widgets.latest_result import LatestResult
from twentyone.window.widgets.text import Style, letter_size

WORKING = "Working it out…"
Part = TypeVar("Part", bound=QWidget)
NARROWEST_DRAWING = 40
MOST_OF_THE_WINDOW = 0.4
ROOMY, NARROWEST = 22, 13
"""The panel's width, in letters."""


def panel_size(window: QSize, text_scale: float) -> tuple[int, float]:
    """The panel's width, and the size of letter that fits it."""
    letter = letter_size(window, text_scale)
    width = int(min(letter * ROOMY, window.width() * MOST_OF_THE_WINDOW))
    return width, min(letter, width / NARROWEST)


class SpokenLine(NamedTuple):
    text: str
    top: int
    height: int


class Words(QLabel):
    """Wrapped plain text that takes no room while it is empty."""

    def __init__(self, colour: QColor = theme.CREAM, bold: bool = False) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self.setMinimumWidth(1)
        palette, font = QPalette(), QFont()
        palette.setColor(QPalette.ColorRole.WindowText, colour)
        font.setBold(bold)
        self.setPalette(palette)
        self.setFont(font)
        self.hide()

    @property
    def lines(self) -> Sequence[str]:
        return self.text().splitlines()

    def say(self, text: str) -> None:
        self.setText(text)
        self.setVisible(bool(text))


class Figure(QLabel):
    """A painted part of a panel, measured in letters so that it grows with the text.

    It is a label because screen readers pass over plain widgets.
    """

    def __init__(self) -> None:
        super().__init__()
        self._letters_high = 0.0
        self.lines: Sequence[str] = []
        self.hide()

    @property
    def letter(self) -> float:
        return self.fontInfo().pixelSize()

    def style_of(self, size: float, colour: QColor = theme.CREAM, bold: bool = False) -> Style:
        return Style(size * self.letter, colour, bold)

    def row(self, top: float, height: float) -> QRectF:
        return QRectF(0, top * self.letter, self.width(), height * self.letter)

    def present(self, letters_high: float, lines: str | Sequence[str]) -> None:
        """`lines` say in words what is drawn, from top to bottom."""
        self.lines = [lines] if isinstance(lines, str) else lines
        self._letters_high = letters_high
        self.setFixedHeight(round(letters_high * self.letter))
        self.setAccessibleName(spoken(self.lines))
        self.show()
        self.update()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self.setFixedHeight(round(self._letters_high * self.letter))

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.width() < NARROWEST_DRAWING:  # as it may be for a moment, while the window resizes
            return
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.draw(painter)

    def draw(self, painter: QPainter) -> None:
        raise NotImplementedError


class Panel(QWidget):
    """One page of the side panel. It is refreshed whenever the table has changed."""

    title = ""
    look_at = Signal(int)
    """Asks for this height in the panel to be scrolled into sight."""

    def __init__(self, game: Presenter) -> None:
        super().__init__()
        self.game, self.session = game, game.session
        self.answer = LatestResult(self, game.may_have_notices.emit)
        self.setAccessibleName(self.title)
        self._column = QVBoxLayout(self)
        self._column.addStretch()

    def add(self, part: Part) -> Part:
        self._column.insertWidget(self._column.count() - 1, part)
        return part

    def lines(self) -> list[SpokenLine]:
        """All that the page shows, in words, from top to bottom."""
        found = []
        for part in self.findChildren(QLabel):
            if isinstance(part, Words | Figure) and part.isVisibleTo(self) and part.lines:
                top, each = part.mapTo(self, QPoint()).y(), part.height() / len(part.lines)
                found += [
                    SpokenLine(text, top + round(row * each), round(each))
                    for row, text in enumerate(part.lines)
                ]
        return sorted(found, key=lambda line: line.top)

    def follow_the_game(self) -> None:
        self.game.moving.connect(self.stand_by)
        self.game.arrived.connect(self.refresh)
        if self.game.table.playback.step:
            self.stand_by()
        else:
            self.refresh()

    def stop_following(self) -> None:
        self.game.moving.disconnect(self.stand_by)
        self.game.arrived.disconnect(self.refresh)
        self.stand_by()

    def stand_by(self) -> None:
        """Cards are on their way: say nothing of them yet, and nothing more of the last ones."""
        self.answer.forget()

    def refresh(self) -> None:
        raise NotImplementedError

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange and self.layout():
            letter = self.fontInfo().pixelSize()
            self._column.setContentsMargins(letter, letter, letter, letter)
            self._column.setSpacing(round(letter * 0.55))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(0, 0, self.width(), 1, theme.LINE)
            painter.fillRect(0, 0, 1, self.height(), theme.LINE)
