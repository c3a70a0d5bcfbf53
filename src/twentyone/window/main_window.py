"""The window: the table, its rail and its panels, and what the menus do."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QMainWindow, QWidget

from twentyone.app import wording
from twentyone.app.session import Session
from twentyone.app.settings.schema import SMALLEST_WINDOW
from twentyone.window.desktop import prefers_motion
from twentyone.window.game import Game
from twentyone.window.menus import Menus
from twentyone.window.notice import NoticeBar
from twentyone.window.panels.side import SidePanels
from twentyone.window.table.cards import CardPainter

if TYPE_CHECKING:
    from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QResizeEvent

    from twentyone.window.dialogs import HelpPage

MOVE_KEYS = {ord(move.key): action for action, move in wording.MOVES.items()}
ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
MODIFIER_KEYS = (Qt.Key.Key_Shift, Qt.Key.Key_Control, Qt.Key.Key_Alt, Qt.Key.Key_Meta)
PLAIN_MODIFIERS = Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.KeypadModifier


class MainWindow(QMainWindow):
    """Dialogs are imported when first opened, to keep them out of the launch."""

    def __init__(self, session: Session, flags: Mapping[str, Any] | None = None) -> None:
        super().__init__()
        self._session, self._settings = session, session.settings
        start = {key: self._settings[key] for key in ("animation", "count", "panels")}
        start |= flags or {}
        self._help: HelpPage | None = None
        self._told_of_pictures = ""
        self.game = game = Game(session, self)
        game.animated = prefers_motion() if start["animation"] is None else start["animation"]
        game.table.extras.show_count = start["count"]
        self.notices = NoticeBar()
        self.side = SidePanels(game)
        self.menus = Menus(self)

        grid = QGridLayout(centre := QWidget())
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(0)
        grid.addWidget(self.notices, 0, 0, 1, 2)
        grid.addWidget(game.table, 1, 0)
        grid.addWidget(game.rail, 2, 0)
        grid.addWidget(self.side, 1, 1, 2, 1)
        grid.setRowStretch(1, 1)
        grid.setColumnStretch(0, 1)
        self.setCentralWidget(centre)
        self.setAcceptDrops(True)
        self.setMinimumSize(*SMALLEST_WINDOW)
        self._restore_size()

        game.arrived.connect(self._catch_up)
        self.side.close_pressed.connect(self.toggle_panel)
        game.sit_down()
        for name in start["panels"]:
            self.side.toggle(name)
        self._catch_up()
        game.table.setFocus()

    def notify(self, notice: str) -> None:
        self.notices.add(notice)
        self.game.announce(notice)

    def toggle_panel(self, name: str) -> None:
        opened = self.side.toggle(name)
        others = [saved for saved in self._settings["panels"] if saved != name]
        self._save({"panels": others + [name] * opened})

    def toggle_count(self) -> None:
        extras = self.game.table.extras
        extras.show_count = not extras.show_count
        self.game.table.refresh()
        self.game.announce(wording.shoe(self.game.table.playback.shown, extras.show_count))
        self._save({"count": extras.show_count})

    def toggle_animation(self) -> None:
        self.game.skip_playback()
        self.game.animated = not self.game.animated
        self._save({"animation": self.game.animated})

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
        self._catch_up()

    def edit_house_rules(self) -> None:
        from twentyone.window.dialogs import HouseRulesDialog

        seat = self._session.seat
        dialog = HouseRulesDialog(seat.kind, seat.table.rules, self)
        if dialog.exec() and dialog.changes():
            self._session.change_rules(dialog.changes())
            self.game.rules_changed()
            self.game.remark(wording.RULES_CHANGE_NEXT_ROUND)
        dialog.deleteLater()

    def use_pictures(self, folder: Path | None = None) -> None:
        from twentyone.window.pictures.dialog import choose_pictures

        if news := choose_pictures(self, folder):
            self._load_cards(news)

    def use_built_in_cards(self) -> None:
        from twentyone.app.pictures import PicturesError, store

        try:
            store.reset()
        except PicturesError as error:
            self.notify(str(error))
        else:
            self._load_cards("The built-in cards are back.")

    def show_rules(self) -> None:
        from twentyone.window.dialogs import paragraphs

        kind = self._session.seat.kind
        self._show_help(f"{kind.title} rules", paragraphs(kind.page(self._session.rules)))

    def show_keys(self) -> None:
        from twentyone.window.dialogs import key_list

        self._show_help("Keys", key_list(self._session.view, self.menus.keys))

    def show_about(self) -> None:
        from twentyone.window.dialogs import about

        self._show_help("Game of 21", about())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, game, focused = event.key(), self.game, self.focusWidget()
        if key in MODIFIER_KEYS or event.modifiers() & ~PLAIN_MODIFIERS:
            return
        repeated = event.isAutoRepeat()
        if not repeated and game.skip_playback():
            return
        betting = game.rail.open_betting
        if (betting and betting.take_key(event)) or repeated:
            return
        if key in ENTER_KEYS and isinstance(focused, QAbstractButton):
            focused.click()
        elif key in (*ENTER_KEYS, Qt.Key.Key_Space):
            game.deal()
        elif key in MOVE_KEYS:
            game.act(MOVE_KEYS[key])
        elif key == Qt.Key.Key_Escape:
            self.notices.dismiss()
            game.table.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.oldSize().isValid():
            self.game.skip_playback()
        self.game.rail.setFixedHeight(round(min(self.height() * 0.114, self.width() * 0.086)))
        self.side.fit(self.size())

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
        QTimer.singleShot(0, self, lambda: self.use_pictures(folder))

    def closeEvent(self, event: QCloseEvent) -> None:
        stretched = self.isMaximized() or self.isFullScreen()
        size = (self.normalGeometry() if stretched else self.geometry()).size()
        if size != self._first_size or self.isMaximized() != self._settings["window.maximized"]:
            size = size.expandedTo(self.minimumSize())
            shape = {
                "width": size.width(),
                "height": size.height(),
                "maximized": self.isMaximized(),
            }
            self._settings.save({f"window.{name}": value for name, value in shape.items()})

    def _restore_size(self) -> None:
        self.resize(self._settings["window.width"], self._settings["window.height"])
        self.resize(self.size().boundedTo(self.screen().availableSize()))
        self._first_size = self.size()
        if self._settings["window.maximized"]:
            self.setWindowState(Qt.WindowState.WindowMaximized)

    def _load_cards(self, news: str) -> None:
        self.game.table.cards = CardPainter()
        self.game.remark(news)
        self._catch_up()

    def _show_help(self, title: str, body: str) -> None:
        from twentyone.window.dialogs import HelpPage

        self._help = self._help or HelpPage(self)
        self._help.show_page(title, body)

    def _save(self, changes: Mapping[str, Any]) -> None:
        self._settings.save(changes)
        self._catch_up()

    def _catch_up(self) -> None:
        """Bring the title, the menus and the notices into line with the game."""
        kind, menus, table = self._session.seat.kind, self.menus, self.game.table
        self.setWindowTitle(f"Game of 21 – {kind.title}")
        menus.tables[kind.name].setChecked(True)
        menus.count.setEnabled(self._session.view.shoe is not None)
        menus.count.setChecked(table.extras.show_count)
        menus.animation.setChecked(self.game.animated)
        menus.full_screen.setChecked(self.isFullScreen())
        menus.built_in.setEnabled(table.cards.faces.is_custom or bool(table.cards.faces.problem))
        for name, action in menus.panels.items():
            action.setChecked(self.side.is_open(name))
        for notice in self._settings.take_notices():
            self.notify(notice)
        if table.cards.faces.problem not in (None, self._told_of_pictures):
            self._told_of_pictures = table.cards.faces.problem or ""
            self.notify(self._told_of_pictures)
