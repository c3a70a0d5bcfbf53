"""One set of stored pictures, decoded in the background and mounted on cards when asked."""

from PySide6.QtGui import QImage

from twentyone.app.pictures import PicturesError, Unreadable, store
from twentyone.app.pictures.index import Index, read_index
from twentyone.rules.cards import Card
from twentyone.window.pictures.decoding import decode
from twentyone.window.pictures.job import Job
from twentyone.window.pictures.loader import Loader
from twentyone.window.pictures.mounting import mounted


class StoredPictures:
    """It decodes the whole set, so that a card is ready by the time that it is first dealt."""

    def __init__(self, index: Index | None) -> None:
        self._index = index = index or Index("", {})
        paths = [index.path(card) for card in index.files]
        self._loader = Loader(paths, lambda path: decode(path, is_stored=True).image)
        Job[None](lambda _: store.clear_litter())

    @property
    def is_finished(self) -> bool:
        return self._loader.is_finished

    @property
    def is_damaged(self) -> bool:
        return any(isinstance(each, Unreadable) for each in list(self._loader.done.values()))

    def is_current(self) -> bool:
        try:
            return read_index() == self._index
        except PicturesError:
            return False

    def has_arrived(self, card: Card | None) -> bool:
        return self._index.path(card) in self._loader.done

    def hurry(self, card: Card | None) -> None:
        self._loader.hurry(self._index.path(card))

    def stop(self) -> None:
        self._loader.stop()

    def card(self, card: Card | None, width: int, four_colours: bool) -> QImage | None:
        picture = self._loader.done[self._index.path(card)]
        if isinstance(picture, Unreadable):
            return None
        return mounted(picture, card, width, self._index.is_shared(card), four_colours)
