"""The preview that shows what a folder holds, and lets it be put right, before anything changes."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QWidget

from twentyone.app.pictures import PicturesError, preview_words, store, wording
from twentyone.app.pictures.arranging import Reach
from twentyone.app.pictures.export import export
from twentyone.app.pictures.orders import Choices
from twentyone.app.pictures.scan_result import ScanResult
from twentyone.rules.cards import PACK
from twentyone.window.dialogs import file_chooser
from twentyone.window.pictures.decoding import as_png
from twentyone.window.pictures.job import Job
from twentyone.window.pictures.preview.opened import Opened
from twentyone.window.pictures.preview.page import PreviewPage
from twentyone.window.system.dropping import take_path

T = TypeVar("T")

POLL_MS = 30


def choose_pictures(parent: QWidget, path: Path | None = None) -> str | None:
    """A sentence to show if the pictures changed. `path` is a folder, a zip, or a card in one."""
    dialog = PreviewDialog(parent, path)
    dialog.ask()
    return dialog.sentence


class PreviewDialog(PreviewPage):
    def __init__(self, parent: QWidget, path: Path | None = None) -> None:
        super().__init__(parent, save=self._save_tidy_folder)
        self.sentence: str | None = None
        self._opened: Opened | None = None
        self._as_read = ScanResult()
        self._is_back_chosen = False
        self._job: Job[Any] | None = None
        self._then: Callable[[Any], None] = lambda _: None
        self._timer = QTimer(self, interval=POLL_MS)
        self._timer.timeout.connect(self._poll)
        self.setAcceptDrops(True)
        self.folder.clicked.connect(lambda: self.open_path(file_chooser.ask_for_folder(self)))
        self.zip.clicked.connect(lambda: self.open_path(file_chooser.ask_for_zip(self)))
        self.chooser.changed.connect(self._read_again)
        self.board.changed.connect(self._show_change)
        self.folder.setFocus()
        self.open_path(path)

    @property
    def is_busy(self) -> bool:
        return self._job is not None

    @property
    def found(self) -> ScanResult:
        """With the changes made by hand."""
        return replace(self._as_read, deck=self.board.deck)

    def open_path(self, path: Path | None) -> None:
        if path is None or not self._stop():
            return

        def look(job: Job[Any]) -> tuple[Opened, ScanResult]:
            opened = Opened(path, job)
            return opened, opened.read(Choices(), job)

        self._tell(f"Looking in {wording.shown(path)}…")
        self._start(look, then=self._show_first_reading)

    def accept(self) -> None:
        if self._opened and self.use.isEnabled():
            sources = self._opened.source.files_of(self.board.deck)
            self._tell("Copying the pictures…")
            self._start(lambda job: store.install(sources, job.report), then=self._finish)
            self._lock(True)

    def reject(self) -> None:
        if self._stop():
            self.board.stop()
            super().reject()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        take_path(event)

    def dropEvent(self, event: QDropEvent) -> None:
        self.open_path(take_path(event))

    def _show_first_reading(self, reading: tuple[Opened, ScanResult]) -> None:
        self._opened, found = reading
        self._is_back_chosen = False
        self.show_preview(True)
        self.chooser.start_from(found)
        self.board.reach.show_value(Reach.RANK if found.serves_four_suits else Reach.CARD)
        self._show_reading(found)
        self.notes.make_room()
        self.board.grid.setCurrentRow(0)
        self.board.grid.setFocus()
        if found.needs_order:
            (self.chooser.grouping if found.is_one_run else self.chooser.suits).setFocus()
        self.scroller.verticalScrollBar().setValue(0)
        self.speech.say(self.headline.text(), *self.notes.toPlainText().splitlines())

    def _read_again(self) -> None:
        """In a new order, which undoes what was changed by hand, but for the back."""
        opened, back = self._opened, self.board.deck.get(None)
        if opened is None or not self._stop():
            return
        try:
            choices = self.chooser.choices()
        except PicturesError as error:
            self._enable_buttons(False)
            self.news.setText(str(error))
            self.speech.say(str(error))
            return
        self._is_back_chosen |= back != self._as_read.back
        choices = choices._replace(back=back if self._is_back_chosen else None)
        self._start(lambda job: opened.read(choices, job), then=self._show_new_order)

    def _show_new_order(self, found: ScanResult) -> None:
        self._show_reading(found)
        ace = preview_words.card_shows(PACK[0], found.deck.get(PACK[0]))
        self.speech.say(ace, *self.notes.toPlainText().splitlines())

    def _show_reading(self, found: ScanResult) -> None:
        assert self._opened
        self._as_read = found
        self.board.show_deck(found.deck, self._opened, self._opened.pictures(found))
        if found.first is not None and not self.chooser.first.isModified():
            self.chooser.first.setText(str(found.first))
        self.news.setText(preview_words.HOW_TO_CHANGE)
        self._show_notes()

    def _show_change(self, sentence: str) -> None:
        self._show_notes()
        self._tell(sentence)

    def _show_notes(self) -> None:
        found = self.found
        lines = [f"{wording.ORDER_NEEDED} {preview_words.CHOOSE_AN_ORDER}"] * found.needs_order
        is_changed = found.deck != self._as_read.deck
        lines += preview_words.outdated(found.assumed) if is_changed else found.assumed
        lines += wording.remarks(found)
        if not self._as_read.cards and self.board.tray.count() > 1:
            lines.append(preview_words.FILL_BY_HAND)
        self.headline.setText(wording.summary(found))
        self.notes.setPlainText("\n".join(lines) or preview_words.NOTHING_ASSUMED)
        self._enable_buttons(bool(found.deck))

    def _save_tidy_folder(self) -> None:
        assert self._opened
        source = self._opened.source
        sources, root = source.files_of(self.board.deck), source.root.absolute()
        if folder := file_chooser.ask_for_new_folder(self, root.parent / f"{root.stem} tidy"):
            self._tell("Saving the pictures…")
            self._start(
                lambda job: export(sources, folder, as_png, job.report),
                then=lambda _: self._tell(wording.exported(folder)),
            )
            self._lock(True)

    def _finish(self, _: None) -> None:
        self.sentence = wording.installed(self.found)
        self.board.stop()
        super().accept()

    def _start(self, work: Callable[[Job[T]], T], then: Callable[[T], None]) -> None:
        self._job, self._then = Job(work), then
        self._enable_buttons(False)
        self._timer.start()

    def _stop(self) -> bool:
        """False if the work in hand is past stopping."""
        if self._job and not self._job.cancel():
            return False
        self._end_job()
        return True

    def _end_job(self) -> None:
        self._job = None
        self._timer.stop()
        self.progress.hide()
        self._lock(False)
        self._enable_buttons(bool(self.board.deck))

    def _poll(self) -> None:
        job = self._job
        assert job
        if not job.outcome.done():
            done, total = job.progress
            self.progress.setRange(0, total)
            self.progress.setValue(done)
            self.progress.show()
            return
        self._end_job()
        try:
            self._then(job.outcome.result())
        except PicturesError as error:
            self._tell(str(error))

    def _lock(self, is_locked: bool) -> None:
        """While files are written, the deck must stay the one that is being written."""
        for widget in (self.chooser, self.side):
            widget.setEnabled(not is_locked)

    def _enable_buttons(self, is_enabled: bool) -> None:
        is_enabled &= not self.is_busy
        if not is_enabled and self.focusWidget() in (self.use, self.tidy):
            self.board.grid.setFocus()  # or it would move to Cancel, under a second press
        self.use.setEnabled(is_enabled)
        self.tidy.setEnabled(is_enabled)

    def _tell(self, sentence: str) -> None:
        if self._opened:
            self.news.setText(sentence)
        else:
            self.headline.setText(sentence)
            self.fit()
        self.speech.say(sentence.removesuffix("…"))
