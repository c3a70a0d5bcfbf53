"""What the coach says about one decision."""

from typing import NamedTuple

from twentyone.app.numbers import percent, signed
from twentyone.app.tables import spec_of
from twentyone.app.words.hands import total
from twentyone.app.words.moves import MOVES
from twentyone.odds import Advice, advise, chart_move
from twentyone.rules.view import TARGET, Action, View

TIE = 1e-9
"""Moves this close in value are equally good; the rest of the gap is rounding."""


class Ending(NamedTuple):
    label: str
    chance: float
    is_bust: bool = False


class Opinion(NamedTuple):
    view: View
    advice: Advice
    hint: str = ""

    def worth(self, action: Action, places: int = 2) -> str:
        """A move's average result in points, or in chips for the bet on the table."""
        return signed(self.advice.values[action] * (self.view.bet or 1), places)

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
    def risk(self) -> str:
        if self.advice.dealer_blackjack is not None:
            return f"Chance of a dealer blackjack: {self.advice.dealer_blackjack:.1%}"
        return f"Chance that the next card busts you: {percent(self.advice.bust)}"

    @property
    def endings_heading(self) -> str:
        return f"Where the {spec_of(self.view.rules).opponent_noun} ends"

    @property
    def endings(self) -> list[Ending]:
        """The dealer's final totals. Those under 17, which only Classic has, share one bar."""
        ends = self.advice.dealer
        low = [chance for end, chance in ends.items() if end < 17]
        return ([Ending("<17", sum(low))] if low else []) + [
            Ending("bust", chance, is_bust=True) if end > TARGET else Ending(str(end), chance)
            for end, chance in ends.items()
            if end >= 17
        ]

    @property
    def endings_in_words(self) -> str:
        return ", ".join(f"{end.label}: {percent(end.chance)}" for end in self.endings)

    def move_line(self, action: Action, places: int = 2) -> str:
        label, worth, chances = (
            MOVES[action].label,
            self.worth(action, places),
            self.chances(action),
        )
        return f"{label} {worth} ({chances})." if chances else f"{label} {worth}."

    def details(self, places: int = 2) -> list[str]:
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
    advice = advise(view)
    sentences = [f"{MOVES[advice.best].label}: {_why(view, advice)}."]
    by_chart = chart_move(view)
    if shortfall(advice, by_chart):
        usual = MOVES[by_chart].label.lower()
        sentences.append(f"The chart says {usual}, but the cards left in the shoe change that.")
    if not advice.exact:
        sentences.append("The shoe may run out in this hand, so these odds are close, not exact.")
    return Opinion(view, advice, " ".join(sentences))


def _why(view: View, advice: Advice) -> str:
    best = advice.best
    if advice.dealer_blackjack is not None:
        enough = "more" if best == Action.INSURE else "no more"
        return (
            f"the dealer has blackjack {advice.dealer_blackjack:.1%} of the time, which is "
            f"{enough} than the one time in three that insurance needs"
        )
    runner_up = max((move for move in advice.values if move != best), key=advice.values.__getitem__)
    if best not in (Action.HIT, Action.STAY):
        mine, other = (_on_average(view, advice.values[move]) for move in (best, runner_up))
        if best == Action.SURRENDER:
            return f"it {mine}, while even {MOVES[runner_up].doing} {other} on average"
        return f"on average it {mine}, while {MOVES[runner_up].doing} {other}"
    if not view.bet:
        mine_is, other_is = advice.chances[best], advice.chances[runner_up]
        safe = "no card can bust you. It" if best == Action.HIT and not advice.bust else "it"
        return (
            f"{safe} wins {percent(mine_is.win)} of the time and loses {percent(mine_is.lose)}, "
            f"while {MOVES[runner_up].doing} wins {percent(other_is.win)} and loses "
            f"{percent(other_is.lose)}"
        )
    return _why_hit(view, advice) if best == Action.HIT else _why_stay(view, advice)


def _why_hit(view: View, advice: Advice) -> str:
    staying, wins = f"staying on {total(view.hand)}", percent(advice.chances[Action.STAY].win)
    safe = "" if advice.bust else "the next card can't bust you, and "
    if view.hand.total <= 17:
        return f"{safe}{staying} wins only when the dealer busts, {wins} of the time"
    return f"{safe}{staying} wins only {wins} of the time"


def _why_stay(view: View, advice: Advice) -> str:
    staying = advice.chances[Action.STAY]
    if not advice.bust:
        wins, loses = percent(staying.win), percent(staying.lose)
        return f"{total(view.hand)} wins {wins} of the time and loses {loses}; a card does worse"
    return (
        f"a card would bust you {percent(advice.bust)} of the time, "
        f"and {total(view.hand)} wins {percent(staying.win)} as it is"
    )


def _on_average(view: View, value: float) -> str:
    amount = f"{abs(value) * (view.bet or 1):,.2f} {spec_of(view.rules).unit.many}"
    return f"wins {amount}" if value > 0 else f"loses {amount}"
