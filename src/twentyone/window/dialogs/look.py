"""The choice of felt, card back and suit colours, each picked from thumbnails."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QHBoxLayout, QRadioButton, QSizePolicy, QWidget

from twentyone.app.settings.preferences import Preferences
from twentyone.app.settings.schema import BACKS, FELTS
from twentyone.window.dialogs.frame import Dialog
from twentyone.window.dialogs.parts import label
from twentyone.window.dialogs.style import em
from twentyone.window.table.thumbnails import back_thumbnail, deck_thumbnail, felt_thumbnail
from twentyone.window.widgets import theme

Thumbnail = Callable[[QSize, float], QImage]
INSET = 7


class Tile(QRadioButton):
    """A thumbnail over its name. The chosen one has a tick as well as a gold edge."""

    def __init__(self, name: str, thumbnail: Thumbnail, picture_height: int) -> None:
        super().__init__(name)
        self._thumbnail, self._picture_height = thumbnail, picture_height
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.toggled.connect(self._stop_tab)
        self._stop_tab(False)

    def sizeHint(self) -> QSize:
        return QSize(4 * em(), INSET + self._picture_height + 2 * em())

    def hitButton(self, point: QPoint) -> bool:
        return self.rect().contains(point)

    def _stop_tab(self, is_chosen: bool) -> None:
        """Tab goes from the choice in one row to the choice in the next."""
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if is_chosen else Qt.FocusPolicy.ClickFocus)

    def paintEvent(self, event: QPaintEvent) -> None:
        whole = self.rect().toRectF().adjusted(1, 1, -1, -1)
        size = QSize(max(1, self.width() - 2 * INSET), self._picture_height)
        name = QRectF(whole.left(), INSET + size.height(), whole.width(), 2 * em() - 2)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            edge = theme.GOLD if self.isChecked() or self.underMouse() else theme.LINE
            painter.setPen(QPen(theme.CREAM if self.hasFocus() else edge, 1 + self.isChecked()))
            painter.setBrush(theme.RAISED)
            painter.drawRoundedRect(whole, 9, 9)
            painter.drawImage(INSET, INSET, self._thumbnail(size, self.devicePixelRatioF()))
            painter.setPen(theme.GOLD if self.isChecked() else theme.CREAM)
            painter.drawText(name, Qt.AlignmentFlag.AlignCenter, self.text())
            if self.isChecked():
                _draw_tick(painter, whole.topRight() + QPointF(-em(), em()), em() * 0.7)


def _draw_tick(painter: QPainter, centre: QPointF, radius: float) -> None:
    painter.setPen(theme.INK)
    painter.setBrush(theme.GOLD)
    painter.drawEllipse(centre, radius, radius)
    painter.setPen(QPen(theme.INK, radius / 4.5))
    corners = ((-0.45, 0.0), (-0.12, 0.35), (0.45, -0.33))
    painter.drawPolyline([centre + QPointF(x, y) * radius for x, y in corners])


class LookDialog(Dialog):
    def __init__(self, parent: QWidget, preferences: Preferences) -> None:
        super().__init__(parent, "Felt and cards", width_in_ems=36)
        self._preferences = preferences
        self.tiles: dict[tuple[str, Any], Tile] = {}
        self._add("felt", "Felt", {name: name.title() for name in FELTS}, felt_thumbnail, 56)
        self._add("back", "Card back", {name: name.title() for name in BACKS}, back_thumbnail, 84)
        suits = {False: "Two colours", True: "Four colours"}
        self._add("four_colours", "Suits", suits, deck_thumbnail, 92)
        self.add_primary("Use this look")
        self.add_cancel()
        self.tiles["felt", preferences.felt].setFocus()

    def changes(self) -> dict[str, object]:
        return {
            preference: value
            for (preference, value), tile in self.tiles.items()
            if tile.isChecked() and value != getattr(self._preferences, preference)
        }

    def _add(
        self,
        preference: str,
        title: str,
        names: Mapping[Any, str],
        thumbnail: Callable[[Any, QSize, float], QImage],
        picture_height: int,
    ) -> None:
        group = QWidget()  # radio buttons with one parent exclude each other
        self.body.addWidget(label(title, "strong"))
        self.body.addWidget(group)
        row = QHBoxLayout(group)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(10)
        for value, name in names.items():
            tile = Tile(name, partial(thumbnail, value), picture_height)
            tile.setAccessibleName(f"{title}: {name}")
            row.addWidget(tile, 1)
            tile.setChecked(value == getattr(self._preferences, preference))
            self.tiles[preference, value] = tile


def ask_look(parent: QWidget, preferences: Preferences) -> dict[str, object]:
    dialog = LookDialog(parent, preferences)
    return dialog.changes() if dialog.ask() else {}
