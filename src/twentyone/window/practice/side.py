"""The panel beside practice: the choices, and under them the map or the way to count."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QVBoxLayout, QWidget

from twentyone.app.practice.chart_sitting import Question
from twentyone.window.panels.chart_map import MapSheet
from twentyone.window.panels.panel import Panel, Words
from twentyone.window.panels.reader import Reader
from twentyone.window.play.presenter import Presenter
from twentyone.window.practice.choices import PlanChoices
from twentyone.window.practice.presenter import PracticePresenter
from twentyone.window.widgets import theme


class PracticePage(Panel):
    title = "What you know"

    def __init__(self, presenter: Presenter, practice: PracticePresenter) -> None:
        super().__init__(presenter)
        self._practice = practice
        self.how_to = self.add(Words(theme.GOLD, bold=True))
        self.map = self.add(MapSheet(shows_moves=False))
        self.why = self.add(Words())
        practice.changed.connect(self.refresh)

    def refresh(self) -> None:
        view = self._practice.view
        how_to, why = view.notes
        self.how_to.say(how_to)
        self.why.say(why)
        if not view.map:
            self.map.hide()
            return
        cell = view.question.cell if isinstance(view.question, Question) else None
        self.map.set(view.map, row=cell[0] if cell else next(iter(view.map.chart.rows)))
        self.map.grid.set_mark(cell)
        QTimer.singleShot(0, self, self._follow_the_mark)  # once the grid has been laid out

    def _follow_the_mark(self) -> None:
        grid = self.map.grid
        self.look_at.emit(0)  # the top stays in sight whenever both fit
        if grid.mark:
            self.look_at.emit(grid.top_of_mark(self))


class PracticeSide(QWidget):
    def __init__(
        self, presenter: Presenter, practice: PracticePresenter, focus_home: QWidget
    ) -> None:
        super().__init__()
        self.setAccessibleName("Practice panel")
        self.choices = PlanChoices(practice, focus_home)
        self.page = PracticePage(presenter, practice)
        self.reader = Reader(presenter.speech)
        self.reader.show_page(self.page)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.choices)
        column.addWidget(self.reader, 1)
