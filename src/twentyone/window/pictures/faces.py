"""The stored pictures, as cards for the table. They are decoded off the window's thread."""

import os
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QImage

from twentyone.app.pictures import PicturesError
from twentyone.app.pictures.index import DAMAGED, Index, read_index, store_folder
from twentyone.rules.cards import Card

if TYPE_CHECKING:
    from twentyone.window.pictures.stored import StoredPictures

POLL_MS = 15


class CardFaces(QObject):
    changed = Signal()
    """What `picture` gave before is out of date, or there is a new `problem`."""

    def __init__(self) -> None:
        super().__init__()
        self.problem: str | None = None
        """A sentence to show once."""
        self._index: Index | None = None
        self._stored: StoredPictures | None = None
        self._awaited: set[Card | None] = set()
        self._timer = QTimer(self, interval=POLL_MS)
        self._timer.timeout.connect(self._poll)
        self._open()

    @property
    def is_custom(self) -> bool:
        return self._index is not None

    def reload(self) -> None:
        """For after the stored pictures have been changed."""
        self._open()
        self.changed.emit()

    def picture(self, card: Card | None, width: int, four_colours: bool = False) -> QImage | None:
        """The card (None is the back), or None while the built-in one must stand in."""
        if self._stored is None and self._has_store:
            # A seam: most players have no pictures of their own.
            from twentyone.window.pictures.stored import StoredPictures

            self._stored = StoredPictures(self._index)
            self._timer.start()
        if not (self._stored and self._index and card in self._index.files):
            return None
        if not self._stored.has_arrived(card):
            self._stored.hurry(card)
            self._awaited.add(card)
            return None
        return self._stored.card(card, width, four_colours)

    def _open(self) -> None:
        if self._stored:
            self._stored.stop()
        self._stored, self._awaited, self.problem = None, set(), None
        self._has_store = os.path.isdir(store_folder())  # noqa: PTH112 (never raises)
        try:
            self._index = read_index()
        except PicturesError as error:
            self._index, self.problem = None, str(error)

    def _poll(self) -> None:
        stored = self._stored
        if stored is None or stored.is_finished:
            self._timer.stop()
        if stored is None:
            return
        arrived = {card for card in self._awaited if stored.has_arrived(card)}
        self._awaited -= arrived
        if stored.is_damaged and not self.problem:
            if stored.is_current():
                self.problem = DAMAGED
                self.changed.emit()
            else:  # another game has swapped the pictures since we looked
                self.reload()
        elif arrived:
            self.changed.emit()
