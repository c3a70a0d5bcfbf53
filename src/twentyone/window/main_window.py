"""The window: the table, its rail and its panels, and the keys that play."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QMainWindow, QWidget

from twentyone.app.session import Session
from twentyone.app.stakes import wants_bet
from twentyone.app.turn import Turn
from twentyone.app.words.moves import MOVES
from twentyone.window.feedback import FeedbackBar
from twentyone.window.notice import NoticeBar
from twentyone.window.placement import Placement
from twentyone.window.presenter import Presenter

if TYPE_CHECKING:
    from twentyone.window.menus import Menus
    from twentyone.window.panels.side import SidePanel

MENU_TITLES = ("&Game", "&Table", "&View", "&Help")
MOVE_KEYS = {ord(move.key): action for action, move in MOVES.items()}
ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
MODIFIER_KEYS = (Qt.Key.Key_Shift, Qt.Key.Key_Control, Qt.Key.Key_Alt, Qt.Key.Key_Meta)
PLAIN_MODIFIERS = Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.KeypadModifier


class MainWindow(QMainWindow):
    def __init__(self, session: Session, opening: Turn | None = None) -> None:
        super().__init__()
        self._told_of_pictures = ""
        self.game = game = Presenter(session, self)
        self.notices = NoticeBar()
        self.notices.added.connect(game.speech.say)
        self.feedback = FeedbackBar(game)
        self.side: SidePanel | None = None
        for title in MENU_TITLES:
            self.menuBar().addMenu(title)

        self._grid = grid = QGridLayout(centre := QWidget())
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(0)
        grid.addWidget(self.notices, 0, 0, 1, 2)
        grid.addWidget(self.feedback, 1, 0)
        grid.addWidget(game.table, 2, 0)
        grid.addWidget(game.rail, 3, 0)
        grid.setRowStretch(2, 1)
        grid.setColumnStretch(0, 1)
        self.setCentralWidget(centre)
        self.setAcceptDrops(True)
        self._placement = Placement(self, session.settings)

        game.arrived.connect(self._catch_up)
        game.may_have_notices.connect(self.show_notices)
        game.table.first_painted.connect(lambda: self.menus)
        game.open(opening or session.sit_down())
        game.preferences_changed.connect(self._follow_preferences)
        self._follow_preferences()
        self._catch_up()
        game.table.setFocus()

    @cached_property
    def menus(self) -> "Menus":
        """A seam: the menus, the dialogs behind them and the icon wait for the first picture."""
        from twentyone.window.art.icon import icon
        from twentyone.window.commands import Commands
        from twentyone.window.menus import Menus

        self.setWindowIcon(icon())
        return Menus(self, self.game, Commands(self, self.game, self.notices))

    def show_notices(self) -> None:
        for notice in self.game.session.take_notices():
            self.notices.add(notice)
        problem = self.game.table.cards.faces.problem
        if problem and problem != self._told_of_pictures:
            self._told_of_pictures = problem
            self.notices.add(problem)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, game, focused = event.key(), self.game, self.focusWidget()
        if key in MODIFIER_KEYS or event.modifiers() & ~PLAIN_MODIFIERS:
            return
        repeated = event.isAutoRepeat()
        skipped = not repeated and game.skip_playback()
        # A digit makes no move, and dropping one would turn a bet of 150 into 50.
        if (
            (wants_bet(game.session.view) and game.rail.betting.take_key(event))
            or repeated
            or skipped
        ):
            return
        if key in ENTER_KEYS and isinstance(focused, QAbstractButton):
            focused.click()
        elif key in (*ENTER_KEYS, Qt.Key.Key_Space):
            game.deal()
        elif key in MOVE_KEYS:
            game.act(MOVE_KEYS[key])
        elif key == Qt.Key.Key_Escape:
            if self.isFullScreen() and self.notices.isHidden():
                self.menus.commands.toggle_full_screen()
            self.notices.dismiss()
            game.table.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.oldSize().isValid():
            self.game.skip_playback()
        self.game.rail.setFixedHeight(round(min(self.height() * 0.114, self.width() * 0.086)))
        self.feedback.fit(self.size(), 1)
        if self.side:
            self.side.fit(self.size(), 1)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.setDropAction(Qt.DropAction.CopyAction)  # a move would delete the source
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        dropped = next(Path(u.toLocalFile()) for u in event.mimeData().urls() if u.isLocalFile())
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        # Later, or the file manager would stay frozen for as long as the preview is open.
        folder = dropped.parent if dropped.is_file() else dropped
        QTimer.singleShot(0, self, lambda: self.menus.commands.use_pictures(folder))

    def closeEvent(self, event: QCloseEvent) -> None:
        self._placement.save()

    def _follow_preferences(self) -> None:
        self.feedback.setVisible(self.game.session.preferences.feedback)
        page = self.game.session.preferences.panel
        if page and not self.side:
            from twentyone.window.panels.side import SidePanel  # a seam: a first start has none

            self.side = SidePanel(self.game)
            self._grid.addWidget(self.side, 1, 1, 3, 1)
            self.side.fit(self.size(), 1)
        if self.side:
            self.side.show_page(page)
        self.show_notices()

    def _catch_up(self) -> None:
        self.setWindowTitle(f"Game of 21 – {self.game.session.seat.spec.title}")
        self.show_notices()
