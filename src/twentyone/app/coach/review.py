"""Keeps account of a run at one table: results, mistakes, and how much was luck."""

from collections import Counter
from typing import NamedTuple

from twentyone.app.coach.opinion import shortfall
from twentyone.app.numbers import counted, percent, signed
from twentyone.app.tables import spec_of
from twentyone.app.tables.spec import TableSpec
from twentyone.app.wording import MOVES, total
from twentyone.odds import Advice, advise, chart
from twentyone.rules.cards import RANK_LABELS
from twentyone.rules.view import Action, Outcome, Rules, View

MISTAKES_KEPT = 20
NO_HANDS = "No hands finished yet. Play a few, and see how much was luck."


class Decision(NamedTuple):
    view: View
    played: Action
    advice: Advice

    @property
    def best(self) -> Action:
        return self.advice.best

    @property
    def cost(self) -> float:
        """What the move gave away on average, in points or chips."""
        return shortfall(self.advice, self.played) * (self.view.bet or 1)

    @property
    def price(self) -> str:
        amount = f"{self.cost:,.2f}" if self.cost >= 0.005 else "under 0.01"
        return f"{amount} {spec_of(self.view.rules).unit}s"

    @property
    def situation(self) -> str:
        hand, up_card = self.view.hand, self.view.dealer.cards[0]
        cards = " ".join(RANK_LABELS[card.rank] for card in hand.cards)
        return f"{cards} ({total(hand)}) against {RANK_LABELS[up_card.rank]}"

    @property
    def note(self) -> str:
        """Empty for a best move."""
        if not self.cost:
            return ""
        played, best = MOVES[self.played].doing.capitalize(), MOVES[self.best].doing
        on = (
            "" if self.played in (Action.INSURE, Action.DECLINE) else f" on {total(self.view.hand)}"
        )
        return f"{played}{on} cost {self.price} on average; {best} was best."

    @property
    def correction(self) -> str:
        return f"{MOVES[self.best].doing.capitalize()} beats {MOVES[self.played].doing}"

    def __str__(self) -> str:
        played, best = MOVES[self.played].doing, MOVES[self.best].doing
        return f"{self.situation}: {played} cost {self.price}; {best} was best."


def grade(view: View, played: Action) -> Decision:
    return Decision(view, played, advise(view))


class Report(NamedTuple):
    """A review at one moment. Its result is `expected + luck - given_away`."""

    unit: str
    outcomes: Counter[Outcome]
    line_title: str
    line: tuple[float, ...]
    moves: int
    mistakes: int
    costliest: tuple[Decision, ...]
    result: float
    expected: float
    given_away: float

    @property
    def luck(self) -> float:
        return self.result - self.expected + self.given_away

    @property
    def hands(self) -> str:
        won, drawn, lost = (self.outcomes[outcome] for outcome in Outcome)
        hands = counted(self.outcomes.total(), "hand")
        return f"{hands}: {won:,} won, {drawn:,} drawn, {lost:,} lost."

    @property
    def accuracy(self) -> str:
        if not self.moves:
            return "No moves to judge yet."
        best = self.moves - self.mistakes
        return f"Best moves: {best:,} of {self.moves:,} ({percent(best / self.moves)})."

    @property
    def line_in_words(self) -> str:
        start, low, high, now = self.line[0], min(self.line), max(self.line), self.line[-1]
        figures = f"started at {start:,.10g}, lowest {low:,.10g}, highest {high:,.10g}"
        return f"{self.line_title}: {figures}, now {now:,.10g}."

    @property
    def account(self) -> dict[str, str]:
        return {
            "Best play would average": signed(self.expected),
            "Your mistakes": signed(-self.given_away),
            "Luck": signed(self.luck),
            f"Result, in {self.unit}s": signed(self.result),
        }

    @property
    def mistakes_heading(self) -> str:
        if self.mistakes > len(self.costliest):
            return f"The {len(self.costliest)} costliest of {self.mistakes:,} mistakes"
        return "Mistakes, costliest first" if self.mistakes else "No mistakes"


class Review:
    """Not thread-safe: the game calls it on the odds worker alone."""

    def __init__(self, kind: TableSpec, start: View) -> None:
        self._unit = kind.unit
        self._line_title = "Your lead in points" if start.chips is None else "Your chips"
        self._line = [_standing(start)]
        self._outcomes: Counter[Outcome] = Counter()
        self._staked: Counter[Rules] = Counter()
        self._this_round: list[Decision] = []
        self._costliest: list[Decision] = []
        self._moves = self._mistakes = 0
        self._result = self._given_away = 0.0

    def add_move(self, view: View, played: Action) -> Decision:
        decision = grade(view, played)
        self._this_round.append(decision)
        return decision

    def add_result(self, view: View) -> None:
        # The moves of a round that was left unfinished count for nothing, like the round.
        decisions = [made for made in self._this_round if made.view.round == view.round]
        self._this_round = []
        mistakes = [made for made in decisions if made.cost]
        self._moves += len(decisions)
        self._mistakes += len(mistakes)
        self._given_away += sum(made.cost for made in mistakes)
        ranked = sorted(self._costliest + mistakes, key=lambda made: -made.cost)
        self._costliest = ranked[:MISTAKES_KEPT]
        self._outcomes.update(hand.outcome for hand in view.hands if hand.outcome)
        self._staked[view.rules] += view.bet or 1
        self._result += float(view.net or 0)
        self._line.append(_standing(view))

    def report(self) -> Report:
        return Report(
            unit=self._unit,
            outcomes=self._outcomes.copy(),
            line_title=self._line_title,
            line=tuple(self._line),
            moves=self._moves,
            mistakes=self._mistakes,
            costliest=tuple(self._costliest),
            result=self._result,
            expected=sum(chart(rules).value * stake for rules, stake in self._staked.items()),
            given_away=self._given_away,
        )


def _standing(view: View) -> float:
    return view.score.player - view.score.computer if view.chips is None else float(view.chips)
