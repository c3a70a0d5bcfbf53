"""The panel beside the table: a row of tabs, and one page at a time."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QHBoxLayout, QTabBar, QToolButton, QVBoxLayout, QWidget

from twentyone.app.words import switches as words
from twentyone.window.panels.chart import ChartPanel
from twentyone.window.panels.coach import CoachPanel
from twentyone.window.panels.panel import Panel, panel_size
from twentyone.window.panels.progress.page import ProgressPanel
from twentyone.window.panels.reader import Reader
from twentyone.window.play.presenter import Presenter
from twentyone.window.widgets import theme
from twentyone.window.widgets.text import Style

PAGES: dict[str, type[Panel]] = {"coach": CoachPanel, "chart": ChartPanel, "review": ProgressPanel}
TAB_STYLE = f"""
QTabBar::tab {{ color: {theme.MUTED.name()}; border-bottom: 3px solid transparent }}
QTabBar::tab {{ min-height: 33px }}
QTabBar::tab:hover {{ background: {theme.RAISED.name()} }}
QTabBar::tab:selected {{ color: {theme.GOLD.name()}; border-color: {theme.GOLD.name()} }}
QTabBar::tab:selected:focus {{ background: {theme.LINE.name()}; color: {theme.CREAM.name()} }}
"""


class SidePanel(QWidget):
    def __init__(self, presenter: Presenter) -> None:
        super().__init__()
        self._presenter = presenter
        self.page: Panel | None = None
        self.setAccessibleName("Side panel")
        self.tabs = QTabBar(drawBase=False, usesScrollButtons=False)
        self.tabs.setAccessibleName("Pages")
        self.tabs.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.tabs.setStyleSheet(TAB_STYLE)
        for page in PAGES.values():
            self.tabs.addTab(page.title)
        self.close_button = QToolButton(autoRaise=True)
        self.close_button.setText("×")
        self.close_button.setAccessibleName("Close the panel")
        self.close_button.setToolTip("Close the panel")
        self.close_button.setMinimumSize(theme.SMALLEST_TARGET, theme.SMALLEST_TARGET)
        self.reader = Reader(presenter.speech)
        top, column = QHBoxLayout(), QVBoxLayout(self)
        top.addWidget(self.tabs, 1)
        top.addWidget(self.close_button)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addLayout(top)
        column.addWidget(self.reader, 1)
        self.tabs.currentChanged.connect(self._tab_chosen)
        self.close_button.clicked.connect(lambda: presenter.choose("panels", []))

    def show_page(self, name: str | None) -> None:
        """Only the page on show exists, so the others cost the coach nothing."""
        wanted = PAGES[name] if name else None
        if wanted is (type(self.page) if self.page else None):
            return
        has_focus = self.isAncestorOf(self.window().focusWidget())
        if has_focus and not (name and self.tabs.hasFocus()):
            (self.reader if name else self._presenter.table).setFocus()
        if self.window().isVisible() and not self.tabs.hasFocus():
            news = words.panel_opened(wanted.title, has_focus) if wanted else words.PANEL_CLOSED
            self._presenter.speech.say(news)
        if self.page:
            self.page.stop_following()
        self.page = wanted(self._presenter) if wanted else None
        if name and self.page:
            self.tabs.setCurrentIndex(list(PAGES).index(name))
            self.reader.show_page(self.page)
            self.page.follow_the_game()
        self.setVisible(bool(name))

    def fit(self, window: QSize, text_scale: float) -> None:
        width, letter = panel_size(window, text_scale)
        self.setFixedWidth(width)
        # Each by itself: the tabs' style sheet stops this widget's font from passing down.
        for part in (self.reader, self.close_button):
            part.setFont(Style(letter).font())
        self.tabs.setFont(Style(min(letter, width / 17), bold=True).font())

    def _tab_chosen(self, index: int) -> None:
        name = list(PAGES)[index]
        if not isinstance(self.page, PAGES[name]):
            self._presenter.choose("panels", [name])
