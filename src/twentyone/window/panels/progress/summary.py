"""The columns of the Progress page: a table's figures, and a challenge's result."""

from functools import partial

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QGuiApplication

from twentyone.app.challenge import HANDS, ChallengeResult
from twentyone.app.progress import page as words
from twentyone.app.progress import recap
from twentyone.app.progress.page import Section
from twentyone.app.progress.report import Report
from twentyone.app.progress.tally import RECENT_ROUNDS
from twentyone.app.words import challenge as challenge_words
from twentyone.window.panels.panel import Bars, PartColumn, Words
from twentyone.window.panels.progress.figures import HandButton, LineChart, Tiles
from twentyone.window.system.speech import Speech
from twentyone.window.widgets import theme
from twentyone.window.widgets.buttons import PageButton


class Heading(Words):
    """A gold heading, with a gap above it."""

    def __init__(self) -> None:
        super().__init__(theme.GOLD, bold=True)
        self.setIndent(0)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self.setContentsMargins(0, self.fontInfo().pixelSize() // 2, 0, 0)


class Sections(PartColumn):
    def __init__(self) -> None:
        super().__init__(spacing=0.35)

    def set(self, sections: list[Section]) -> None:
        self.empty()
        for section in sections:
            self.add(Heading()).say(section.heading)
            for line in section.lines:
                self.add(Words()).say(line)
            self.add(Bars(section.two_sided)).set(section.bars)
        self.setVisible(bool(sections))


class HandList(PartColumn):
    """Past hands under a heading, as buttons that open them."""

    chosen = Signal(HandButton)

    def __init__(self, most: int) -> None:
        super().__init__(spacing=0.2)
        self._heading, self._invitation = self.add(Heading()), self.add(Words(theme.MUTED))
        self.buttons = [self.add(HandButton()) for _ in range(most)]
        for button in self.buttons:
            button.clicked.connect(partial(self.chosen.emit, button))

    def set(self, heading: str, rows: list[recap.HandRow]) -> None:
        self._heading.say(heading)
        self._invitation.say(words.CHOOSE_A_HAND if rows else "")
        for index, button in enumerate(self.buttons):
            if index < len(rows):
                button.set(rows[index])
            button.setVisible(index < len(rows))


class TableSummary(PartColumn):
    """A Report, from the top of the page to the bottom."""

    def __init__(self) -> None:
        super().__init__()
        self.tiles, self._highlights = self.add(Tiles()), self.add(Sections())
        self._line_title, self.line = self.add(Heading()), self.add(LineChart())
        self.details_button = self.add(PageButton(words.DETAILS))
        self._details = self.add(Sections())
        self.hands = self.add(HandList(RECENT_ROUNDS))
        self.details_button.setCheckable(True)
        self.details_button.toggled.connect(self._show_details)
        self.hide()

    def set(self, report: Report) -> None:
        self._report = report
        self.tiles.set(report)
        self._highlights.set(words.highlights(report))
        self._line_title.say(report.line_title)
        self.line.set(report)
        self._show_details(self.details_button.isChecked())
        self.hands.set(words.RECENT, [recap.recent_row(recent) for recent in report.recent])

    def _show_details(self, is_open: bool) -> None:
        self.details_button.setText(words.HIDE_DETAILS if is_open else words.DETAILS)
        self._details.set(words.details(self._report) if is_open else [])


class ChallengeSummary(PartColumn):
    def __init__(self, speech: Speech) -> None:
        super().__init__()
        self._speech = speech
        self._title, self._points = self.add(Words(theme.GOLD, bold=True)), self.add(Words())
        self.copy = self.add(PageButton(challenge_words.COPY))
        self._copied = self.add(Words(theme.MUTED))
        self.hands = self.add(HandList(HANDS))
        self.back = self.add(PageButton(challenge_words.BACK))
        self.copy.clicked.connect(self._copy)
        self.hide()

    def set(self, result: ChallengeResult) -> None:
        self._share_line = challenge_words.share_line(result)
        self._title.say(challenge_words.title(result))
        self._points.say(challenge_words.points(result))
        self._copied.say("")
        self.hands.set(challenge_words.mistakes_heading(result), recap.mistake_rows(result))

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self._share_line)
        self._copied.say(challenge_words.COPIED.format(line=self._share_line))
        self._speech.say(self._copied.text())
