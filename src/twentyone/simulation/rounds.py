"""Plays a strategy at a real table, round after round, and sums up how it did."""

import linecache
import math
import sys
import traceback
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from decimal import Decimal
from numbers import Integral
from types import FrameType

from twentyone.rules.table import BettingTable, Table, check_round_is_over
from twentyone.rules.view import Action, View

Strategy = Callable[[View], Action]

Z_95 = 1.96
"""A 95% interval reaches this many standard errors to each side."""
DEFAULT_ROUNDS = 100_000
LENT_CHIPS = 10**12
"""More than any run can lose, with room under the table's limit for all that it can win."""


class StrategyError(ValueError):
    """A strategy raised an exception, or chose a move that wasn't legal."""


@dataclass(frozen=True)
class Result:
    rounds: int
    wins: int
    draws: int
    losses: int
    mean: float
    """The average result of a round: in points at Classic, in initial bets at Blackjack."""
    error: float
    """One standard error of the mean. Infinite after a single round, which shows no spread."""

    @property
    def interval(self) -> tuple[float, float]:
        """The true mean lies in here, with 95% confidence."""
        return self.mean - Z_95 * self.error, self.mean + Z_95 * self.error


class Simulation:
    """A run that can be played in parts. Rounds end in few ways, so counting those is enough."""

    def __init__(self, table: Table, strategy: Strategy) -> None:
        if not callable(strategy):
            raise TypeError(f"strategy must be a function of a View, not {strategy!r}")
        self._table = table
        self._strategy = strategy
        self._nets: Counter[Decimal | None] = Counter()
        self._bet = 1

    @property
    def rounds(self) -> int:
        return self._nets.total()

    def play(self, rounds: int) -> None:
        table, strategy, nets = self._table, self._strategy, self._nets
        with _borrowed(table):
            for _ in range(rounds):
                view = table.deal()
                self._bet = view.bet or 1
                while view.actions:
                    insurance = Action.DECLINE in view.actions
                    view = table.act(Action.DECLINE if insurance else _ask(strategy, view))
                nets[view.net] += 1

    def result(self) -> Result:
        counts = {float(net or 0) / self._bet: times for net, times in self._nets.items()}
        rounds = self.rounds
        mean = sum(net * times for net, times in counts.items()) / rounds
        squares = sum((net - mean) ** 2 * times for net, times in counts.items())
        return Result(
            rounds=rounds,
            wins=sum(times for net, times in counts.items() if net > 0),
            draws=counts.get(0, 0),
            losses=sum(times for net, times in counts.items() if net < 0),
            mean=mean,
            error=math.sqrt(squares / (rounds - 1) / rounds) if rounds > 1 else math.inf,
        )


def simulate(table: Table, strategy: Strategy, rounds: int = DEFAULT_ROUNDS) -> Result:
    """Play `rounds` rounds at `table`, asking `strategy(view)` for every move.

    At Blackjack the bet is flat, insurance is declined, and the table's chips are left alone.
    """
    if not isinstance(rounds, Integral) or isinstance(rounds, bool) or rounds < 1:
        raise ValueError(f"rounds must be a whole number, 1 or more, not {rounds!r}")
    simulation = Simulation(table, strategy)
    simulation.play(rounds)
    return simulation.result()


@contextmanager
def _borrowed(table: Table) -> Iterator[None]:
    """Lends the table a large stack, and leaves it between rounds however the run ends."""
    check_round_is_over(table.view)
    chips = table.view.chips
    if isinstance(table, BettingTable):
        table.set_chips(LENT_CHIPS)
    try:
        yield
    finally:
        if table.view.actions:
            table.new_game()
        if isinstance(table, BettingTable) and chips is not None:
            table.set_chips(chips)


def _ask(strategy: Strategy, view: View) -> Action:
    try:
        move = strategy(view)
    except (Exception, SystemExit) as error:
        problem = f"raised {type(error).__name__}: {error}"
        raise StrategyError(_explain(problem, view, _where_raised(strategy, error))) from error
    if not isinstance(move, str) or move not in view.actions:
        shown = str(move) if isinstance(move, Action) else move
        problem = f"returned {shown!r}, which is not a legal move"
        raise StrategyError(_explain(problem, view, _where_returned(strategy, view)))
    return move


def _explain(problem: str, view: View, place: str) -> str:
    cards = " ".join(card.code for card in view.hand.cards)
    return (
        f"The strategy {problem}\n"
        f"  Hand: {cards} ({view.hand.total}) against {view.dealer.cards[0].code}\n"
        f"  Legal moves: {', '.join(view.actions)}{place}"
    )


def _place(filename: str, line: int | None) -> str:
    source = linecache.getline(filename, line or 0).strip()
    return f"\n  At {filename}, line {line}" + (f": {source}" if source else "")


def _where_raised(strategy: Strategy, error: BaseException) -> str:
    """The last line that ran in the strategy's own file, even if it called into another."""
    frames = traceback.extract_tb(error.__traceback__)[1:]
    own = [frame for frame in frames if frame.filename == frames[0].filename]
    if own:
        return _place(own[-1].filename, own[-1].lineno)
    code = getattr(strategy, "__code__", None)  # it never started: it takes the wrong arguments
    return _place(code.co_filename, code.co_firstlineno) if code else ""


def _where_returned(strategy: Strategy, view: View) -> str:
    """A return leaves no traceback, so ask once more and watch which line answers."""
    returns = []

    def watch(frame: FrameType, event: str, _: object) -> None:
        if event == "return":
            returns.append((frame.f_code.co_filename, frame.f_lineno))

    with suppress(Exception):
        profiler = sys.getprofile()
        sys.setprofile(watch)
        try:
            strategy(view)
        finally:
            sys.setprofile(profiler)
    return _place(*returns[-1]) if returns else ""
