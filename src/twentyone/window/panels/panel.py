"""The base class of the side panel's pages, and the parts that they are built from."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QEvent, QPoint, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import (
    QAbstractButton,
    QGridLayout,
    QLabel,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from twentyone.app.coach.opinion import BarRow
from twentyone.app.words import spoken
from twentyone.window.play.presenter import Presenter
from twentyone.window.widgets import theme
from twentyone.window.widgets.latest_result import LatestResult
from twentyone.window.widgets.text import LEFT, RIGHT, Style, TextRun, draw_line, letter_size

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


def fill_rounded(painter: QPainter, box: QRectF, colour: QColor, radius: float) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawRoundedRect(box, radius, radius)


def draw_ends(painter: QPainter, row: QRectF, left: TextRun, right: TextRun) -> None:
    """Draws a label and its figure at the two ends of a row. A long label shrinks to fit."""
    figure, style = right
    draw_line(painter, row.adjusted(0, 0, -style.width(f" {figure}"), 0), [left], LEFT)
    draw_line(painter, row, [right], RIGHT)


class SpokenLine(NamedTuple):
    """One line of a page for a screen reader, and where it is on the page."""

    text: str
    top: int
    height: int
    button: QAbstractButton | None = None
    """What Enter presses on this line."""


def _set_look(label: QLabel, colour: QColor, bold: bool) -> None:
    palette, font = QPalette(), QFont()
    palette.setColor(QPalette.ColorRole.WindowText, colour)
    font.setBold(bold)
    label.setPalette(palette)
    label.setFont(font)


class Words(QLabel):
    """Wrapped plain text that takes no room while it is empty."""

    def __init__(self, colour: QColor = theme.CREAM, bold: bool = False) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self.setMinimumWidth(1)
        _set_look(self, colour, bold)
        self.hide()

    @property
    def lines(self) -> Sequence[str]:
        return self.text().splitlines()

    def say(self, text: str) -> None:
        self.setText(text)
        self.setVisible(bool(text))


class Bar(QWidget):
    """One bar on its track. It is no QProgressBar, since a screen reader would call those out."""

    def __init__(self, row: BarRow, two_sided: bool) -> None:
        super().__init__()
        self._row, self._two_sided = row, two_sided
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)

    def paintEvent(self, event: QPaintEvent) -> None:
        track = QRectF(0, self.height() / 4, self.width(), self.height() / 2)
        zero, colour = 0.0, theme.GOLD if self._row.stands_out else theme.DIM
        if self._two_sided:
            zero, colour = self.width() / 2, theme.WIN if self._row.length > 0 else theme.LOSS
        length = self._row.length * (self.width() - zero)
        with QPainter(self) as painter:
            painter.fillRect(track, theme.RAISED)
            painter.fillRect(QRectF(zero, track.top(), length, track.height()).normalized(), colour)
            if self._two_sided:
                painter.fillRect(QRectF(zero - 1, 2, 2, self.height() - 4), theme.CREAM)


class Bars(QWidget):
    """A bar chart: each row has a name, a bar and a figure, and may have a note below."""

    def __init__(self, two_sided: bool = False) -> None:
        super().__init__()
        self._two_sided = two_sided
        self.lines: Sequence[str] = []
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setVerticalSpacing(2)
        self.hide()

    def set(self, rows: Sequence[BarRow]) -> None:
        self.hide()  # so that it is laid out once, not for each row
        for old in self.findChildren(QWidget):
            old.setParent(None)
        for index, row in enumerate(rows):
            name, figure = QLabel(row.name), QLabel(row.figure)
            name.setWordWrap(row.stands_out)  # or "Surrender (best)" would widen a narrow panel
            for label in (name, figure):
                _set_look(label, theme.GOLD if row.stands_out else theme.CREAM, row.stands_out)
            self._grid.addWidget(name, 2 * index, 0)
            self._grid.addWidget(Bar(row, self._two_sided), 2 * index, 1)
            self._grid.addWidget(figure, 2 * index, 2, Qt.AlignmentFlag.AlignRight)
            if row.note:
                _set_look(note := QLabel(row.note, wordWrap=True), theme.MUTED, bold=False)
                self._grid.addWidget(note, 2 * index + 1, 0, 1, 3)
        self.lines = [str(row) for row in rows]
        self.setVisible(bool(rows))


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
        """Shows the figure. `lines` say in words what is drawn, from top to bottom."""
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


class PartColumn(QWidget):
    """A column of parts that is shown or hidden as one."""

    def __init__(self, spacing: float = 0.55) -> None:
        """`spacing` is in letters."""
        super().__init__()
        self._spacing = spacing
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)

    def add(self, part: Part) -> Part:
        self._column.addWidget(part)
        return part

    def empty(self) -> None:
        for part in self.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly):
            part.setParent(None)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange and self.layout():
            self._column.setSpacing(round(self.fontInfo().pixelSize() * self._spacing))


class Panel(QWidget):
    """One page of the side panel. It is refreshed whenever the table has changed."""

    title = ""
    look_at = Signal(int)
    """Asks for this height in the panel to be scrolled into sight."""

    def __init__(self, presenter: Presenter) -> None:
        super().__init__()
        self.presenter, self.session = presenter, presenter.session
        self.answer = LatestResult(self, presenter.may_have_notices.emit)
        self.setAccessibleName(self.title)
        self._column = QVBoxLayout(self)
        self._column.addStretch()

    def add(self, part: Part) -> Part:
        self._column.insertWidget(self._column.count() - 1, part)
        return part

    def parts(self) -> list[Words | Bars | Figure]:
        everything = self.findChildren(QWidget)
        return [part for part in everything if isinstance(part, Words | Bars | Figure)]

    def lines(self) -> list[SpokenLine]:
        """All that the page shows, in words, from top to bottom."""
        found = []
        for part in self.parts():
            if part.isVisibleTo(self) and part.lines:
                top, each = part.mapTo(self, QPoint()).y(), part.height() / len(part.lines)
                found += [
                    SpokenLine(text, top + round(row * each), round(each))
                    for row, text in enumerate(part.lines)
                ]
        return sorted(found, key=lambda line: line.top)

    def follow_the_game(self) -> None:
        self.presenter.moving.connect(self.stand_by)
        self.presenter.arrived.connect(self._catch_up)
        if self.presenter.table.playback.step:
            self.stand_by()
        else:
            self.refresh()

    def stop_following(self) -> None:
        self.presenter.moving.disconnect(self.stand_by)
        self.presenter.arrived.disconnect(self._catch_up)
        self.stand_by()

    def _catch_up(self) -> None:
        if not self.session.in_challenge:  # the last hand's cards may arrive just as one starts
            self.refresh()

    def stand_by(self) -> None:
        """Waits while cards move, so that the page doesn't give away how they end."""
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
