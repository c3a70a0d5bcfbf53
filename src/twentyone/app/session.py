"""One run of the game: the tables that the player has sat at, and what outlasts a hand."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property
from typing import TYPE_CHECKING

from twentyone.app.coach import worker
from twentyone.app.settings import Settings
from twentyone.app.tables import TABLES
from twentyone.app.tables.spec import TableSpec
from twentyone.rules.chips import FIRST_BET, MIN_BET, STARTING_CHIPS, highest_bet
from twentyone.rules.table import BettingTable, Choice, Table
from twentyone.rules.view import Action, Outcome, Rules, View

if TYPE_CHECKING:
    from concurrent.futures import Future

    from twentyone.app.coach.review import Decision, Report, Review


@dataclass
class Seat:
    """The player's place at one table. It waits, hand and all, while they are at the other."""

    kind: TableSpec
    table: Table
    start: View
    bet: int = FIRST_BET
    last_outcome: Outcome | None = None
    last_move: "Future[Decision] | None" = None

    @cached_property
    def review(self) -> "Review":
        from twentyone.app.coach.review import Review  # the odds can wait for the first move

        return Review(self.kind, self.start)


class Session:
    def __init__(
        self,
        settings: Settings,
        table: str | None = None,
        rules: Mapping[str, Choice] | None = None,
        seed: int | None = None,
        cards: str | None = None,
    ) -> None:
        """`table`, `rules` and `cards` are for the first table, and hold for this run only."""
        self.settings = settings
        self._seed = seed
        # Cards that can be known beforehand must not add to the saved chips.
        self._saves_chips = seed is None and cards is None
        self.seat = self._open(TABLES[table or settings["table"]], rules or {}, cards)
        self._seats = {self.seat.kind.name: self.seat}

    @property
    def view(self) -> View:
        return self.seat.table.view

    @property
    def rules(self) -> Rules:
        """The house rules of the hand in play, or else of the next one."""
        next_rules: Rules = self.seat.table.rules
        return self.view.rules if self.view.actions else next_rules

    @property
    def bet(self) -> int:
        """The last bet, or as much of it as the chips still cover."""
        return max(MIN_BET, min(self.seat.bet, highest_bet(self.view.chips or Decimal(0))))

    @property
    def deals_at_once(self) -> bool:
        """A table opens with a hand, unless it needs a bet first."""
        return self.view.round == 0 and self.view.chips is None

    def deal(self, bet: int | None = None) -> View:
        table = self.seat.table
        if isinstance(table, BettingTable):
            bet = self.bet if bet is None else bet
            table.deal(bet)
            self.seat.bet = bet
        else:
            table.deal()
        self.seat.last_move = None
        return self._after_a_move()

    def act(self, action: Action) -> View:
        before = self.view
        self.seat.table.act(action)
        self.seat.last_move = worker.submit(self.seat.review.add_move, before, action)
        return self._after_a_move()

    def new_game(self) -> View:
        self.seat.last_move = None
        return self.seat.table.new_game()

    def refill(self) -> View:
        """A fresh stack, and with it a new game."""
        if isinstance(self.seat.table, BettingTable):
            self.seat.table.set_chips(Decimal(STARTING_CHIPS))
            self.new_game()
            self.seat.bet = FIRST_BET
            self._save_chips()
        return self.view

    def move_to(self, table: str) -> View:
        if table not in self._seats:
            self._seats[table] = self._open(TABLES[table], {}, None)
        self.seat = self._seats[table]
        self.settings.save({"table": table})
        return self.view

    def change_rules(self, changes: Mapping[str, Choice]) -> None:
        self.seat.table.rules = replace(self.seat.table.rules, **changes)
        section = self.seat.kind.name
        self.settings.save({f"{section}.{name}": value for name, value in changes.items()})

    def report(self) -> "Future[Report]":
        return worker.submit(self.seat.review.report)

    def _open(self, kind: TableSpec, rules: Mapping[str, Choice], cards: str | None) -> Seat:
        saved = {rule.name: self.settings[f"{kind.name}.{rule.name}"] for rule in kind.house_rules}
        table = kind.build(**saved | dict(rules), seed=self._seed, cards=cards)
        if isinstance(table, BettingTable) and self._saves_chips:
            table.set_chips(self.settings["chips"])
        return Seat(kind, table, table.view)

    def _after_a_move(self) -> View:
        view = self.view
        if view.settled:
            self.seat.last_outcome = view.outcome
            worker.submit(self.seat.review.add_result, view)
            self._save_chips()
        return view

    def _save_chips(self) -> None:
        if self.view.chips is not None and self._saves_chips:
            self.settings.save({"chips": self.view.chips})
