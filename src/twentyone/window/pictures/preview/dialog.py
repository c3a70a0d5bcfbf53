"""The preview that shows what a folder holds, and lets it be put right, before anything changes."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QWidget

from twentyone.app.pictures import PicturesError, shown, store, wording
from twentyone.app.pictures.arranging import Reach
from twentyone.app.pictures.export import export
from twentyone.app.pictures.orders import DeckChoices
from twentyone.app.pictures.scan_result import ScanResult
from twentyone.rules.cards import PACK
from twentyone.window.dialogs import file_chooser
from twentyone.window.dialogs.frame import Dialog
from twentyone.window.pictures.decoding import as_png
from twentyone.window.pictures.preview.open_folder import OpenFolder
from twentyone.window.pictures.preview.page import PreviewPage
from twentyone.window.system.dropping import take_paths
from twentyone.window.widgets.job import Job

T = TypeVar("T")


def choose_pictures(parent: QWidget, path: Path | None = None) -> str | None:
    """Shows the preview, and gives a sentence if the pictures changed."""
    dialog = PreviewDialog(parent, path)
    dialog.ask()
    return dialog.sentence


class PreviewDialog(PreviewPage):
    def __init__(self, parent: QWidget, path: Path | None = None) -> None:
        super().__init__(parent, save=self._save_tidy_folder)
        self.sentence: str | None = None
        self._opened: OpenFolder | None = None
        self._as_read = ScanResult()
        self._is_back_chosen = False
        self.progress.ended.connect(self._unlock)
        self.setAcceptDrops(True)
        self.folder.clicked.connect(self._ask_for_folder)
        self.zip.clicked.connect(self._ask_for_zip)
        self.chooser.changed.connect(self._read_again)
        self.editor.changed.connect(self._show_change)
        self.folder.setFocus()
        self.open_path(path)

    @property
    def is_busy(self) -> bool:
        return self.progress.job is not None

    @property
    def found(self) -> ScanResult:
        """What was found, with the changes made by hand."""
        return replace(self._as_read, deck=self.editor.deck)

    def open_path(self, path: Path | None) -> None:
        if path is None or not self._may_lose_changes() or not self.progress.stop():
            return

        def look(job: Job[Any]) -> tuple[OpenFolder, ScanResult]:
            opened = OpenFolder(path, job)
            return opened, opened.read(DeckChoices(), job)

        self._tell(f"Looking in {shown(path)}…")
        self._start(look, then=self._show_first_reading)

    def accept(self) -> None:
        if self._opened and self.use.isEnabled():
            sources = self._opened.source.files_of(self.editor.deck)
            self._tell("Copying the pictures…")
            self._start(lambda job: store.install(sources, job.report), then=self._finish)
            self._lock(True)

    def reject(self) -> None:
        if self._may_lose_changes() and self.progress.stop():
            self.editor.stop()
            super().reject()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        take_paths(event)

    def dropEvent(self, event: QDropEvent) -> None:
        if paths := take_paths(event):
            # Later, or the file manager would stay frozen while a question is asked.
            QTimer.singleShot(0, self, lambda: self.open_path(paths[0]))

    def _ask_for_folder(self) -> None:
        self.open_path(file_chooser.ask_for_folder(self, "Choose the folder of card pictures"))

    def _ask_for_zip(self) -> None:
        kinds = "Zip files (*.zip *.ZIP)"
        self.open_path(file_chooser.ask_for_file(self, "Choose the zip file", kinds))

    def _may_lose_changes(self) -> bool:
        """Asks first, if cards were changed by hand."""
        if self.editor.deck == self._as_read.deck:
            return True
        question = Dialog(self, "Throw away your changes?", wording.CHANGES_NOT_USED)
        question.add_other("&Throw them away", question.accept)
        keep = question.add_cancel()
        keep.setText("&Keep them")
        keep.setDefault(True)
        keep.setFocus()
        return question.ask()

    def _show_first_reading(self, reading: tuple[OpenFolder, ScanResult]) -> None:
        self._opened, found = reading
        self._is_back_chosen = False
        self.show_preview(True)
        self.chooser.start_from(found)
        self.editor.reach.show_value(Reach.RANK if found.serves_four_suits else Reach.CARD)
        self._show_reading(found)
        self.editor.grid.setCurrentRow(0)
        self.editor.grid.setFocus()
        if found.needs_order:
            (self.chooser.grouping if found.is_one_run else self.chooser.suits).setFocus()
        self.scroller.verticalScrollBar().setValue(0)
        self.speech.say(self.headline.text(), *self.notes.toPlainText().splitlines())

    def _read_again(self) -> None:
        """Reads the folder in a new order. That undoes the changes by hand, except the back."""
        opened, back = self._opened, self.editor.deck.get(None)
        if opened is None or not self.progress.stop():
            return
        try:
            choices = self.chooser.choices()
        except PicturesError as error:
            self._enable_buttons(False)
            self.news.setText(str(error))
            self.speech.say(str(error))
            return
        if self.found.cards != self._as_read.cards and not self._may_lose_changes():
            self.chooser.start_from(self._as_read)
            return
        self._is_back_chosen |= back != self._as_read.back
        choices = choices._replace(back=back if self._is_back_chosen else None)
        self._start(lambda job: opened.read(choices, job), then=self._show_new_order)

    def _show_new_order(self, found: ScanResult) -> None:
        self._show_reading(found)
        ace = wording.card_shows(PACK[0], found.deck.get(PACK[0]))
        self.speech.say(ace, *self.notes.toPlainText().splitlines())

    def _show_reading(self, found: ScanResult) -> None:
        assert self._opened
        self._as_read = found
        self.editor.show_deck(found.deck, self._opened, self._opened.pictures(found))
        if found.first is not None and not self.chooser.first.isModified():
            self.chooser.first.setText(str(found.first))
        self.news.setText(wording.HOW_TO_CHANGE)
        self._show_notes()

    def _show_change(self, sentence: str) -> None:
        self._show_notes()
        self._tell(sentence)

    def _show_notes(self) -> None:
        found = self.found
        lines = [f"{wording.ORDER_NEEDED} {wording.CHOOSE_AN_ORDER}"] * found.needs_order
        is_changed = found.deck != self._as_read.deck
        lines += wording.assumptions(found)
        if is_changed and found.assumed:  # a change by hand may have undone any of them
            lines[found.needs_order] = f"Before your changes: {found.assumed[0]}"
        lines += wording.remarks(found)
        if not found.cards and self.editor.tray.count() > 1:
            lines.append(wording.FILL_BY_HAND)
        self.headline.setText(wording.summary(found))
        self.notes.setPlainText("\n".join(lines) or wording.NOTHING_ASSUMED)
        self._enable_buttons(bool(found.deck))

    def _save_tidy_folder(self) -> None:
        assert self._opened
        source = self._opened.source
        sources, root = source.files_of(self.editor.deck), source.root.absolute()
        if folder := file_chooser.ask_for_new_folder(self, root.parent / f"{root.stem} tidy"):
            self._tell("Saving the pictures…")
            self._start(
                lambda job: export(sources, folder, as_png, job.report),
                then=self._tell,
            )
            self._lock(True)

    def _finish(self, _: None) -> None:
        self.sentence = wording.installed(self.found)
        self.editor.stop()
        super().accept()

    def _start(self, work: Callable[[Job[T]], T], then: Callable[[T], None]) -> None:
        def finish(outcome: Future[T]) -> None:
            try:
                then(outcome.result())
            except PicturesError as error:
                self._tell(str(error))

        self.progress.start(work, finish)
        self._enable_buttons(False)

    def _unlock(self) -> None:
        self._lock(False)
        self._enable_buttons(bool(self.editor.deck))

    def _lock(self, is_locked: bool) -> None:
        """Stops the deck from being changed while its files are written."""
        for widget in (self.chooser, self.side):
            widget.setEnabled(not is_locked)

    def _enable_buttons(self, is_enabled: bool) -> None:
        is_enabled &= not self.is_busy
        if not is_enabled and self.focusWidget() in (self.use, self.tidy):
            self.editor.grid.setFocus()  # or it would move to Cancel, under a second press
        self.use.setEnabled(is_enabled)
        self.tidy.setEnabled(is_enabled)

    def _tell(self, sentence: str) -> None:
        if self._opened:
            self.news.setText(sentence)
        else:
            self.headline.setText(sentence)
            self.fit()
        self.speech.say(sentence.removesuffix("…"))
