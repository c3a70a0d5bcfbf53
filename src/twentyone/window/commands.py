"""What the menus do, apart from playing."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from twentyone.app.match import USUAL_TARGET
from twentyone.app.pictures import PicturesError, store
from twentyone.app.pictures.wording import BUILT_IN_AGAIN
from twentyone.app.settings.schema import TEXT_SIZES
from twentyone.window import dialogs
from twentyone.window.notice import NoticeBar
from twentyone.window.pictures.dialog import choose_pictures
from twentyone.window.presenter import Presenter
from twentyone.window.table.cards import CardPainter


class Commands:
    def __init__(self, window: QWidget, game: Presenter, notices: NoticeBar) -> None:
        self._window, self._game, self._notices = window, game, notices
        self._session, self._preferences = game.session, game.session.preferences
        self._help: dialogs.HelpPage | None = None

    def play_match(self) -> None:
        match = self._session.seat.match
        if target := dialogs.ask_match(self._window, match.target if match else USUAL_TARGET):
            self._game.open(self._session.start_match(target))

    def leave_match(self) -> None:
        self._game.show_change(self._session.leave_match())

    def use_seed(self) -> None:
        if answer := dialogs.ask_seed(self._window, self._session):
            self._game.open(self._session.use_seed(answer.seed))

    def resize_text(self, steps: int) -> None:
        place = TEXT_SIZES.index(self._preferences.text_size) + steps
        size = TEXT_SIZES[max(0, min(place, len(TEXT_SIZES) - 1))]
        self._game.choose("text_size", size)
        self._game.speech.say(f"Text size {size}%")

    def toggle_count(self) -> None:
        self._game.show_change(self._session.toggle_count())

    def toggle_animation(self) -> None:
        self._game.skip_playback()
        self._preferences.choose("animation", not self._game.animated)

    def toggle_full_screen(self) -> None:
        self._window.setWindowState(self._window.windowState() ^ Qt.WindowState.WindowFullScreen)

    def edit_house_rules(self) -> None:
        if changes := dialogs.ask_house_rules(self._window, self._session):
            self._game.show_change(self._session.change_rules(changes))

    def use_pictures(self, folder: Path | None = None) -> None:
        if news := choose_pictures(self._window, folder):
            self._load_cards(news)

    def use_built_in_cards(self) -> None:
        try:
            store.reset()
        except PicturesError as error:
            self._notices.add(str(error))
        else:
            self._load_cards(BUILT_IN_AGAIN)

    def show_rules(self) -> None:
        spec = self._session.seat.spec
        self._show_help(f"{spec.title} rules", dialogs.paragraphs(spec.page(self._session.rules)))

    def show_keys(self, menu_keys: dict[str, str]) -> None:
        self._show_help("Keys", dialogs.key_list(self._session.view, menu_keys))

    def show_about(self) -> None:
        dialogs.show_about(self._window)

    def _load_cards(self, news: str) -> None:
        self._game.table.cards = CardPainter()
        self._game.remark(news)

    def _show_help(self, title: str, body: str) -> None:
        self._help = self._help or dialogs.HelpPage(self._window)
        self._help.show_page(title, body)
