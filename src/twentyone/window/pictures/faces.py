"""The faces that the table shows: the stored pictures, with built-in art for the rest."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QImage

from twentyone.app.pictures import PicturesError, Unreadable
from twentyone.app.pictures.index import DAMAGED, Index, read_index
from twentyone.rules.cards import Card


class CardFaces(QObject):
    changed = Signal()
    """What `image` gave before is out of date, or there is a new `problem`."""

    def __init__(self) -> None:
        super().__init__()
        self.problem: str | None = None
        """A sentence to show once. A file that won't decode sets it when first drawn."""
        self._index: Index | None = None
        self._decoded: dict[str, QImage | None] = {}
        self._open()

    @property
    def is_custom(self) -> bool:
        return self._index is not None

    def reload(self) -> None:
        """For after the stored pictures have been changed."""
        self.problem = None
        self._open()
        self.changed.emit()

    def picture(self, card: Card | None, width: int) -> QImage | None:
        """The player's picture on a card, or None where the built-in card stands in."""
        return self.image(card, width) if self._index and card in self._index.files else None

    def image(self, card: Card | None, width: int) -> QImage:
        """The card's face, or the back for None, `width` device pixels wide."""
        from twentyone.window.pictures.painting import card_image  # not needed to open the window

        if self._index and card in self._index.files and not self._is_at_hand(self._index, card):
            self._open()  # another game may have swapped the pictures since we looked
        if self._index is None or card not in self._index.files:
            return card_image(card, width)
        picture = self._picture(self._index, card)
        return card_image(card, width, picture, shared=self._index.is_shared(card))

    def _open(self) -> None:
        try:
            index = read_index()
        except PicturesError as error:
            index, self.problem = None, str(error)
        if index != self._index:
            self._index, self._decoded = index, {}
        if index and not all(self._is_at_hand(index, card) for card in index.files):
            self.problem = DAMAGED

    def _is_at_hand(self, index: Index, card: Card | None) -> bool:
        try:
            return index.files[card] in self._decoded or index.path(card).is_file()
        except OSError:
            return False

    def _picture(self, index: Index, card: Card | None) -> QImage | None:
        from twentyone.window.pictures.decoding import decode

        name = index.files[card]
        if name not in self._decoded:
            try:
                self._decoded[name] = decode(index.path(card))
            except Unreadable:
                self._decoded[name], self.problem = None, DAMAGED
        return self._decoded[name]
