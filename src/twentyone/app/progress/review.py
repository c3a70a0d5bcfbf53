"""Sums up this visit, or a challenge, from its rounds: results, mistakes and luck."""

from collections import Counter, deque
from collections.abc import Sequence
from copy import deepcopy
from datetime import date
from decimal import Decimal

from twentyone.app.challenge import HANDS, ChallengeResult, table_for
from twentyone.app.coach.marks import Decision, Mark, mark_move, mark_of
from twentyone.app.progress.report import Report
from twentyone.app.progress.tally import RECENT_ROUNDS, Marks, RecentRound, Results
from twentyone.app.stakes import at_stake, balance, takes_bets
from twentyone.app.tables.spec import TableSpec
from twentyone.odds import advise, chart
from twentyone.rules.chips import MIN_BET
from twentyone.rules.record import Move, RoundRecord
from twentyone.rules.view import Rules, View

MISTAKES_KEPT = 20
EDGE_PER_TRUE_COUNT = 0.005
"""About what each point of the Hi-Lo true count adds to the value of a round, in bets."""


class Review:
    """Adds up this visit's rounds. It remembers how far it has read, so no move is marked twice."""

    def __init__(self, spec: TableSpec) -> None:
        self._unit = spec.unit
        self._records_read = 0
        self._results, self._marks = Results(), Marks()
        self._line: list[float] = []
        self._refills: list[int] = []
        self._staked: Counter[Rules] = Counter()
        self._bets_and_counts: list[tuple[int, float]] = []
        self._mistakes: list[Decision] = []
        self._close_calls = 0.0
        self._recent: deque[RecentRound] = deque(maxlen=RECENT_ROUNDS)

    def report(self, records: Sequence[RoundRecord], now: View, is_counting: bool) -> Report:
        """`records` are all the rounds at this table so far, and `now` is how it stands."""
        for record in records[self._records_read :]:
            if not record.abandoned:  # its moves count for nothing, like the round
                self._add(record)
            self._records_read += 1
        self._mistakes = sorted(self._mistakes, key=lambda made: -made.cost)[:MISTAKES_KEPT]
        self._start_round_from(_standing(now))
        return Report(
            unit=self._unit,
            results=deepcopy(self._results),
            marks=deepcopy(self._marks),
            line_title="Your chips" if takes_bets(now) else "Your lead in points",
            line=tuple(self._line),
            refills=tuple(self._refills),
            recent=tuple(self._recent),
            costliest=tuple(self._mistakes),
            expected=sum(chart(rules).value * stake for rules, stake in self._staked.items()),
            close_calls=self._close_calls,
            counting=_gain_by_counting(self._bets_and_counts) if is_counting else 0.0,
        )

    def _add(self, record: RoundRecord) -> None:
        view, decisions = record.last, [mark_move(*move) for move in record.moves]
        for move, made in zip(record.moves, decisions, strict=True):
            self._marks.add(date.today(), move, made.is_mistake)
        mistakes = [made for made in decisions if made.is_mistake]
        self._mistakes += mistakes
        self._close_calls += sum(made.cost for made in decisions if made.is_close_call)
        self._recent.appendleft(RecentRound(record, len(mistakes)))
        self._results.add(view)
        self._staked[record.rules] += at_stake(view)
        self._bets_and_counts.append((at_stake(view), _true_count_at_the_bet(record)))
        self._start_round_from(_standing(view) - (view.net or 0))
        self._line.append(float(_standing(view)))

    def _start_round_from(self, standing: Decimal) -> None:
        """Adds a point to the line at its start, and wherever the player took fresh chips."""
        if not self._line:
            self._line.append(float(standing))
        elif self._line[-1] < MIN_BET and self._line[-1] != float(standing):
            self._refills.append(len(self._line))
            self._line.append(float(standing))


def challenge_result(code: str, records: Sequence[RoundRecord], is_retry: bool) -> ChallengeResult:
    # A round takes the same amount of chance whatever is played, so these are the same deals.
    best_play = table_for(code)
    for _ in range(HANDS):
        best_play.act(advise(best_play.deal()).best)
    mistakes = {
        number: record
        for number, record in enumerate(records, start=1)
        if _is_mistake(record.moves[0])
    }
    return ChallengeResult(code, records[-1].last.score, best_play.view.score, mistakes, is_retry)


def _is_mistake(move: Move) -> bool:
    """At Classic the chart's move is always the best one, so no chart has to be worked out."""
    advice = advise(move.view)
    return mark_of(advice, move.action, taught=advice.best) is Mark.MISTAKE


def _standing(view: View) -> Decimal:
    return balance(view) if takes_bets(view) else Decimal(view.score.player - view.score.computer)


def _true_count_at_the_bet(record: RoundRecord) -> float:
    """The true count before the deal, found by putting the first cards back in the shoe."""
    view = record.moves[0].view if record.moves else record.last
    if not view.shoe:
        return 0.0
    shown = Counter(card.value for hand in (*view.hands, view.dealer) for card in hand)
    unseen = tuple(left + shown[value] for value, left in enumerate(view.shoe.unseen, start=1))
    return view.shoe._replace(unseen=unseen).true_count


def _gain_by_counting(bets_and_counts: Sequence[tuple[int, float]]) -> float:
    """What these bets were worth, over the same chips spread evenly. Flat bets gain nothing."""
    even_bet = sum(bet for bet, _ in bets_and_counts) / max(len(bets_and_counts), 1)
    return EDGE_PER_TRUE_COUNT * sum((bet - even_bet) * count for bet, count in bets_and_counts)
