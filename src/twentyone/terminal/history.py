"""Progress in the terminal: the figures of a run or of all time, and past rounds move by move."""

from twentyone.app.challenge import ChallengeResult
from twentyone.app.coach.marks import mark_move
from twentyone.app.history.entries import PlayedRound
from twentyone.app.progress import recap
from twentyone.app.progress import report as words
from twentyone.app.progress.report import Report
from twentyone.app.tables import TABLES
from twentyone.app.words import challenge as challenge_words
from twentyone.app.words import spoken
from twentyone.terminal.plain import PlainScreen

MISTAKES_LISTED = 8
CARDS_KNOWN = "From a seed or a stacked deck, so not counted."


def show_progress(screen: PlainScreen, report: Report) -> None:
    if not report.results.rounds:
        screen.say(report.why_empty)
        return
    screen.say(report.hands, "bold")
    screen.say(" ".join(report.streaks))
    screen.show_line(report)
    screen.say(report.accuracy)
    if report.unmarked:
        screen.say(report.still_to_mark)
    for label, amount in report.account.items():
        screen.say(f"  {label + ':':<25}{amount:>12}")
    for heading, rows in ((words.BY_KIND, report.by_kind), (words.BY_WEEK, report.by_week)):
        _list(screen, heading, [f"{name}: {words.share(row)}" for name, row in rows.items()])
    habits = [words.habit_in_words(habit, report.unit) for habit in report.habits]
    _list(screen, words.HABITS, habits)
    if not report.all_time:
        report = report._replace(costliest=report.costliest[:MISTAKES_LISTED])
        screen.say(report.mistakes_heading, "bold")
        for mistake in report.costliest:
            screen.say(f"  {mistake}")


def show_challenge(screen: PlainScreen, result: ChallengeResult) -> None:
    screen.say()
    screen.say(challenge_words.MISTAKES if result.mistakes else challenge_words.NO_MISTAKES, "bold")
    for number, record in result.mistakes.items():
        decision = mark_move(*record.moves[0])
        screen.say(f"  {challenge_words.mistake(number, record)}")
        screen.say(f"    {decision.reason}")
    screen.say()
    screen.say(challenge_words.share_line(result), "bold yellow")


def show_round(screen: PlainScreen, played: PlayedRound, cards_known: bool) -> None:
    record, title = played.record, TABLES[played.record.table].title
    heading = f"{recap.when(played.time)}, {title}"
    screen.say(f"{heading}: {recap.totals(record.last)}. {recap.ending(record.last)}.", "bold")
    if cards_known:
        screen.say(f"  {CARDS_KNOWN}")
    for move in record.moves:
        decision = mark_move(*move)
        screen.say(f"  {spoken([decision.situation, recap.verdict(decision), decision.remark])}")


def _list(screen: PlainScreen, heading: str, lines: list[str]) -> None:
    if lines:
        screen.say(heading, "bold")
    for line in lines:
        screen.say(f"  {line}")
