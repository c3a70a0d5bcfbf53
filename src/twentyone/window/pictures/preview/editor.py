"""Shows the deck and the folder's pictures, and lets a person change which is which card."""

import math
from functools import cache
from pathlib import PurePosixPath as Name

from PySide6.QtCore import QObject, QPoint, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QImage, QKeyEvent, QResizeEvent

from twentyone.app.pictures import Unreadable, shown, wording
from twentyone.app.pictures.arranging import Reach, moving_with, swapped, with_picture
from twentyone.app.pictures.scan_result import Deck
from twentyone.rules.cards import PACK, RANKS, Card
from twentyone.window.art.card import built_in_card
from twentyone.window.dialogs.parts import DropDown, label, leave_unread
from twentyone.window.pictures.loader import PictureLoader
from twentyone.window.pictures.preview.open_folder import THUMBNAIL, OpenFolder
from twentyone.window.pictures.preview.thumbnails import Thumbnail, ThumbnailList

CARDS = (*PACK, None)
REACHES = {Reach.CARD: "Change a card", Reach.RANK: "Change a rank", Reach.SUIT: "Change a suit"}
SMALLEST_CELL = 44
TRAY_CELL = 84
POLL_MS = 60


class CardGrid(ThumbnailList):
    """All the cards, each above its name. It never scrolls: the page around it does."""

    focused = Signal()

    def __init__(self) -> None:
        super().__init__("The cards")
        self.setAccessibleDescription("Press Enter to choose another picture for a card.")
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            QTimer.singleShot(0, self, self.focused.emit)  # after the page's own scrolling

    def resizeEvent(self, event: QResizeEvent) -> None:
        # A suit to a row where there is room; otherwise as many as fit.
        cell = max(SMALLEST_CELL, self.fontMetrics().horizontalAdvance("Back") + 8)
        columns = max(1, min(len(RANKS), self.viewport().width() // cell))
        self.lay_out(columns)
        rows = math.ceil(len(CARDS) / columns)
        self.setFixedHeight(rows * self.gridSize().height() + 2 * self.frameWidth() + 2)
        super().resizeEvent(event)


class SparePictures(ThumbnailList):
    """The folder's pictures, to choose from."""

    left = Signal()

    def __init__(self) -> None:
        super().__init__("Pictures to choose from")
        # Always there, or its coming and going would resize the cells, and so on for ever.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.lay_out(max(2, self.viewport().width() // TRAY_CELL))
        super().resizeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.left.emit()
        else:
            super().keyPressEvent(event)


class DeckEditor(QObject):
    """Owns the deck as it stands, and the widgets that show and change it."""

    changed = Signal(str)
    """The deck was changed by hand, or couldn't be; with a sentence that says how."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.deck: Deck = {}
        self.grid, self.tray, self.reach = CardGrid(), SparePictures(), DropDown(REACHES)
        self.title = label(kind="strong")
        self.title.setWordWrap(False)  # a second line would shift the pictures under the pointer
        leave_unread(self.title)
        self.reach.setAccessibleName("What a change moves")
        self._pictures: list[Name] = []
        self._loader: PictureLoader[Name] | None = None
        self._timer = QTimer(self, interval=POLL_MS)
        self._timer.timeout.connect(self._show_new_thumbnails)
        self.grid.currentRowChanged.connect(self._follow_the_card)
        self.grid.pressed_key.connect(self.tray.setFocus)
        self.grid.dropped.connect(self._swap)
        self.tray.pressed_key.connect(lambda: self._choose(self.tray.currentRow()))
        self.tray.tapped.connect(self._choose)
        self.tray.dropped.connect(self._drop_picture)
        self.tray.left.connect(self.grid.setFocus)
        self.grid.dragged_over.connect(self._aim)
        self.tray.dragged_over.connect(self._aim)
        self.reach.chosen.connect(self._redraw)

    def show_deck(self, deck: Deck, opened: OpenFolder, pictures: list[Name]) -> None:
        self.stop()
        self.deck, self._pictures = deck, pictures
        self._loader = PictureLoader([*deck.values(), *pictures], opened.thumbnail)
        self._timer.start()
        self._redraw()
        self.grid.setCurrentRow(max(0, self.grid.currentRow()))
        self._follow_the_card()

    def stop(self) -> None:
        self._timer.stop()
        if self._loader:
            self._loader.job.cancel()

    @property
    def is_loading(self) -> bool:
        return self._timer.isActive()

    @property
    def _card(self) -> Card | None:
        return CARDS[max(0, self.grid.currentRow())]

    @property
    def _reach(self) -> Reach:
        return list(REACHES)[self.reach.currentIndex()]

    def _show_new_thumbnails(self) -> None:
        if self._loader and self._loader.job.outcome.done():
            self._timer.stop()
        self._redraw()

    def _thumbnail(self, name: Name) -> QImage | Unreadable | None:
        return self._loader.done.get(name) if self._loader else None

    def _redraw(self) -> None:
        moving = moving_with(self._card, self._reach)
        self.grid.show_tiles([self._card_tile(card, card in moving) for card in CARDS])
        owners: dict[Name, list[Card | None]] = {}
        for card, name in self.deck.items():
            owners.setdefault(name, []).append(card)
        built_in = Thumbnail(_built_in(self._card), "Built-in", "The built-in picture")
        tiles = [self._picture_tile(name, owners.get(name, [])) for name in self._pictures]
        self.tray.show_tiles([built_in, *tiles])
        self.title.setText(wording.card_label(self._card))
        self.tray.setAccessibleName(f"Picture for the {wording.card_name(self._card)}")

    def _card_tile(self, card: Card | None, is_marked: bool) -> Thumbnail:
        name = self.deck.get(card)
        image = self._thumbnail(name) if name else _built_in(card)
        caption, spoken = str(card) if card else "Back", wording.card_shows(card, name)
        return Thumbnail(
            image if isinstance(image, QImage) else None, caption, spoken, not name, is_marked
        )

    def _picture_tile(self, name: Name, owners: list[Card | None]) -> Thumbnail:
        image, caption = self._thumbnail(name), shown(name.stem)
        if isinstance(image, Unreadable):
            return Thumbnail(None, caption, f"{shown(name)} {image}.")
        return Thumbnail(image, caption, wording.picture_serves(name, owners))

    def _follow_the_card(self) -> None:
        self._redraw()
        name = self.deck.get(self._card)
        if name in self._pictures and not (self.grid.is_dragging or self.tray.is_dragging):
            self.tray.setCurrentRow(self._pictures.index(name) + 1)
        elif self.tray.currentRow() < 0:
            self.tray.setCurrentRow(0)

    def _aim(self, point: QPoint) -> None:
        if (row := self.grid.row_at(point)) >= 0:
            self.grid.setCurrentRow(row)

    def _swap(self, row: int, point: QPoint) -> None:
        if (target := self.grid.row_at(point)) not in (-1, row):
            self.grid.setCurrentRow(target)
            self._change(swapped(self.deck, CARDS[row], CARDS[target], self._reach))

    def _drop_picture(self, row: int, point: QPoint) -> None:
        if (target := self.grid.row_at(point)) >= 0:
            self.grid.setCurrentRow(target)
            self._choose(row)

    def _choose(self, row: int) -> None:
        card, name = self._card, self._pictures[row - 1] if row > 0 else None
        if name and not isinstance(image := self._thumbnail(name), QImage):
            self.changed.emit(
                f"{shown(name)} {image}." if image else f"{shown(name)} is still being read."
            )
            return
        was_empty = card not in self.deck
        readable = [p for p in self._pictures if isinstance(self._thumbnail(p), QImage)]
        self._change(with_picture(self.deck, card, name, self._reach, readable))
        if was_empty and name:  # an empty deck is filled card after card
            later = range(self.grid.currentRow(), len(CARDS))
            gaps = (row for row in later if CARDS[row] not in self.deck)
            self.grid.setCurrentRow(next(gaps, self.grid.currentRow()))
        self.grid.setFocus()

    def _change(self, deck: Deck) -> None:
        sentence = wording.change(self.deck, deck, self._card)
        self.deck = deck
        self._follow_the_card()
        self.changed.emit(sentence)


@cache
def _built_in(card: Card | None) -> QImage:
    return built_in_card(card, THUMBNAIL.width())
