"""What the coach says about one decision."""

from typing import NamedTuple

from twentyone.app.coach.reasons import places_to_tell_apart, reason
from twentyone.app.coach.rules_of_thumb import maxim
from twentyone.app.numbers import percent, signed
from twentyone.app.stakes import at_stake
from twentyone.app.tables import spec_of
from twentyone.app.words import spoken
from twentyone.app.words.moves import MOVES
from twentyone.odds import Advice, advise, chart_move
from twentyone.rules.blackjack_rules import DEALER_STANDS_ON
from twentyone.rules.view import TARGET, Action, View

TIE = 1e-9
"""Moves this close in value are equally good; the rest of the gap is rounding."""

RULE = "Rule: {rule}"
OVERRULED = "A finer point: the chart says {move}, but the cards left in the shoe change that."
ESTIMATE = "The shoe may run out in this hand, so these odds are close, not exact."


class Ending(NamedTuple):
    label: str
    chance: float
    is_bust: bool = False


class Risk(NamedTuple):
    name: str
    short_name: str
    chance: str

    def __str__(self) -> str:
        return f"{self.name}: {self.chance}"


class Opinion(NamedTuple):
    view: View
    advice: Advice
    reason: str = ""
    rule: str = ""
    finer_point: str = ""
    """Takes the place of the rule, where the cards left overturn it."""

    @property
    def hint(self) -> str:
        return spoken([self.reason, self.rule, self.finer_point, self.caveat])

    @property
    def caveat(self) -> str:
        return "" if self.advice.exact else ESTIMATE

    def worth(self, action: Action, places: int | None = None) -> str:
        """A move's average result in points, or in chips for the bet on the table."""
        bet = at_stake(self.view)
        *_, second, best = sorted(value * bet for value in self.advice.values.values())
        places = places or places_to_tell_apart(best, second) or 2
        return signed(self.advice.values[action] * bet, places)

    def chances(self, action: Action) -> str:
        """Empty where stakes differ by move, so that chances alone would mislead."""
        if self.view.bet:
            return ""
        return "win {}, draw {}, lose {}".format(*map(percent, self.advice.chances[action]))

    @property
    def values_heading(self) -> str:
        units = spec_of(self.view.rules).unit.many
        if self.view.bet:
            return f"Average {units} won or lost on a bet of {self.view.bet}"
        return f"Average {units} won or lost"

    @property
    def risk(self) -> Risk:
        if (blackjack := self.advice.dealer_blackjack) is not None:
            return Risk("Chance of a dealer blackjack", "Dealer has blackjack", f"{blackjack:.1%}")
        bust = percent(self.advice.bust)
        return Risk("Chance that the next card busts you", "Next card busts you", bust)

    @property
    def endings_heading(self) -> str:
        return f"Where the {spec_of(self.view.rules).opponent_noun} ends"

    @property
    def endings(self) -> list[Ending]:
        """The dealer's final totals. Those under 17, which only Classic has, share one bar."""
        ends = self.advice.dealer
        low = [chance for end, chance in ends.items() if end < DEALER_STANDS_ON]
        return ([Ending(f"<{DEALER_STANDS_ON}", sum(low))] if low else []) + [
            Ending("bust", chance, is_bust=True) if end > TARGET else Ending(str(end), chance)
            for end, chance in ends.items()
            if end >= DEALER_STANDS_ON
        ]

    @property
    def endings_in_words(self) -> str:
        return ", ".join(f"{end.label}: {percent(end.chance)}" for end in self.endings)

    def move_line(self, action: Action, places: int | None = None) -> str:
        label, worth, chances = (
            MOVES[action].label,
            self.worth(action, places),
            self.chances(action),
        )
        return f"{label} {worth} ({chances})." if chances else f"{label} {worth}."

    def details(self, places: int | None = None) -> list[str]:
        """The figures behind the hint, as lines of text."""
        moves = (f"  {self.move_line(action, places)}" for action in self.advice.values)
        lines = [f"{self.values_heading}:", *moves, f"{self.risk}."]
        if self.endings:
            lines.append(f"{self.endings_heading}: {self.endings_in_words}.")
        return lines


def shortfall(advice: Advice, move: Action) -> float:
    """How much less this move is worth than the best. 0 if it is as good."""
    gap = advice.values[advice.best] - advice.values[move]
    return gap if gap > TIE else 0


def opinion(view: View) -> Opinion:
    advice, by_chart = advise(view), chart_move(view)
    if shortfall(advice, by_chart):
        overruled = OVERRULED.format(move=MOVES[by_chart].label.lower())
        return Opinion(view, advice, reason(view, advice, by_chart), finer_point=overruled)
    rule = maxim(view)
    return Opinion(view, advice, reason(view, advice), rule and RULE.format(rule=rule))
