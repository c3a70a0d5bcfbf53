"""The window: what stands around the screen on show."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QMainWindow, QVBoxLayout, QWidget

from twentyone.app.session import Session
from twentyone.app.turn import Turn
from twentyone.window import desktop
from twentyone.window.notice import NoticeBar
from twentyone.window.placement import Placement
from twentyone.window.play_screen import PlayScreen
from twentyone.window.presenter import Presenter

if TYPE_CHECKING:
    from twentyone.window.menus import Menus

MENU_TITLES = ("&Game", "&Table", "&View", "&Help")


class MainWindow(QMainWindow):
    def __init__(self, session: Session, opening: Turn | None = None) -> None:
        super().__init__()
        self._told_of_pictures = ""
        self.game = game = Presenter(session, self)
        self.notices = NoticeBar()
        self.notices.added.connect(game.speech.say)
        self.play = PlayScreen(game)
        self._empty_menus = [self.menuBar().addMenu(title) for title in MENU_TITLES]

        column = QVBoxLayout(centre := QWidget())
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.notices)
        column.addWidget(self.play, 1)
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
        commands = Commands(self, self.game, self.notices)
        return Menus(self, self._empty_menus, self.game, self.play, commands)

    def show_notices(self) -> None:
        for notice in self.game.session.take_notices():
            self.notices.add(notice)
        problem = self.game.table.cards.faces.problem
        if problem and problem != self._told_of_pictures:
            self._told_of_pictures = problem
            self.notices.add(problem)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self.play.isAncestorOf(self.focusWidget()):
            self.play.keyPressEvent(event)  # the keys of play work wherever the focus is
        if event.key() == Qt.Key.Key_Escape and not event.isAutoRepeat():
            if self.isFullScreen() and self.notices.isHidden():
                self.menus.commands.toggle_full_screen()
            self.notices.dismiss()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.oldSize().isValid():
            self.game.skip_playback()
        self.play.fit(self.size(), self.game.text_scale)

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
        desktop.apply_text_scale(self.game.session.preferences.text_size / 100)
        self.play.fit(self.size(), self.game.text_scale)
        self.show_notices()

    def _catch_up(self) -> None:
        self.setWindowTitle(f"Game of 21 – {self.game.session.seat.spec.title}")
        self.show_notices()
