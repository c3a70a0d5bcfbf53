"""Game > Mark work…: marks one pupil or a class, without a terminal."""

from concurrent.futures import Future
from pathlib import Path

from PySide6.QtCore import QSize, QUrl
from PySide6.QtGui import QDesktopServices, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from twentyone.app.settings.preferences import Preferences
from twentyone.app.tables import FIRST_TABLE, spec_of
from twentyone.classroom.exam import Exam, Exercise
from twentyone.classroom.export import save_csv
from twentyone.classroom.pupils import NoWorkError
from twentyone.classroom.ranking import MarkedClass
from twentyone.classroom.whole_class import mark_class
from twentyone.classroom.wording import passed_over, results_in_words
from twentyone.pages.grades import class_page
from twentyone.pages.page import save_page
from twentyone.window.dialogs import file_chooser
from twentyone.window.dialogs.frame import Dialog, DialogButton, place
from twentyone.window.dialogs.parts import DropDown, ReadingBox, Row
from twentyone.window.dialogs.style import em
from twentyone.window.system.dropping import take_paths
from twentyone.window.widgets.job import JobBar

WARNING = (
    "Marking runs the files. Like any program, they can read or delete whatever you can, "
    "so mark only work that you trust."
)
INVITATION = "Choose one pupil's file, or a class's zip file or folder. You can also drop it here."
CHOSEN = "Ready to mark:\n{paths}\n\nCheck the kind of work above, then press Mark."
CLASS_MARKED = "The work of {pupils} pupils is marked. Tab to Results to read their marks."
PAGE = "Game of 21 latest marks.html"
PAGE_OPENED = "The page to print is opening in your browser. It is saved as {page}."
NO_BROWSER = "No browser would open the page to print. It is saved as {page}."
WORK_FILES = "Pupils' work (*.py *.pyw *.ipynb *.txt *.zip);;All files (*)"
MARKS_FILES = "Marks for Excel (*.csv);;The page to print (*.html)"
HOUSE_RULES = "It is marked under your house rules."


class MarkingDialog(Dialog):
    """Marks pupils' work. It can stay open, so that a pupil can mend a file and try again."""

    def __init__(self, parent: QWidget, preferences: Preferences) -> None:
        super().__init__(parent, "Mark work", WARNING)
        self._paths: list[Path] = []
        self._marked: MarkedClass | None = None
        self._preferences, self._told = preferences, ""
        tables = preferences.tables
        self._kinds: dict[tuple[str, Exercise], str] = {
            (name, "strategy"): f"A strategy for {spec.title}" for name, spec in tables.items()
        }
        self._kinds[FIRST_TABLE.name, "game"] = "A pupil's own game"
        self.kind, self.progress = DropDown(self._kinds), JobBar()
        self.results = ReadingBox("Results", lines=5)
        self.file = DialogButton("Choose a &file or zip…", autoDefault=False)
        self.folder = DialogButton("Choose a f&older…", autoDefault=False)
        choosers = QHBoxLayout()
        choosers.addWidget(self.file)
        choosers.addWidget(self.folder)
        choosers.addStretch()
        self.body.addLayout(choosers)
        self.body.addLayout(Row("&Kind of work", HOUSE_RULES, self.kind))
        self.kind.setAccessibleName("Kind of work")  # without the mark of the Alt key
        self.body.addWidget(self.results, 1)
        self.foot.insertWidget(0, self.progress)
        self.page = self.add_other("Open the &page", self._open_page)
        self.save = self.add_other("&Save for Excel…", self._save)
        self.cancel, self.mark = self.add_cancel(), self.add_primary("&Mark")
        self.mark.setAccessibleName("Mark")  # or Orca says "Mark again" before the result
        self.file.clicked.connect(self._ask_for_file)
        self.folder.clicked.connect(self._ask_for_folder)
        self.progress.valueChanged.connect(self._show_progress)
        self.progress.ended.connect(self._catch_up)
        self.setAcceptDrops(True)
        self.results.setPlainText(INVITATION)
        self._catch_up()
        self.file.setFocus()
        place(self, QSize(48 * em(), 40 * em()))

    def choose(self, paths: list[Path]) -> None:
        """Takes the work to mark. Nothing is run until Mark is pressed."""
        if paths and self.progress.stop():
            self._paths, self._marked = paths, None
            self._tell(CHOSEN.format(paths="\n".join(map(str, paths))))
            self.mark.setFocus()

    def accept(self) -> None:
        """Starts the marking. The Mark button calls this."""
        if not self.progress.job:
            table, exercise = list(self._kinds)[self.kind.currentIndex()]
            spec = self._preferences.tables[table]
            exam = Exam(spec.rules(**self._preferences.house_rules(spec)), exercise)
            paths = list(map(str, self._paths))
            self.progress.start(lambda job: mark_class(paths, exam, job.report), self._show_marks)
            self._tell("Marking…")

    def reject(self) -> None:
        """Cancels the marking or, if there is none, closes."""
        if not self.progress.job:
            super().reject()
        elif self.progress.stop():
            self._marked = None
            self._tell("The marking was cancelled.")

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        take_paths(event)

    def dropEvent(self, event: QDropEvent) -> None:
        self.choose(take_paths(event))

    def _ask_for_file(self) -> None:
        if path := file_chooser.ask_for_file(self, "Choose the work to mark", WORK_FILES):
            self.choose([path])

    def _ask_for_folder(self) -> None:
        if path := file_chooser.ask_for_folder(self, "Choose the folder of the class's work"):
            self.choose([path])

    def _show_progress(self, done: int) -> None:
        if done > 0:
            self.results.setPlainText(f"Marking… {done} of {self.progress.maximum()} done.")

    def _show_marks(self, outcome: Future[MarkedClass]) -> None:
        was_marked, self._marked = self._marked, None
        try:
            self._marked = outcome.result()
        except (NoWorkError, OSError) as error:
            self._tell(str(error))
            return
        lines, rules = results_in_words(self._marked), self._marked.exam.rules
        if self._marked.passed_over:
            lines.append(passed_over(self._marked.passed_over))
        lines += ["", f"House rules: {'. '.join(spec_of(rules).in_brief(rules))}."]
        pupils = len(self._marked.marks)
        self._tell("\n".join(lines), CLASS_MARKED.format(pupils=pupils) if pupils > 1 else "")
        # A pupil who is mending a file doesn't want a new browser tab for every try.
        if not (was_marked and pupils == 1):
            self._open_page()

    def _open_page(self) -> None:
        page = file_chooser.documents() / PAGE  # some browsers may not open a hidden folder
        if self._write(page):
            has_opened = QDesktopServices.openUrl(QUrl.fromLocalFile(page))
            self._add((PAGE_OPENED if has_opened else NO_BROWSER).format(page=page))

    def _save(self) -> None:
        work = self._paths[0]
        suggestion = work.parent / f"{work.stem} marks.csv"
        path = file_chooser.ask_where_to_save(self, "Save the marks", MARKS_FILES, suggestion)
        if path and self._write(path):
            self._add(f"Saved as {path}.")

    def _write(self, path: Path) -> bool:
        assert self._marked
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            if path.suffix.lower() == ".html":
                save_page(path, class_page(self._marked))
            else:
                save_csv(path, self._marked)
        except OSError as error:
            self._add(f"Can't save {path}: {error.strerror or error}")
            return False
        return True

    def _tell(self, text: str, aloud: str = "") -> None:
        self._told = text
        self.results.setPlainText(text)
        self.speech.say(*(aloud or text).splitlines()[:4])
        self._catch_up()

    def _add(self, sentence: str) -> None:
        """Puts a piece of news above the marks, in place of the last one."""
        self.results.setPlainText(f"{sentence}\n\n{self._told}")
        self.speech.say(sentence)

    def _catch_up(self) -> None:
        is_busy = self.progress.job is not None
        self.mark.setEnabled(bool(self._paths))
        self.mark.setText("&Mark again" if self._marked else "&Mark")
        self.cancel.setText("Cancel" if is_busy else "Close")
        for button in (self.page, self.save):
            button.setEnabled(self._marked is not None and not is_busy)
