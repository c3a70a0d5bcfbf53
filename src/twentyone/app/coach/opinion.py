"""What the coach says about one decision: the best move, why, and the odds behind it."""

from collections import defaultdict
from typing import NamedTuple

from twentyone.app.coach.index_words import CountMode, index_note
from twentyone.app.coach.reasons import averages, reason
from twentyone.app.coach.rules_of_thumb import rule_of_thumb
from twentyone.app.numbers import percent, signed
from twentyone.app.stakes import at_stake
from twentyone.app.tables import spec_of
from twentyone.app.words import spoken
from twentyone.app.words.moves import MOVES
from twentyone.odds import Advice, advise, chart_move
from twentyone.odds.indices import index_move
from twentyone.rules.blackjack_rules import DEALER_STANDS_ON
from twentyone.rules.view import TARGET, Action, View

TIE = 1e-9
"""Moves this close in value are equally good; the rest of the gap is rounding."""
MOST_PLACES = 4
LEAST_FULL_BAR = 0.25
"""In bets. Without it, two moves that hardly win or lose would get long bars."""

RULE = "Rule: {rule}"
OVERRULED = "A close call: the chart says {move}, but these exact cards change that."
INDEX_OVERRULED = "A close call: these exact cards go against the index."
UNDER, OVER = "Under 17", "Over 21"
ESTIMATE = "The cards may run out in this hand, so these odds are not exact."


class BarRow(NamedTuple):
    """One row of a bar chart."""

    name: str
    figure: str
    length: float
    """From -1 to 1. A negative bar runs to the left."""
    stands_out: bool = False
    note: str = ""

    def __str__(self) -> str:
        line = f"{self.name}: {self.figure}"
        return f"{line} ({self.note})." if self.note else f"{line}."


class Opinion(NamedTuple):
    """The odds of one decision, in words and as bars."""

    view: View
    advice: Advice
    reason: str = ""
    rule: str = ""
    close_call: str = ""
    """Takes the place of the rule, when the best move isn't the chart's."""

    @property
    def hint(self) -> str:
        return spoken([self.reason, self.rule, self.close_call, self.caveat])

    @property
    def caveat(self) -> str:
        return "" if self.advice.exact else ESTIMATE

    @property
    def values_heading(self) -> str:
        if self.view.bet:
            return f"Chips won or lost on average, on a bet of {self.view.bet}"
        return "Points won or lost on average"

    def move_rows(self, places: int | None = None) -> list[BarRow]:
        """Each move's average result, in points or in chips for the bet on the table."""
        values, bet = self.advice.values, at_stake(self.view)
        *_, second, best = sorted(values.values())
        places = places or _places_to_tell_apart(best * bet, second * bet) or 2
        full_bar = max(LEAST_FULL_BAR, *map(abs, values.values()))
        return [
            BarRow(
                name=f"{MOVES[move].label} (best)"
                if move == self.advice.best
                else MOVES[move].label,
                figure=signed(value * bet, places),
                length=value / full_bar,
                stands_out=move == self.advice.best,
                note=self._chances(move),
            )
            for move, value in values.items()
        ]

    @property
    def risk(self) -> str:
        if (blackjack := self.advice.dealer_blackjack) is not None:
            return f"Chance that the dealer has blackjack: {blackjack:.1%}"
        return f"Chance that a card takes you over 21: {percent(self.advice.bust)}"

    @property
    def endings_heading(self) -> str:
        """The heading over the dealer's final totals. Empty for insurance, which has none."""
        opponent = spec_of(self.view.rules).opponent_noun
        return f"The {opponent}'s final total" if self.advice.dealer else ""

    @property
    def ending_rows(self) -> list[BarRow]:
        """The chance of each final total. Those under 17, which only Classic has, share a bar."""
        chances: dict[str, float] = defaultdict(float)
        for total, chance in self.advice.dealer.items():
            name = UNDER if total < DEALER_STANDS_ON else OVER if total > TARGET else str(total)
            chances[name] += chance
        return [
            BarRow(name, percent(chance), chance / max(chances.values()), stands_out=name == OVER)
            for name, chance in chances.items()
        ]

    def details(self, places: int | None = None) -> list[str]:
        """The figures behind the hint, as lines of text."""
        moves = (f"  {row}" for row in self.move_rows(places))
        lines = [f"{self.values_heading}:", *moves, f"{self.risk}."]
        if endings := [f"{row.name} ({row.figure})" for row in self.ending_rows]:
            lines.append(f"{self.endings_heading}: {', '.join(endings)}.")
        return lines

    def _chances(self, move: Action) -> str:
        """A move's chances in words. Empty with bets, where chances alone would mislead."""
        if self.view.bet:
            return ""
        return "win {}, draw {}, lose {}".format(*map(percent, self.advice.chances[move]))


def _places_to_tell_apart(one: float, other: float) -> int | None:
    """The fewest decimals, from two, at which two figures differ. None if they hardly do."""
    for places in range(2, MOST_PLACES + 1):
        shown = [round(abs(figure), places) for figure in (one, other)]
        hides_one = shown.count(0) > (one, other).count(0)  # as in "loses 0.00"
        if shown[0] != shown[1] and (places == MOST_PLACES or not hides_one):
            return places
    return None


def shortfall(advice: Advice, move: Action) -> float:
    """How much less this move is worth than the best. 0 if it is as good."""
    gap = advice.values[advice.best] - advice.values[move]
    return gap if gap > TIE else 0


def opinion(view: View, count: CountMode = CountMode.OFF) -> Opinion:
    """The coach's opinion of a hand. A player who counts is given the index, not the rule."""
    advice, index = advise(view), index_note(view, count)
    taught = index_move(view) if index else chart_move(view)
    overruled = taught if shortfall(advice, taught) else None
    why = spoken([reason(view, advice, overruled), averages(view, advice, overruled)])
    if index:
        return Opinion(view, advice, why, index, INDEX_OVERRULED if overruled else "")
    if overruled:
        return Opinion(view, advice, why, close_call=OVERRULED.format(move=MOVES[taught].label))
    rule = rule_of_thumb(view)
    return Opinion(view, advice, why, rule and RULE.format(rule=rule))
