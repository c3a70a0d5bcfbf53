"""What to practise, at which table and for how long: a button with a menu for each."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QMenu, QVBoxLayout, QWidget

from twentyone.app.practice.plan import DEALINGS, DRILLS, TITLES, Topic
from twentyone.app.practice.view import Phase
from twentyone.app.tables import spec_of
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
        self.topic = self._chooser("Topic", lambda topic: practice.start(topic=topic))
        self.table = self._chooser("Table", practice.move_to)
        self.pace = self._chooser("Pace", practice.set_pace)
        self.dealing = self._chooser("Dealing", lambda dealing: practice.start(dealing=dealing))
        self.length = self._chooser("Length", lambda length: practice.start(questions=length))
        self.finish = PageButton("Finish")
        self.finish.setAccessibleDescription("Stop, and see how you did.")
        self.finish.clicked.connect(practice.finish)
        self.finish.clicked.connect(lambda: focus_home.setFocus())
        column = QVBoxLayout(self)
        column.setSpacing(3)
        column.addWidget(ButtonRow(self.topic, self.table, self.dealing))
        column.addWidget(ButtonRow(self.length, self.pace, self.finish))
        practice.changed.connect(self._catch_up)

    def _chooser(self, subject: str, choose: Callable[[Any], None]) -> Chooser:
        def choose_and_return(value: object) -> None:
            self._focus_home.setFocus()  # so that Enter goes on, and doesn't open the menu again
            choose(value)

        chooser = Chooser(subject, choose_and_return)
        chooser.menu().aboutToShow.connect(self._practice.pause)
        return chooser

    def _catch_up(self) -> None:
        view = self._practice.view
        plan = view.plan
        self.topic.offer({topic: TITLES[topic] for topic in view.topics}, plan.topic)
        tables = {name: spec.title for name, spec in self._practice.tables.items()}
        self.table.offer(tables, spec_of(view.rules).name)
        self.pace.offer(plan.paces, plan.pace)
        self.length.offer(plan.lengths, plan.questions)
        self.table.setVisible(plan.topic not in DRILLS and len(tables) > 1)
        self.dealing.offer(DEALINGS, plan.dealing)
        self.dealing.setVisible(plan.topic is Topic.RUNNING_COUNT)
        self.pace.setVisible(plan.topic is Topic.RUNNING_COUNT and not plan.times_a_deck)
        self.length.setVisible(not plan.fixed_length)
        self.finish.dim(view.phase is Phase.OVER)
