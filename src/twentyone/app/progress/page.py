"""What Progress says about one table, for any front end: the highlights, then the details."""

from typing import NamedTuple

from twentyone.app.coach.opinion import BarRow
from twentyone.app.numbers import Unit, day, in_unit, signed
from twentyone.app.progress.report import Report
from twentyone.app.progress.tally import Accuracy, Habit
from twentyone.app.words.moves import MOVES

WEEKS_SHOWN, HABITS_SHOWN, MISTAKES_SHOWN = 8, 5, 8
ENOUGH_ROUNDS = 20
"""With fewer, a cost "in every 100 hands" would be a wild guess."""

TITLE, RECORD = "Progress", "Your record"
AT_TABLE = "At the {title} table"
THIS_VISIT, ALL_TIME = "This visit", "All time"
DETAILS, HIDE_DETAILS = "Details", "Hide the details"
DETAILS_ARE = {True: "The details are open, below.", False: "The details are closed."}
RECENT, CHOOSE_A_HAND = "Recent hands", "Open one to step through it with the coach."
CLEAR, DELETE, KEEP = "Clear my progress…", "Delete it", "Keep it"
CLEAR_QUESTION = (
    "Delete all your past hands, matches, challenges and practice for good? Nothing else changes."
)
CLEARED = "Your progress is cleared."
BUTTON = "{label}, button."
KINDS = {"hard": "Hard hands", "soft": "Soft hands", "pair": "Pairs", "insurance": "Insurance"}
MEANINGS = {
    "Best play": "Best play is what perfect moves win or lose on average.",
    "Counting": "Counting is the gain from betting more at a high count.",
    "Close calls": "Close calls are too near the best move to be mistakes.",
    "The rest": "The rest is the odds of the game, and luck.",
}
SOFT_AND_HARD = "A soft hand has an ace that counts 11. A hard hand has none."
HABIT = "With {hand} against {against} you chose {played} {often}. {better} is better."
INSURANCE_HABIT = "When offered insurance you chose {played} {often}. {better} is better."
OFTEN = {1: "once", 2: "twice"}
WINS, LOSSES = Unit("win", "wins"), Unit("loss", "losses")


class Section(NamedTuple):
    """A heading, with sentences and then bars under it."""

    heading: str
    lines: tuple[str, ...] = ()
    bars: tuple[BarRow, ...] = ()
    two_sided: bool = False
    """Its bars run left for a loss and right for a gain."""


def highlights(report: Report) -> list[Section]:
    """How well the player plays, and the one thing most worth changing."""
    lines = (_cost_of_mistakes(report), report.still_to_mark)
    sections = [Section(report.accuracy, tuple(filter(None, lines)))]
    if habits := _habits(report):
        sections.append(Section("What to work on", (_habit(habits[0]),)))
    return sections


def details(report: Report) -> list[Section]:
    weeks = report.marks.by_week(WEEKS_SHOWN) if report.all_time else {}
    kinds = report.marks.by_kind()
    costs = [
        f"{_habit(habit)} It cost {habit.cost:,.2f} {report.unit.many}."
        for habit in _habits(report)
    ]
    sections = [
        _account(report),
        Section(
            "Best moves by kind of hand",
            (SOFT_AND_HARD,) if {"hard", "soft"} & kinds.keys() else (),
            tuple(_accuracy_bar(KINDS[kind], row) for kind, row in kinds.items()),
        ),
        Section(
            "Best moves by week",
            bars=tuple(_accuracy_bar(f"From {day(monday)}", row) for monday, row in weeks.items()),
        ),
        Section("Habits that cost you most", tuple(costs)),
        Section("Mistakes that cost you most", tuple(map(str, report.costliest[:MISTAKES_SHOWN]))),
        Section("Wins and losses in a row", _streaks(report)),
    ]
    return [section for section in sections if section.lines or section.bars]


def _cost_of_mistakes(report: Report) -> str:
    if not report.marks.overall.moves:
        return ""
    if not report.mistakes:
        return "You have made no mistakes."
    rounds = report.results.rounds - report.unmarked
    if rounds < ENOUGH_ROUNDS:
        return "A best move wins most in the long run, even if it loses this time."
    if not (cost := round(100 * report.given_away / rounds)):
        return "Your mistakes cost almost nothing."
    return f"Your mistakes cost about {in_unit(cost, report.unit)} in every 100 hands."


def _habits(report: Report) -> list[Habit]:
    """The costliest habits. In one visit, a mistake must be made twice to be one."""
    least = 1 if report.all_time else 2
    return [habit for habit in report.marks.costliest() if habit.times >= least][:HABITS_SHOWN]


def _habit(habit: Habit) -> str:
    return (INSURANCE_HABIT if habit.hand == "insurance" else HABIT).format(
        hand=habit.hand,
        against=habit.against,
        played=MOVES[habit.played].label,
        often=OFTEN.get(habit.times, f"{habit.times:,} times"),
        better=MOVES[habit.better].label,
    )


def _accuracy_bar(name: str, accuracy: Accuracy) -> BarRow:
    return BarRow(name, f"{accuracy.best:,} of {accuracy.moves:,}", accuracy.share)


def _account(report: Report) -> Section:
    """Where the result came from. Luck takes up the rounding, so the rows add up as printed."""
    causes = {
        "Best play": report.expected,
        "Counting": report.counting,
        "Close calls": -report.close_calls,
        "Mistakes": -report.given_away,
    }
    rows = {name: round(amount, 2) for name, amount in causes.items() if round(amount, 2)}
    rows["The rest" if report.all_time else "Luck"] = report.result - sum(rows.values())
    rows["Result"] = report.result
    longest = max(map(abs, rows.values())) or 1
    return Section(
        f"Your result in {report.unit.many}, explained",
        tuple(MEANINGS[name] for name in rows if name in MEANINGS),
        tuple(
            BarRow(name, signed(amount), amount / longest, stands_out=name == "Result")
            for name, amount in rows.items()
        ),
        two_sided=True,
    )


def _streaks(report: Report) -> tuple[str, ...]:
    results = report.results
    if not results.streak:
        return ()
    now = in_unit(abs(results.streak), WINS if results.streak > 0 else LOSSES)
    won, lost = in_unit(results.longest_winning, WINS), in_unit(results.longest_losing, LOSSES)
    return f"Now: {now}.", f"Longest: {won}, {lost}."
