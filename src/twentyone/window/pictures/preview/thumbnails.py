"""A list of small pictures with a caption under each, which can be clicked, keyed and dragged."""

from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPoint, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QCursor, QImage, QKeyEvent, QMouseEvent, QPainter, QPen, QPixmap
from PySide6.QtWidgets import (
    QApplication,
    QListWidget,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from twentyone.window.pictures.decoding import FIT, fitted, resized
from twentyone.window.widgets import theme

PADDING = 5
CARD_SHAPE = 1.4
CHOOSING_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
CONTROL = Qt.KeyboardModifier.ControlModifier
ModelIndex = QModelIndex | QPersistentModelIndex


class Thumbnail(NamedTuple):
    image: QImage | None
    caption: str
    spoken: str
    is_stand_in: bool = False
    is_marked: bool = False


class ThumbnailList(QListWidget):
    pressed_key = Signal()
    """Enter or Space, on the current tile."""
    tapped = Signal(int)
    dropped = Signal(int, QPoint)
    """The row that was dragged, and where on the screen it was let go."""
    dragged_over = Signal(QPoint)

    def __init__(self, name: str) -> None:
        super().__init__()
        self.tiles: list[Thumbnail] = []
        self._press: tuple[int, QPoint] | None = None
        self.is_dragging = False
        self.setAccessibleName(name)
        self.setViewMode(QListWidget.ViewMode.IconMode)
        self.setMovement(QListWidget.Movement.Static)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setItemDelegate(_Painter(self))
        self.setStyleSheet(
            f"QListView {{ background: {theme.FELT_DARK.name()}; border-radius: 8px;"
            f" border: 2px solid {theme.LINE.name()}; outline: none }}"
            f"QListView:focus {{ border-color: {theme.CREAM.name()} }}"
        )

    def show_tiles(self, tiles: list[Thumbnail]) -> None:
        self.tiles = tiles
        while self.count() > len(tiles):
            self.takeItem(self.count() - 1)
        self.addItems([""] * (len(tiles) - self.count()))
        for row, tile in enumerate(tiles):
            self.item(row).setText(tile.caption)
            self.item(row).setData(Qt.ItemDataRole.AccessibleTextRole, tile.spoken)
        self.viewport().update()

    def lay_out(self, columns: int) -> None:
        width = max(1, (self.viewport().width() - 2) // columns)
        height = (width - 2 * PADDING) * CARD_SHAPE + self.fontMetrics().height() + 2 * PADDING
        self.setGridSize(QSize(width, round(height)))

    def row_at(self, on_screen: QPoint) -> int:
        """The row of the thumbnail at this point, or -1."""
        point = self.viewport().mapFromGlobal(on_screen)
        return self.indexAt(point).row() if self.viewport().visibleRegion().contains(point) else -1

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in CHOOSING_KEYS and not event.modifiers() & CONTROL:
            if not event.isAutoRepeat():
                self.pressed_key.emit()
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.globalPosition().toPoint()
        if event.button() == Qt.MouseButton.LeftButton and (row := self.row_at(point)) >= 0:
            self._press = row, point
            self.setCurrentRow(row)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Does nothing: the first click chose a picture, and a second would fill the next card."""

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._press is None:
            return
        (row, start), point = self._press, event.globalPosition().toPoint()
        if not self.is_dragging:
            self.is_dragging = (point - start).manhattanLength() > QApplication.startDragDistance()
            if self.is_dragging and (image := self.tiles[row].image):
                small = resized(image, image.size().scaled(QSize(48, 64), FIT))
                self.viewport().setCursor(QCursor(QPixmap.fromImage(small)))
        if self.is_dragging:
            self.dragged_over.emit(point)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        press, was_dragging = self._press, self.is_dragging
        self._press, self.is_dragging = None, False
        self.viewport().unsetCursor()
        if press and was_dragging:
            self.dropped.emit(press[0], event.globalPosition().toPoint())
        elif press:
            self.tapped.emit(press[0])


class _Painter(QStyledItemDelegate):
    def __init__(self, tiles: ThumbnailList) -> None:
        super().__init__(tiles)
        self._tiles = tiles

    def sizeHint(self, option: QStyleOptionViewItem, index: ModelIndex) -> QSize:
        return self._tiles.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: ModelIndex) -> None:
        tile, metrics = self._tiles.tiles[index.row()], self._tiles.fontMetrics()
        is_current = bool(option.state & QStyle.StateFlag.State_Selected)
        cell = QRectF(option.rect).adjusted(1, 1, -1, -1)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if is_current or tile.is_marked:
            painter.setPen(QPen(theme.GOLD, 1.5))
            painter.setBrush(theme.GOLD if is_current else theme.RAISED)
            painter.drawRoundedRect(cell, 6, 6)
        caption = cell.adjusted(2, cell.height() - metrics.height() - 2, -2, 0)
        painter.setFont(self._tiles.font())
        painter.setPen(theme.INK if is_current else theme.CREAM)
        text = metrics.elidedText(tile.caption, Qt.TextElideMode.ElideMiddle, int(caption.width()))
        painter.drawText(caption, Qt.AlignmentFlag.AlignCenter, text)
        box = cell.adjusted(PADDING - 1, PADDING - 1, 1 - PADDING, -caption.height() - 1)
        if tile.image is None or tile.is_stand_in:
            painter.setPen(QPen(theme.INK if is_current else theme.DIM, 1, Qt.PenStyle.DashLine))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(box, 4, 4)
        if tile.image is not None and not box.isEmpty():
            _paint_picture(painter, tile.image, box, tile.is_stand_in)
        painter.restore()


def _paint_picture(painter: QPainter, image: QImage, box: QRectF, is_faint: bool) -> None:
    """Paints it without the game's own corner, which would make a wrong picture look right."""
    pixels = fitted(image, box).toRect()
    if is_faint:
        painter.setOpacity(0.35)
    else:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(Qt.GlobalColor.white)
        painter.drawRoundedRect(pixels, 3, 3)
    painter.drawImage(pixels, resized(image, pixels.size() * painter.device().devicePixelRatioF()))
