"""What the menus do, apart from playing."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt

from twentyone.app import wording
from twentyone.window import dialogs
from twentyone.window.table.cards import CardPainter

if TYPE_CHECKING:
    from twentyone.window.main_window import MainWindow


class Commands:
    def __init__(self, window: "MainWindow") -> None:
        self._window, self._game = window, window.game
        self._session, self._settings = window.game.session, window.game.session.settings
        self._help: dialogs.HelpPage | None = None

    def toggle_panel(self, name: str) -> None:
        opened = self._window.side.toggle(name)
        others = [saved for saved in self._settings["panels"] if saved != name]
        self._settings.save({"panels": others + [name] * opened})

    def toggle_count(self) -> None:
        table = self._game.table
        shown = table.extras.show_count = not table.extras.show_count
        table.refresh()
        self._game.announce(wording.shoe(table.playback.shown, shown))
        self._settings.save({"count": shown})

    def toggle_animation(self) -> None:
        self._game.skip_playback()
        self._game.animated = not self._game.animated
        self._settings.save({"animation": self._game.animated})

    def toggle_full_screen(self) -> None:
        self._window.setWindowState(self._window.windowState() ^ Qt.WindowState.WindowFullScreen)

    def edit_house_rules(self) -> None:
        seat = self._session.seat
        dialog = dialogs.HouseRulesDialog(seat, self._window)
        if dialog.exec() and dialog.changes():
            self._session.change_rules(dialog.changes())
            self._game.rules_changed()
            self._game.remark(wording.rules_change(self._session.view))
        dialog.deleteLater()

    def use_pictures(self, folder: Path | None = None) -> None:
        from twentyone.window.pictures.dialog import choose_pictures  # large, and seldom used

        if news := choose_pictures(self._window, folder):
            self._load_cards(news)

    def use_built_in_cards(self) -> None:
        from twentyone.app.pictures import PicturesError, store
        from twentyone.app.pictures.wording import BUILT_IN_AGAIN

        try:
            store.reset()
        except PicturesError as error:
            self._window.notify(str(error))
        else:
            self._load_cards(BUILT_IN_AGAIN)

    def show_rules(self) -> None:
        kind = self._session.seat.kind
        self._show_help(f"{kind.title} rules", dialogs.paragraphs(kind.page(self._session.rules)))

    def show_keys(self) -> None:
        self._show_help("Keys", dialogs.key_list(self._session.view, self._window.menus.keys()))

    def show_about(self) -> None:
        self._show_help("Game of 21", dialogs.about())

    def _load_cards(self, news: str) -> None:
        self._game.table.cards = CardPainter()
        self._game.remark(news)

    def _show_help(self, title: str, body: str) -> None:
        self._help = self._help or dialogs.HelpPage(self._window)
        self._help.show_page(title, body)
