"""The panel beside the table: a row of tabs, and one page at a time."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QHBoxLayout, QToolButton, QVBoxLayout, QWidget

from twentyone.app.words import switches as words
from twentyone.window.panels.chart import ChartPanel
from twentyone.window.panels.coach import CoachPanel
from twentyone.window.panels.panel import Panel, panel_size
from twentyone.window.panels.progress.page import ProgressPanel
from twentyone.window.panels.reader import Reader
from twentyone.window.play.presenter import Presenter
from twentyone.window.widgets import theme
from twentyone.window.widgets.buttons import TableButton
from twentyone.window.widgets.text import Style

PAGES: dict[str, type[Panel]] = {"coach": CoachPanel, "chart": ChartPanel, "review": ProgressPanel}
TAB_STYLE = f"""
* {{ color: {theme.MUTED.name()}; border: none; border-bottom: 3px solid transparent }}
* {{ min-height: 33px; outline: none }}
*:hover {{ background: {theme.RAISED.name()} }}
*:checked {{ color: {theme.GOLD.name()}; border-color: {theme.GOLD.name()} }}
*:focus {{ background: {theme.LINE.name()}; color: {theme.CREAM.name()} }}
"""


class SidePanel(QWidget):
    def __init__(self, presenter: Presenter) -> None:
        super().__init__()
        self._presenter = presenter
        self.page: Panel | None = None
        self.setAccessibleName("Side panel")
        top, column = QHBoxLayout(), QVBoxLayout(self)
        # Not a QTabBar: Orca would leave the table for its tab whenever a key changed the page.
        self.tabs = {name: TableButton(page.title) for name, page in PAGES.items()}
        for name, tab in self.tabs.items():
            tab.setCheckable(True)
            tab.setAutoExclusive(True)
            tab.setStyleSheet(TAB_STYLE)
            tab.clicked.connect(lambda *_, name=name: presenter.choose("panels", [name]))
            top.addWidget(tab, 1)
        self.close_button = QToolButton(autoRaise=True)
        self.close_button.setText("×")
        self.close_button.setAccessibleName("Close the panel")
        self.close_button.setToolTip("Close the panel")
        self.close_button.setMinimumSize(theme.SMALLEST_TARGET, theme.SMALLEST_TARGET)
        self.reader = Reader(presenter.speech)
        top.addWidget(self.close_button)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addLayout(top)
        column.addWidget(self.reader, 1)
        self.close_button.clicked.connect(lambda: presenter.choose("panels", []))

    def show_page(self, name: str | None) -> None:
        """Shows this page, or hides the panel. The other pages aren't kept, so cost nothing."""
        wanted = PAGES[name] if name else None
        if wanted is (type(self.page) if self.page else None):
            return
        has_focus = self.isAncestorOf(self.window().focusWidget())
        is_on_a_tab = any(tab.hasFocus() for tab in self.tabs.values())
        if has_focus and not (name and is_on_a_tab):
            (self.reader if name else self._presenter.table).setFocus()
        if self.window().isVisible() and not is_on_a_tab:
            news = words.panel_opened(wanted.title, has_focus) if wanted else words.PANEL_CLOSED
            self._presenter.speech.say(news)
        if self.page:
            self.page.stop_following()
        self.page = wanted(self._presenter) if wanted else None
        if name and self.page:
            self.tabs[name].setChecked(True)
            self.reader.show_page(self.page)
            self.page.follow_the_game()
        self.setVisible(bool(name))

    def fit(self, window: QSize, text_scale: float) -> None:
        width, letter = panel_size(window, text_scale)
        self.setFixedWidth(width)
        # Each by itself: the tabs' style sheet stops this widget's font from passing down.
        for part in (self.reader, self.close_button):
            part.setFont(Style(letter).font())
        for tab in self.tabs.values():
            tab.setFont(Style(min(letter, width / 17), bold=True).font())
