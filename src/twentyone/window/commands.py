"""The commands that open a dialog, and what comes of its answer."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import cached_property
from pathlib import Path
from typing import Any

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QWidget

from twentyone.app.match import USUAL_TARGET
from twentyone.app.pictures import PicturesError, store
from twentyone.app.pictures.wording import BUILT_IN_AGAIN
from twentyone.app.system.shipped import copy_examples
from twentyone.app.turn import Turn
from twentyone.app.words.dialogs import CHALLENGE, MATCH, Form, seed_form
from twentyone.app.words.help import KEYS_TITLE, RULES_TITLE
from twentyone.classroom.files import holds_programs
from twentyone.window.controls.notice import NoticeBar
from twentyone.window.dialogs import file_chooser
from twentyone.window.dialogs.help import AboutDialog, HelpPage, key_list, paragraphs
from twentyone.window.dialogs.house_rules import ask_house_rules
from twentyone.window.dialogs.manual import ManualWindow
from twentyone.window.dialogs.marking import MarkingDialog
from twentyone.window.dialogs.question import QuestionDialog
from twentyone.window.pictures.class_folder import save_class_folder
from twentyone.window.pictures.preview.dialog import choose_pictures
from twentyone.window.play.presenter import Presenter
from twentyone.window.screens import Screens
from twentyone.window.widgets.job import JobBar

EXAMPLES_FOLDER = "Game of 21 examples"


class Commands:
    """Opens each dialog of the menus, and acts on its answer."""

    def __init__(
        self, window: QWidget, presenter: Presenter, screens: Screens, notices: NoticeBar
    ) -> None:
        self._window, self._presenter = window, presenter
        self._screens, self._notices = screens, notices
        self._session = presenter.session
        self._help: HelpPage | None = None

    def play_match(self) -> None:
        match = self._session.match
        self._start(MATCH, self._session.start_match, match.target if match else USUAL_TARGET)

    def play_challenge(self) -> None:
        self._start(CHALLENGE, self._session.start_challenge)

    def use_seed(self) -> None:
        session = self._session
        form = seed_form(session.next_rules, session.preferences.casino)
        self._start(form, session.use_seed, session.seed)

    def edit_house_rules(self) -> None:
        if changes := ask_house_rules(self._window, self._session):
            turn = self._session.change_rules(changes)
            if self._screens.is_practising:
                self._screens.practise()
            else:
                self._presenter.show_change(turn)

    @cached_property
    def marking(self) -> MarkingDialog:
        return MarkingDialog(self._window, self._session.preferences)

    @cached_property
    def manual(self) -> ManualWindow:
        return ManualWindow(self._window, self._session.preferences.casino)

    def open_dropped(self, paths: list[Path]) -> None:
        """Opens dropped files: Python code is marked, and anything else is card pictures."""
        if holds_programs(paths[0]):
            self.marking.bring_up()
            self.marking.choose(paths)
        else:
            self.use_pictures(paths[0])

    def save_class_cards(self) -> None:
        def tell(outcome: Future[str]) -> None:
            bar.deleteLater()
            try:
                self._notices.add(outcome.result())
            except PicturesError as error:
                self._notices.add(str(error))

        suggestion, preferences = file_chooser.documents() / "cards", self._session.preferences
        if folder := file_chooser.ask_for_new_folder(self._window, suggestion):
            bar = JobBar(self._window)  # it is never shown, as this takes about a second
            bar.start(lambda job: save_class_folder(folder, preferences, job.report), tell)

    def copy_examples(self) -> None:
        title = "Choose where to put the examples"
        if chosen := file_chooser.ask_for_folder(self._window, title, file_chooser.documents()):
            folder = chosen if chosen.name == EXAMPLES_FOLDER else chosen / EXAMPLES_FOLDER
            try:
                self._notices.add(copy_examples(folder))
            except OSError as error:
                self._notices.add(f"Can't copy the examples to {folder}: {error.strerror}.")
            else:
                QDesktopServices.openUrl(QUrl.fromLocalFile(folder))

    def use_pictures(self, path: Path | None = None) -> None:
        if news := choose_pictures(self._window, path):
            self._load_cards(news)

    def use_built_in_cards(self) -> None:
        try:
            store.reset()
        except PicturesError as error:
            self._notices.add(str(error))
        else:
            self._load_cards(BUILT_IN_AGAIN)

    def show_rules(self) -> None:
        spec = self._session.spec
        self._show_help(
            RULES_TITLE.format(table=spec.title), paragraphs(spec.page(self._session.rules))
        )

    def show_keys(self, menu_keys: dict[str, str]) -> None:
        practising, casino = self._screens.is_practising, self._session.preferences.casino
        keys = key_list(self._session.view, menu_keys, practising, casino)
        self._show_help(KEYS_TITLE, keys)

    def show_about(self) -> None:
        AboutDialog(self._window).ask()

    def _start(self, form: Form, start: Callable[[Any], Turn], number: int | None = None) -> None:
        dialog = QuestionDialog(self._window, form, number)
        if dialog.ask():
            self._presenter.open(start(dialog.answer))

    def _load_cards(self, news: str) -> None:
        self._presenter.table.cards.faces.reload()
        self._presenter.remark(news)

    def _show_help(self, title: str, body: str) -> None:
        self._help = self._help or HelpPage(self._window)
        self._help.show_page(title, body)
