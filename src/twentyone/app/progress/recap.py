"""A past round in words: one line for a list, or in steps with the coach's view of each move."""

from datetime import datetime
from decimal import Decimal
from typing import NamedTuple

from twentyone.app.coach.marks import Decision
from twentyone.app.numbers import Unit, in_unit
from twentyone.app.progress.report import day
from twentyone.app.progress.tally import RecentRound
from twentyone.app.tables import spec_of
from twentyone.app.words import spoken
from twentyone.app.words.hands import total
from twentyone.app.words.moves import MOVES
from twentyone.rules.record import Move, RoundRecord
from twentyone.rules.view import Outcome, View

MISTAKES = Unit("mistake", "mistakes")
ENDINGS = {
    Outcome.WIN: "Won {amount}",
    Outcome.DRAW: "A draw",
    Outcome.LOSE: "Lost {amount}",
    None: "Abandoned",
}


class Moment(NamedTuple):
    heading: str
    view: View
    move: Move | None = None
    """None at the end."""


def moments(record: RoundRecord) -> list[Moment]:
    moves = [
        Moment(f"Move {number} of {len(record.moves)}", move.view, move)
        for number, move in enumerate(record.moves, start=1)
    ]
    return [*moves, Moment("The result", record.last)]


def verdict(decision: Decision) -> str:
    return f"You chose: {MOVES[decision.played].label}. {decision.verdict}."


def coachs_view(decision: Decision) -> str:
    return spoken([decision.remark, decision.reason, decision.broken_rule])


def ending(view: View) -> str:
    amount = in_unit(abs(view.net or Decimal(0)), spec_of(view.rules).unit)
    return ENDINGS[view.outcome].format(amount=amount)


def totals(view: View) -> str:
    """Such as `18, 21 against 19`."""
    yours = ", ".join(str(total(hand)) for hand in view.hands)
    theirs = total(view.dealer) if view.settled else view.dealer.total
    return f"{yours} against {theirs}"


def moves_made(record: RoundRecord) -> str:
    return ", ".join(MOVES[move.action].label for move in record.moves).capitalize() or "No moves"


def mistakes_made(mistakes: int | None) -> str:
    return in_unit(mistakes, MISTAKES) if mistakes else ""


def when(time: datetime | None) -> str:
    return f"{day(time)}, {time:%H:%M}" if time else ""


def in_brief(recent: RecentRound) -> str:
    last = recent.record.last
    facts = [ending(last), totals(last).capitalize(), moves_made(recent.record)]
    return spoken([*facts, mistakes_made(recent.mistakes), when(recent.time)])
