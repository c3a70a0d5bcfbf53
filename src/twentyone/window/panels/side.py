"""Holds the open panels: side by side where the window is wide, else one above another."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QBoxLayout, QScrollArea, QWidget

from twentyone.window.game import Game
from twentyone.window.text import Style

if TYPE_CHECKING:
    from twentyone.window.panels.panel import Panel

WIDTH_IN_LETTERS = 20


class SidePanels(QScrollArea):
    close_pressed = Signal(str)

    def __init__(self, game: Game) -> None:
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

    def toggle(self, name: str) -> bool:
        """Says whether the panel is now open."""
        if name in self.panels:
            self._game.table.setFocus()
            panel = self.panels.pop(name)
            panel.hide()
            panel.deleteLater()
        else:
            panel = self.panels[name] = _build(name, self._game)
            panel.close_button.clicked.connect(lambda: self.close_pressed.emit(name))
            panel.look_at.connect(lambda y: self._scroll_to(panel, y))
            self._box.insertWidget(0, panel)  # the newest first, where it can't be missed
            self.verticalScrollBar().setValue(0)
        self.setVisible(bool(self.panels))
        self.fit(self._window_size)
        return name in self.panels

    def _scroll_to(self, panel: "Panel", y: int) -> None:
        if panel.y() == 0:  # a panel further down mustn't push the first out of sight
            self.ensureVisible(0, y)

    def fit(self, window: QSize) -> None:
        """The text grows with the window, so that a class can read it on a projector."""
        self._window_size = window
        letter = max(12, round(min(window.width() / 72, window.height() / 46)))
        column, count = letter * WIDTH_IN_LETTERS, len(self.panels)
        abreast = window.width() - count * column >= max(520, window.height() * 0.85)
        directions = QBoxLayout.Direction
        self._box.setDirection(directions.LeftToRight if abreast else directions.TopToBottom)
        self.setFixedWidth(column * count if abreast else column)
        self.setFont(Style(letter).font())


def _build(name: str, game: Game) -> "Panel":
    # Imported here because a first start opens none of them.
    from twentyone.window.panels.chart import ChartPanel
    from twentyone.window.panels.coach import CoachPanel
    from twentyone.window.panels.review import ReviewPanel

    panel = {"coach": CoachPanel, "review": ReviewPanel, "chart": ChartPanel}[name](game)
    panel.follow_the_game()
    return panel
