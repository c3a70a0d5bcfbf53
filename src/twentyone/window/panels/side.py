"""Holds the open panels: side by side where the window is wide, else one above another."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QBoxLayout, QScrollArea, QWidget

from twentyone.window.panels.panel import Panel
from twentyone.window.presenter import Presenter
from twentyone.window.text import Style

WIDTH_IN_LETTERS = 20
SMALLEST_LETTER, NARROWEST_TABLE = 12, 400


class SidePanels(QScrollArea):
    def __init__(self, game: Presenter) -> None:
        super().__init__()
        self._game = game
        self._window_size = QSize()
        self.panels: dict[str, Panel] = {}
        self._box = QBoxLayout(QBoxLayout.Direction.TopToBottom, content := QWidget())
        self._box.setContentsMargins(0, 0, 0, 0)
        self._box.setSpacing(0)
        self.setWidget(content)
        self.setWidgetResizable(True)
        self.setFrameShape(QScrollArea.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName("Panels")
        self.hide()

    def is_open(self, name: str) -> bool:
        return name in self.panels

    def toggle(self, name: str) -> None:
        self.flip(name)
        preferences = self._game.session.preferences
        others = [saved for saved in preferences.settings["panels"] if saved != name]
        preferences.choose("panels", others + [name] * self.is_open(name))

    def flip(self, name: str) -> None:
        if name in self.panels:
            self._game.table.setFocus()
            panel = self.panels.pop(name)
            panel.hide()
            panel.deleteLater()
        else:
            panel = self.panels[name] = _build(name, self._game)
            panel.close_button.clicked.connect(lambda: self.toggle(name))
            panel.look_at.connect(lambda y: self._scroll_to(panel, y))
            self._box.insertWidget(0, panel)  # the newest first, where it can't be missed
            self.verticalScrollBar().setValue(0)
        self.setVisible(bool(self.panels))
        self.fit(self._window_size)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.setFrameStyle(QScrollArea.Shape.Box)  # the arrow keys now scroll the panels

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.setFrameStyle(QScrollArea.Shape.NoFrame)

    def _scroll_to(self, panel: Panel, y: int) -> None:
        if panel.y() == 0:  # a panel further down mustn't push the first out of sight
            self.ensureVisible(0, y)

    def fit(self, window: QSize) -> None:
        """The text grows with the window, so that a class can read it on a projector."""
        self._window_size = window
        count = max(len(self.panels), 1)
        letter = max(SMALLEST_LETTER, round(min(window.width() / 68, window.height() / 44)))
        room = window.width() - max(NARROWEST_TABLE, window.height() * 0.65)
        fitting = int(room / count / WIDTH_IN_LETTERS)
        abreast = fitting >= SMALLEST_LETTER
        letter = min(letter, fitting) if abreast else letter
        column = letter * WIDTH_IN_LETTERS
        directions = QBoxLayout.Direction
        self._box.setDirection(directions.LeftToRight if abreast else directions.TopToBottom)
        self.setFixedWidth(column * count if abreast else column)
        self.setFont(Style(letter).font())


def _build(name: str, game: Presenter) -> Panel:
    # A seam: a first start opens none of them, and needn't wait for their imports.
    from twentyone.window.panels.chart import ChartPanel
    from twentyone.window.panels.coach import CoachPanel
    from twentyone.window.panels.review import ReviewPanel

    panel = {"coach": CoachPanel, "review": ReviewPanel, "chart": ChartPanel}[name](game)
    panel.follow_the_game()
    return panel
