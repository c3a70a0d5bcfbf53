"""A Report, laid out from the top of the page to the bottom."""

from PySide6.QtCore import QEvent

from twentyone.app.progress import report as words
from twentyone.app.progress.report import Report
from twentyone.app.progress.tally import RECENT_ROUNDS
from twentyone.window.panels.panel import Words
from twentyone.window.panels.progress.figures import Account, AccuracyBars, Habits, Mistakes, Tiles
from twentyone.window.panels.progress.line import Line
from twentyone.window.panels.progress.round_button import RoundButton
from twentyone.window.panels.sheet import Sheet
from twentyone.window.widgets import theme


class Heading(Words):
    """It stands nearer to what it heads than to what went before."""

    def __init__(self) -> None:
        super().__init__(theme.GOLD, bold=True)
        self.setIndent(0)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self.setContentsMargins(0, self.fontInfo().pixelSize() // 2, 0, 0)


class Summary(Sheet):
    def __init__(self) -> None:
        super().__init__()
        self.tiles, self.streaks = self.add(Tiles()), self.add(Words(theme.MUTED))
        self._line_title, self.line = self.add(Heading()), self.add(Line())
        self.account = self.add(Account())
        self.accuracy, self._unmarked = self.add(Heading()), self.add(Words(theme.MUTED))
        self.kinds = self.add(AccuracyBars())
        self._weeks_heading, self.weeks = self.add(Heading()), self.add(AccuracyBars())
        self._habits_heading, self.habits = self.add(Heading()), self.add(Habits())
        self._recent_heading, self._invitation = self.add(Heading()), self.add(Words(theme.MUTED))
        recent = self.add(Sheet(spacing=0.15))
        self.rounds = [recent.add(RoundButton()) for _ in range(RECENT_ROUNDS)]
        self._mistakes_heading, self.mistakes = self.add(Heading()), self.add(Mistakes())
        self.hide()

    def set(self, report: Report) -> None:
        self.tiles.set(report)
        self.streaks.say("\n".join(report.streaks))
        self._line_title.say(report.line_title)
        self.line.set(report)
        self.account.set(report)
        self.accuracy.say(report.accuracy)
        self._unmarked.say(report.still_to_mark)
        self.kinds.set(report.by_kind)
        self._weeks_heading.say(words.BY_WEEK if report.by_week else "")
        self.weeks.set(report.by_week)
        self._habits_heading.say(words.HABITS if report.habits else "")
        self.habits.set(report)
        self._recent_heading.say(words.RECENT if report.recent else "")
        self._invitation.say(words.CHOOSE_A_HAND if report.recent else "")
        for index, button in enumerate(self.rounds):
            if index < len(report.recent):
                button.set(report.recent[index])
            button.setVisible(index < len(report.recent))
        self._mistakes_heading.say("" if report.all_time else report.mistakes_heading)
        self.mistakes.set(report.costliest)
