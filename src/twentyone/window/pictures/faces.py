"""The stored pictures, as cards for the table. They are decoded off the window's thread."""

import os
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QImage

from twentyone.app.pictures import PicturesError, Unreadable
from twentyone.app.pictures.index import DAMAGED, Index, read_index, store_folder
from twentyone.rules.cards import Card

if TYPE_CHECKING:
    from twentyone.window.pictures.loader import PictureLoader

POLL_MS = 15


class CardFaces(QObject):
    changed = Signal()
    """What `picture` gave before is out of date, or there is a new `problem`."""

    def __init__(self) -> None:
        super().__init__()
        self.problem: str | None = None
        """A sentence to show once."""
        self._index: Index | None = None
        self._loader: PictureLoader[Path] | None = None
        self._awaited: set[Path] = set()
        self._timer = QTimer(self, interval=POLL_MS)
        self._timer.timeout.connect(self._poll)
        self._open()

    @property
    def is_custom(self) -> bool:
        return self._index is not None

    def reload(self) -> None:
        """Call this after the stored pictures have been changed."""
        self._open()
        self.changed.emit()

    def picture(self, card: Card | None, width: int, four_colours: bool = False) -> QImage | None:
        """The card (None is the back), or None while the built-in one must stand in."""
        if not self._has_store:
            return None
        # A seam: most players have no pictures of their own.
        from twentyone.window.pictures import loader, mounting

        if self._loader is None:
            self._loader = loader.load_stored(self._index)
            self._timer.start()
        if not (self._index and card in self._index.files):
            return None
        picture = self._loader.done.get(path := self._index.path(card))
        if picture is None:
            self._loader.waiting.appendleft(path)
            self._awaited.add(path)
        if not isinstance(picture, QImage):
            return None
        return mounting.mounted(picture, card, width, self._index.is_shared(card), four_colours)

    def _open(self) -> None:
        if self._loader:
            self._loader.job.cancel()
        self._timer.stop()
        self._loader, self._awaited, self.problem = None, set(), None
        self._has_store = os.path.isdir(store_folder())  # noqa: PTH112 (never raises)
        try:
            self._index = read_index()
        except PicturesError as error:
            self._index, self.problem = None, str(error)

    def _poll(self) -> None:
        assert self._loader
        if self._loader.job.outcome.done():
            self._timer.stop()
        done = self._loader.done.copy()
        arrived = self._awaited & done.keys()
        self._awaited -= arrived
        if not self.problem and any(isinstance(each, Unreadable) for each in done.values()):
            with suppress(PicturesError):
                if read_index() != self._index:  # another game has changed the pictures
                    self.reload()
                    return
            self.problem = DAMAGED
            self.changed.emit()
        elif arrived:
            self.changed.emit()
