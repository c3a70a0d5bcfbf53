"""The choices that say how numbered pictures run, and where they start."""

from itertools import permutations

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QLineEdit, QVBoxLayout, QWidget

from twentyone.app.pictures import PicturesError
from twentyone.app.pictures.orders import CardOrder, DeckChoices, parse_order, parse_ranks
from twentyone.app.pictures.scan_result import ScanResult
from twentyone.rules.cards import Suit
from twentyone.window.dialogs.parts import DropDown, NumberField, label
from twentyone.window.dialogs.style import em

_GROUPINGS = {True: "Suit by suit", False: "Rank by rank"}
_RANK_RUNS = {
    parse_order(order).ranks: caption
    for order, caption in {
        "A-K": "Ace, 2, 3 … king",
        "2-A": "2, 3 … king, ace",
        "A-2": "Ace, king … 3, 2",
        "K-A": "King … 3, 2, ace",
        "2 3 4 5 6 7 8 9 10 A J Q K": "2 … 10, A, J, Q, K",
        "A 2 3 4 5 6 7 J Q K": "Ace … 7, J, Q, K",
        "6-A": "6, 7 … king, ace",
        "7-A": "7, 8 … king, ace",
    }.items()
} | {(): "Spelled out…"}
_SUIT_RUNS = {
    suits: ", ".join(suit.name for suit in suits).capitalize()
    for suits in permutations(sorted(Suit))
}


class OrderChooser(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.grouping, self.ranks = DropDown(_GROUPINGS), DropDown(_RANK_RUNS)
        self.suits, self.first = DropDown(_SUIT_RUNS), NumberField(None, 6)
        self.spelled = QLineEdit()
        captions: dict[QWidget, str] = {
            self.grouping: "The files &go",
            self.ranks: "Order of &ranks",
            self.suits: "Order of su&its",
            self.first: "First &number",
            self.spelled: "Ranks, in the order of the fi&les",
        }
        self._cells = {control: _captioned(control, text) for control, text in captions.items()}
        self._grid = QGridLayout(self)
        for cell in self._cells.values():
            self._grid.addWidget(cell)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSizeConstraint(QGridLayout.SizeConstraint.SetNoConstraint)
        self.setMinimumWidth(1)
        for box in (self.grouping, self.ranks, self.suits):
            box.chosen.connect(self._announce)
        for field in (self.first, self.spelled):
            field.textEdited.connect(self._announce)
        self._lay_out()

    def start_from(self, found: ScanResult) -> None:
        """Shows the choices that this deck leaves open, if any."""
        self.setVisible(found.first is not None)
        order = found.order
        self.grouping.show_value(order.suit_by_suit)
        self.ranks.show_value(order.ranks if order.ranks in _RANK_RUNS else ())
        self.spelled.setText(order.spelled_ranks)
        self.suits.setCurrentIndex(0)
        if order.suits in _SUIT_RUNS:
            self.suits.show_value(order.suits)
        self.first.setText(str(found.first))
        self.first.setModified(False)
        self._cells[self.grouping].setVisible(found.is_one_run and bool(order.suits))
        self._cells[self.suits].setVisible(order.suits in _SUIT_RUNS)
        self._lay_out()

    def choices(self) -> DeckChoices:
        """What the player has chosen. Raises PicturesError if what is typed makes no sense."""
        ranks = list(_RANK_RUNS)[self.ranks.currentIndex()] or parse_ranks(self.spelled.text())
        suits = list(_SUIT_RUNS)[self.suits.currentIndex()] if self.suits.isVisibleTo(self) else ()
        if self.first.number is None or self.first.number < 0:
            raise PicturesError("The first number must be a whole number, such as 0 or 1.")
        order = CardOrder(ranks, suits, list(_GROUPINGS)[self.grouping.currentIndex()])
        return DeckChoices(order, self.first.number if self.first.isModified() else None)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def _announce(self) -> None:
        self._lay_out()
        self.changed.emit()

    def _lay_out(self) -> None:
        """Puts the choices in one row where there is room, or else in columns."""
        *cells, spelled = self._cells.values()
        cells = [cell for cell in cells if not cell.isHidden()]
        widths = [cell.sizeHint().width() + em() for cell in cells]
        pairs = max(widths[::2]) + max(widths[1::2])
        columns = len(cells) if sum(widths) <= self.width() else 2 if pairs <= self.width() else 1
        for place, cell in enumerate(cells):
            self._grid.addWidget(cell, *divmod(place, columns))
        self._grid.addWidget(spelled, len(self._cells), 0, 1, columns + 1)
        spelled.setVisible(self.ranks.currentIndex() == len(_RANK_RUNS) - 1)
        for column in range(len(self._cells)):
            self._grid.setColumnStretch(column, int(column == columns))


def _captioned(control: QWidget, text: str) -> QWidget:
    caption = label(text, "quiet")
    caption.setWordWrap(False)
    caption.setBuddy(control)
    for widget in (caption, control):  # or Orca would read the mark of the Alt key
        widget.setAccessibleName(text.replace("&", ""))
    column = QVBoxLayout(cell := QWidget())
    column.setContentsMargins(0, 0, 0, 0)
    column.setSpacing(2)
    column.addWidget(caption)
    column.addWidget(control)
    return cell
