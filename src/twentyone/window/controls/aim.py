"""Ignores a click on a button that has just taken the place of the one it was aimed at."""

from PySide6.QtCore import QEvent, QLineF, QObject, QPoint, QRect, Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QWidget

from twentyone.window.widgets.buttons import TableButton

DRIFT = 0.5
"""A pointer that has moved less than this share of a control's height is still aimed at it."""


class Aim(QObject):
    """Where a window's pointer last came to rest, and the control that stood there then."""

    missed = Signal()
    """A click was ignored, because it was meant for something else."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._control: QWidget | None = None
        self._point, self._place = QPoint(), QRect()

    @classmethod
    def of(cls, control: QWidget) -> "Aim":
        window = control.window()
        only_its_own = Qt.FindChildOption.FindDirectChildrenOnly
        return window.findChild(cls, options=only_its_own) or cls(window)

    def follow(self, control: QWidget, event: QMouseEvent) -> None:
        point = event.globalPosition().toPoint()
        moved = QLineF(self._point, point).length()
        if moved >= DRIFT * self._place.height() or not self.is_elsewhere(control):
            self._point, self._control, self._place = point, control, _place_of(control)

    def is_elsewhere(self, control: QWidget) -> bool:
        """Whether `control` has come between the pointer and what it was aimed at."""
        return control is not self._control and self._place.intersects(_place_of(control))


def _place_of(control: QWidget) -> QRect:
    return QRect(control.mapToGlobal(QPoint()), control.size())


class AimedButton(TableButton):
    """A button that, if it appears under a resting pointer, waits for the pointer to move."""

    clicked_while_disabled = Signal()

    def __init__(self, text: str, parent: QWidget) -> None:
        super().__init__(text, parent)
        self.is_asleep = False
        """To the pointer only, which may be on its way to what stood here before."""
        self.takes_double_clicks = False
        """As two clicks. For most buttons the second half of one is a slip."""
        self.setMouseTracking(True)

    @property
    def is_pointed_at(self) -> bool:
        return self.underMouse() and not self.is_in_the_way

    @property
    def is_in_the_way(self) -> bool:
        return self.is_asleep or (self.underMouse() and Aim.of(self).is_elsewhere(self))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        was_in_the_way = self.is_in_the_way
        Aim.of(self).follow(self, event)
        if was_in_the_way:
            self.update()
        super().mouseMoveEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        Aim.of(self).follow(self, event)
        if self.is_asleep or Aim.of(self).is_elsewhere(self):
            Aim.of(self).missed.emit()
        else:
            super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.takes_double_clicks:
            self.mousePressEvent(event)

    def event(self, event: QEvent) -> bool:
        is_press = event.type() == QEvent.Type.MouseButtonPress
        if is_press and isinstance(event, QMouseEvent) and not self.isEnabled():
            Aim.of(self).follow(self, event)
            if event.button() == Qt.MouseButton.LeftButton and not self.is_in_the_way:
                self.clicked_while_disabled.emit()
            return True
        return super().event(event)
