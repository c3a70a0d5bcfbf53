"""What to practise, at which table and for how long: a button with a menu for each."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QMenu, QVBoxLayout, QWidget

from twentyone.app.practice.controller import Practice
from twentyone.app.practice.plan import CHOICE_NAMES
from twentyone.app.practice.view import Phase
from twentyone.window.practice.presenter import PracticePresenter
from twentyone.window.widgets import theme
from twentyone.window.widgets.buttons import ButtonRow, PageButton


class Chooser(PageButton):
    """A button with a menu. A combo box would take the H of Hit for the H of Hard hands."""

    def __init__(self, subject: str, choose: Callable[[Any], None]) -> None:
        super().__init__()
        self._subject, self._choose = subject, choose
        self._offered: object = None
        self.setMenu(QMenu(self))
        self.menu().aboutToShow.connect(self._get_ready)

    def offer(self, options: Mapping[Any, str], chosen: object) -> None:
        if self._offered == (options, chosen):
            return
        self._offered = options, chosen
        self.setText(options[chosen])
        self.setAccessibleName(f"{self._subject}: {options[chosen]}")
        menu = self.menu()
        for old in menu.actions():
            menu.removeAction(old)
            old.deleteLater()  # it may be the one that has just been chosen
        for value, label in options.items():
            action = menu.addAction(label)
            action.setCheckable(value == chosen)
            action.setChecked(value == chosen)
            action.triggered.connect(partial(self._chosen, value))

    def _get_ready(self) -> None:
        menu = self.menu()
        menu.setStyleSheet(theme.menu_style())
        ticked = next(action for action in menu.actions() if action.isCheckable())
        # Once it is open, so that the arrows start from there and a screen reader names it.
        QTimer.singleShot(0, ticked, lambda: menu.setActiveAction(ticked))

    def _chosen(self, value: object) -> None:
        self._offered = None  # choosing the ticked one again unticks it
        self._choose(value)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        size = 0.28 * self.letter
        super().draw(painter, box.adjusted(0, 0, -3 * size, 0))
        tip = QPointF(box.right() - size, box.center().y() + 0.7 * size)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.GOLD)
        corners = (tip + QPointF(side * size, -1.3 * size) for side in (-1, 1))
        painter.drawPolygon([tip, *corners])


class PlanChoices(QWidget):
    def __init__(self, practice: PracticePresenter, focus_home: QWidget) -> None:
        super().__init__()
        self._practice, self._focus_home = practice, focus_home
        self.choosers = {
            field: Chooser(name, partial(self._choose, field))
            for field, name in CHOICE_NAMES.items()
        }
        self.finish = PageButton("Finish")
        self.finish.setAccessibleDescription("Stop, and see how you did.")
        self.finish.clicked.connect(lambda: practice.call(Practice.finish))
        self.finish.clicked.connect(lambda: focus_home.setFocus())
        choosers = list(self.choosers.values())
        for chooser in choosers:
            chooser.menu().aboutToShow.connect(practice.pause)
        column = QVBoxLayout(self)
        column.setSpacing(3)
        column.addWidget(ButtonRow(*choosers[:3]))
        column.addWidget(ButtonRow(*choosers[3:], self.finish))
        practice.changed.connect(self._catch_up)

    def _choose(self, field: str, value: Any) -> None:
        self._focus_home.setFocus()  # so that Enter goes on, and doesn't open the menu again
        if field == "table":
            self._practice.move_to(value)
        else:
            self._practice.call(Practice.choose, field, value)

    def _catch_up(self) -> None:
        view, choices = self._practice.view, self._practice.view.choices
        for field, chooser in self.choosers.items():
            chooser.setVisible(field in choices)
            if field in choices:
                chooser.offer(*choices[field])
        self.finish.dim(view.phase is Phase.OVER)
