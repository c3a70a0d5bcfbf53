"""A past round in words: one line for a list, or in steps with the coach's view of each move."""

from datetime import datetime
from decimal import Decimal
from typing import NamedTuple

from twentyone.app.challenge import ChallengeResult
from twentyone.app.coach.marks import Decision
from twentyone.app.numbers import Unit, day, in_unit, signed_chips
from twentyone.app.progress.tally import RecentRound
from twentyone.app.tables import spec_of
from twentyone.app.words import challenge as challenge_words
from twentyone.app.words import spoken
from twentyone.app.words.hands import total
from twentyone.app.words.moves import MOVES
from twentyone.rules.record import Move, RoundRecord
from twentyone.rules.view import Outcome, View

MISTAKES = Unit("mistake", "mistakes")
HAND_IS_OPEN = "A past hand is open. Press Esc to close it and play on."
ENDINGS = {
    Outcome.WIN: "Won {amount}",
    Outcome.DRAW: "A draw",
    Outcome.LOSE: "Lost {amount}",
    None: "Abandoned",
}


class HandRow(NamedTuple):
    """A past hand in a list: two short lines, each with a second part at its right end."""

    record: RoundRecord
    title: str
    note: str
    spoken: str
    result: str = ""
    mistakes: str = ""


class Moment(NamedTuple):
    """One step through a past round."""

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


def when(time: datetime | None) -> str:
    return f"{day(time)}, {time:%H:%M}" if time else ""


def recent_row(recent: RecentRound) -> HandRow:
    record, last = recent.record, recent.record.last
    moves = ", ".join(MOVES[move.action].label for move in record.moves) or "No moves"
    mistakes = in_unit(recent.mistakes, MISTAKES) if recent.mistakes else ""
    said = spoken([ending(last), totals(last), moves, mistakes, when(recent.time)])
    net = signed_chips(last.net or 0)
    return HandRow(record, totals(last), when(recent.time) or moves, said, net, mistakes)


def mistake_rows(result: ChallengeResult) -> list[HandRow]:
    """A challenge's mistakes. The rows don't show who won, since that was luck."""
    rows = []
    for number, record in result.mistakes.items():
        title, note = challenge_words.mistake(number, record)
        rows.append(HandRow(record, title, note, spoken([title, note])))
    return rows
