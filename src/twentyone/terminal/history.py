"""Progress in the terminal: the figures of a run or of all time, and past rounds move by move."""

from datetime import datetime

from twentyone.app.challenge import ChallengeResult
from twentyone.app.coach.marks import mark_move
from twentyone.app.progress import page, recap
from twentyone.app.progress.report import Report
from twentyone.app.tables import TABLES
from twentyone.app.words import challenge as challenge_words
from twentyone.app.words import spoken
from twentyone.rules.record import RoundRecord
from twentyone.terminal.plain import PlainScreen

CARDS_KNOWN = "From a challenge, a deal code or a stacked deck, so not counted."


def show_progress(screen: PlainScreen, report: Report) -> None:
    if not report.results.rounds:
        screen.say(report.why_empty)
        return
    screen.say(report.hands, "bold")
    for section in page.highlights(report):
        _show_section(screen, section)
    screen.show_line(report)
    screen.say()
    screen.say(page.DETAILS, "bold yellow")
    for section in page.details(report):
        _show_section(screen, section)


def show_challenge(screen: PlainScreen, result: ChallengeResult) -> None:
    screen.say()
    screen.say(challenge_words.mistakes_heading(result), "bold")
    for row in recap.mistake_rows(result):
        screen.say(f"  {row.spoken}")
        screen.say(f"    {mark_move(*row.record.moves[0]).reason}")
    screen.say()
    screen.say(challenge_words.share_line(result), "bold yellow")


def show_round(screen: PlainScreen, record: RoundRecord, time: datetime, cards_known: bool) -> None:
    heading = f"{recap.when(time)}, {TABLES[record.table].title}"
    screen.say(f"{heading}: {recap.totals(record.last)}. {recap.ending(record.last)}.", "bold")
    if cards_known:
        screen.say(f"  {CARDS_KNOWN}")
    for move in record.moves:
        decision = mark_move(*move)
        screen.say(f"  {spoken([decision.situation, recap.verdict(decision), decision.remark])}")


def _show_section(screen: PlainScreen, section: page.Section) -> None:
    screen.say(section.heading, "bold")
    for line in (*section.lines, *section.bars):
        screen.say(f"  {line}")
