"""The preview that shows what a folder holds before anything changes."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QImage
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QLabel,
    QPlainTextEdit,
    QProgressBar,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from twentyone.app.pictures import PicturesError, store, wording
from twentyone.app.pictures.found import Found
from twentyone.app.pictures.survey import survey
from twentyone.window.pictures.card_grid import CardGrid
from twentyone.window.pictures.decoding import KEPT_SIZE, decode_in_full, shrunk
from twentyone.window.pictures.job import Job
from twentyone.window.pictures.order_chooser import OrderChooser

Preview = tuple[Found, dict[Path, QImage]]

ROOMY = QSize(1000, 780)
COMPACT = QSize(560, 170)
POLL_MS = 30


def choose_pictures(parent: QWidget, folder: Path | None = None) -> str | None:
    """A sentence to show if the pictures changed, else None."""
    folder = folder or _ask_for_folder(parent)
    if folder is None:
        return None
    dialog = PreviewDialog(parent, folder)
    dialog.exec()
    dialog.deleteLater()
    return dialog.sentence


def _ask_for_folder(parent: QWidget) -> Path | None:
    name = QFileDialog.getExistingDirectory(parent, "Choose the folder of card pictures")
    return Path(name) if name else None


def _look_through(folder: Path, job: Job[Preview]) -> Preview:
    pictures: dict[Path, QImage] = {}

    def measure(path: Path) -> tuple[int, int]:
        job.report()
        image = decode_in_full(path)
        pictures[path] = shrunk(image, KEPT_SIZE)
        return image.width(), image.height()

    return survey(folder, measure, heartbeat=job.report), pictures


class PreviewDialog(QDialog):
    def __init__(self, parent: QWidget | None, folder: Path) -> None:
        super().__init__(parent)
        self.setWindowTitle("Use my card pictures")
        self.sentence: str | None = None
        self._found = Found(folder)
        self._pictures: dict[Path, QImage] = {}
        self._job: Job[Any] | None = None
        self._then: Callable[[Any], None] = self._show_preview
        self._timer = QTimer(self, interval=POLL_MS)
        self._timer.timeout.connect(self._poll)
        self._make_widgets()
        self._lay_out()
        self.resize(COMPACT)
        self._open(folder)

    def accept(self) -> None:
        if self.use.isEnabled():
            sources = self._found.sources()
            job = Job[None](lambda job: store.install(sources, job.report))
            self._wait_for(job, "Copying the pictures…", then=self._finish)

    def reject(self) -> None:
        if self._job is None or self._job.cancel():
            self._timer.stop()
            super().reject()

    def _make_widgets(self) -> None:
        self.headline = _plain_label(wraps=True)
        self.progress = QProgressBar(textVisible=False)
        self.progress.setAccessibleName("Progress")
        self.progress.setFixedHeight(8)
        self.chooser = OrderChooser()
        self.chooser.changed.connect(self._redraw)
        self.grid = CardGrid()
        self.grid.currentRowChanged.connect(self._describe_card)
        self.notes = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.notes.setAccessibleName("Notes")
        self.detail = _plain_label(wraps=False)

        self.buttons = QDialogButtonBox()
        self.buttons.addButton("Cancel", self.buttons.ButtonRole.RejectRole)
        self.use = self.buttons.addButton("&Use these cards", self.buttons.ButtonRole.AcceptRole)
        self.another = self.buttons.addButton("Another &folder…", self.buttons.ButtonRole.ResetRole)
        self.use.setDefault(True)
        self.another.clicked.connect(self._open_another)
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)

    def _lay_out(self) -> None:
        column = QVBoxLayout(self)
        for widget in (self.headline, self.progress, self.chooser):
            column.addWidget(widget)
        column.addWidget(self.grid, stretch=100)
        column.addWidget(self.detail)
        column.addWidget(self.notes)
        column.addStretch(1)
        column.addWidget(self.buttons)

    def _open(self, folder: Path) -> None:
        self._found, self._pictures = Found(folder), {}
        for widget in (self.chooser, self.grid, self.detail, self.notes):
            widget.hide()
        job = Job[Preview](lambda job: _look_through(folder, job))
        self._wait_for(job, f"Looking in {wording.shown(folder)}…", then=self._show_preview)

    def _open_another(self) -> None:
        if folder := _ask_for_folder(self):
            self._open(folder)

    def _wait_for(self, job: Job[Any], sentence: str, then: Callable[[Any], None]) -> None:
        self._then = then
        self._set_job(job)
        self._tell(sentence)
        self._timer.start()

    def _set_job(self, job: Job[Any] | None) -> None:
        self._job = job
        self.progress.setVisible(job is not None)
        self.chooser.setEnabled(job is None)
        self.another.setEnabled(job is None)
        if job and self.grid.isVisible():
            self.grid.setFocus()  # or it would move to Cancel, under a second press of the key
        self.use.setEnabled(job is None and bool(self._pictures))

    def _poll(self) -> None:
        job = self._job
        if job is None:
            return
        done, total = job.progress
        self.progress.setRange(0, total)
        self.progress.setValue(done)
        if job.outcome.done():
            self._timer.stop()
            self._set_job(None)
            try:
                self._then(job.outcome.result())
            except PicturesError as error:
                self._tell(str(error))
                self.another.setFocus()

    def _show_preview(self, preview: Preview) -> None:
        self._found, self._pictures = preview
        is_numbered = bool(self._found.numbered)
        self.chooser.setVisible(is_numbered)
        self.grid.show()
        self.detail.show()
        self.grid.setCurrentRow(0)
        self._redraw()
        self.use.setEnabled(True)
        self.use.setDefault(True)
        self._grow()
        (self.chooser.grouping if is_numbered else self.grid).setFocus()
        advice = f"{wording.ORDER_NEEDED} Choose the order that puts each above its own name."
        sentence = f"{wording.summary(self._found)} {advice if is_numbered else ''}".strip()
        self._tell(sentence, also_aloud=self.notes.toPlainText())

    def _redraw(self) -> None:
        self._found = self._found.in_order(self.chooser.order)
        self.grid.show_deck(self._found, self._pictures)
        self._describe_card()
        remarks = wording.remarks(self._found)
        self.notes.setPlainText("\n".join(remarks))
        self.notes.setVisible(bool(remarks))
        lines = 3 if self._found.missing else 1
        self.notes.setFixedHeight(lines * self.notes.fontMetrics().lineSpacing() + 18)

    def _describe_card(self) -> None:
        self.detail.setText(self.grid.description())

    def _grow(self) -> None:
        room = self.screen().availableGeometry().adjusted(8, 36, -8, -8)  # for the title bar
        frame = self.geometry()
        centre = frame.center()
        frame.setSize(ROOMY.expandedTo(self.size()).boundedTo(room.size()))
        frame.moveCenter(centre)
        frame.moveLeft(max(room.left(), min(frame.left(), room.right() - frame.width())))
        frame.moveTop(max(room.top(), min(frame.top(), room.bottom() - frame.height())))
        self.setGeometry(frame)

    def _finish(self, _: None) -> None:
        self.sentence = wording.installed(self._found)
        super().accept()

    def _tell(self, sentence: str, also_aloud: str = "") -> None:
        self.headline.setText(sentence)
        spoken = f"{sentence} {also_aloud}".strip()
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, spoken))


def _plain_label(*, wraps: bool) -> QLabel:
    """A file name in it is never read as markup, and a long one never widens the dialog."""
    label = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=wraps)
    policy = label.sizePolicy()
    policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
    label.setSizePolicy(policy)
    return label
