"""Every card that was found, each above its name."""

from collections.abc import Mapping
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon, QImage, QPainter, QPixmap, QResizeEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from twentyone.app.pictures.found import Found
from twentyone.app.pictures.wording import shown
from twentyone.rules.cards import PACK, RANKS, Card
from twentyone.window import theme
from twentyone.window.pictures.decoding import FIT, resized
from twentyone.window.pictures.painting import card_image

CARDS = (*PACK, None)
SMALLEST_CELL, LARGEST_CELL = 66, 120
GAP = 10


class CardGrid(QListWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Preview of the cards")
        self.setViewMode(QListWidget.ViewMode.IconMode)
        self.setMovement(QListWidget.Movement.Static)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        # Always there, or its coming and going would resize the cells, and so on for ever.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setStyleSheet(
            f"QListView {{ background: {theme.FELT_DARK.name()}; color: {theme.CREAM.name()} }}"
            "QListView::item { padding: 3px 0 0 0; border-radius: 5px }"
            "QListView::item:selected "
            f"{{ background: {theme.GOLD.name()}; color: {theme.INK.name()} }}"
        )
        font = self.font()
        font.setPointSizeF(font.pointSizeF() * 1.2)  # to tell ♠ from ♣ at a glance
        self.setFont(font)
        self.addItems([""] * len(CARDS))

    def show_deck(self, found: Found, pictures: Mapping[Path, QImage]) -> None:
        sources = found.sources()
        for row, card in enumerate(CARDS):
            source = sources.get(card)
            shared = found.serves_four_suits and card is not None
            width = round((LARGEST_CELL - GAP) * self.devicePixelRatioF())
            if source and found.numbered:
                # Our own index would always match the name, and make any order look right.
                image = _bare(pictures[source], width)
            else:
                image = card_image(card, width, pictures[source] if source else None, shared=shared)
            file = shown(source.relative_to(found.root).as_posix()) if source else None
            _fill(self.item(row), card, image, file)

    def description(self) -> str:
        """Of the chosen card, such as `Ace of spades: AS.png`."""
        item = self.currentItem()
        return str(item.data(Qt.ItemDataRole.AccessibleTextRole) or "") if item else ""

    def resizeEvent(self, event: QResizeEvent) -> None:
        # A suit to a row where there is room; otherwise as many as fit.
        room = self.viewport().width() - 2
        columns = max(1, min(len(RANKS), room // SMALLEST_CELL))
        cell = room // columns
        width = min(cell, LARGEST_CELL) - GAP
        self.setIconSize(QSize(width, round(width * 1.4)))
        self.setGridSize(QSize(cell, self.iconSize().height() + self.fontMetrics().height() + GAP))
        super().resizeEvent(event)


def _fill(item: QListWidgetItem, card: Card | None, image: QImage, file: str | None) -> None:
    name = card.name.capitalize() if card else "Back"
    item.setText(str(card) if card and file else name if file else "missing")
    item.setData(
        Qt.ItemDataRole.AccessibleTextRole,
        f"{name}: {file or 'missing, so the built-in one stands in'}",
    )
    pixmap = QPixmap.fromImage(image if file else _faded(image))
    icon = QIcon(pixmap)
    icon.addPixmap(pixmap, QIcon.Mode.Selected)  # or Qt would tint it
    item.setIcon(icon)


def _bare(picture: QImage, width: int) -> QImage:
    size = QSize(width, round(width * 1.4))
    fitted = resized(picture, picture.size().scaled(size, FIT))
    image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        painter.drawImage(image.rect().center() - fitted.rect().center(), fitted)
    return image


def _faded(image: QImage) -> QImage:
    faded = image.copy()
    faded.fill(Qt.GlobalColor.transparent)
    with QPainter(faded) as painter:
        painter.setOpacity(0.45)
        painter.drawImage(0, 0, image)
    return faded
