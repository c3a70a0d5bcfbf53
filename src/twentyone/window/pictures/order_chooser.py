"""The choices that say in what order 52 numbered pictures run."""

from itertools import permutations

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QGridLayout, QLabel, QWidget

from twentyone.app.pictures.orders import Order
from twentyone.rules.cards import Suit

_GROUPINGS = {"One suit at a time": True, "One rank at a time": False}
_RANK_RUNS = {
    "Ace, 2, 3 … king": "A-K",
    "2, 3 … king, ace": "2-A",
    "Ace, king … 3, 2": "A-2",
    "King … 3, 2, ace": "K-A",
}
_SUIT_RUNS = {
    ", ".join(suit.name for suit in suits).capitalize(): "".join(suits)
    for suits in permutations(sorted(Suit))
}


class OrderChooser(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setVerticalSpacing(2)
        self.grouping = self._add(0, "The files &go", list(_GROUPINGS))
        self.ranks = self._add(1, "Order of &ranks", list(_RANK_RUNS))
        self.suits = self._add(2, "Order of &suits", list(_SUIT_RUNS))
        self._grid.setColumnStretch(3, 1)

    @property
    def order(self) -> Order:
        return Order(
            _RANK_RUNS[self.ranks.currentText()],
            _SUIT_RUNS[self.suits.currentText()],
            suit_by_suit=_GROUPINGS[self.grouping.currentText()],
        )

    def _add(self, column: int, caption: str, choices: list[str]) -> QComboBox:
        box = QComboBox()
        box.addItems(choices)
        box.currentIndexChanged.connect(self.changed)
        label = QLabel(caption)
        label.setBuddy(box)
        self._grid.addWidget(label, 0, column)
        self._grid.addWidget(box, 1, column)
        return box
