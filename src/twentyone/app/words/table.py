"""How the table stands: the result, the score, the shoe, and what it is waiting for."""

from typing import NamedTuple

from twentyone.app import keeping_count
from twentyone.app.numbers import CARDS, CHIPS, chips, in_unit, signed, signed_chips
from twentyone.app.stakes import (
    balance,
    bet_is_cut,
    chips_in_hand,
    is_broke,
    outcome_of_cards,
    takes_bets,
)
from twentyone.app.tables import spec_of
from twentyone.app.words import spoken
from twentyone.app.words.hands import opponent
from twentyone.rules.blackjack_rules import INSURANCE_PAYS
from twentyone.rules.chips import STARTING_CHIPS, highest_bet, insurance_for
from twentyone.rules.view import Action, Outcome, ShoeView, View

LAST_HAND = {
    Outcome.WIN: "Last hand: You win!",
    Outcome.DRAW: "Last hand: It's a draw!",
    Outcome.LOSE: "Last hand: Dealer wins",
}
SCORE = "Score: You {you}, {opponent} {other}"
SCORE_AND_GAME = "Score: You {you}, {opponent} {other} (game {game}: {won} to {lost})"
SHUFFLE_DUE = "The cards will be shuffled before the next hand."
NOTHING_TO_COUNT = "There is nothing to count here: any card can come again."
SAME_DEALS = "Everyone with this code and these house rules gets the same cards."
OUT_OF_CHIPS = "You are out of chips"
REFILLED = f"You take {chips(STARTING_CHIPS)} new chips."


class Message(NamedTuple):
    """A few large words, and a smaller line under them."""

    headline: str
    detail: str


def result(view: View) -> Message:
    reason = spec_of(view.rules).reason(view)
    outcome = outcome_of_cards(view)
    if outcome == Outcome.DRAW:
        return Message("It's a draw!", reason)
    return Message("You won!" if outcome == Outcome.WIN else f"{opponent(view)} won", reason)


def question(view: View) -> Message | None:
    """What the table is waiting for, when that isn't plain to see."""
    if Action.INSURE in view.actions and view.bet:
        cost = in_unit(insurance_for(view.bet), CHIPS)
        prize = chips(INSURANCE_PAYS * insurance_for(view.bet))
        terms = f"It costs {cost}, and wins {prize} if the dealer has blackjack"
        return Message("Insurance?", terms)
    if is_broke(view):
        fresh = chips(STARTING_CHIPS)
        return Message(OUT_OF_CHIPS, f"They are only play chips, so you can have {fresh} more")
    return None


def message(view: View) -> Message | None:
    """What the middle of the table says, if not the rules."""
    if not view.settled:
        return question(view)
    headline, reason = result(view)
    warning = OUT_OF_CHIPS if is_broke(view) else cut_bet(view)
    return Message(headline, spoken([reason, warning]) if warning else reason)


def cut_bet(view: View) -> str:
    bet = highest_bet(balance(view))
    return f"Your bet is now {bet}, which is all you have left." if bet_is_cut(view) else ""


def tally(view: View) -> str:
    return f"Game {view.game}: {view.tally.player} to {view.tally.computer}"


def score(view: View, always_the_game: bool = False) -> str:
    """The running score. This game's own score is added once it is different."""
    template = SCORE_AND_GAME if always_the_game or view.tally != view.score else SCORE
    (you, other), (won, lost) = view.score, view.tally
    line = template.format(
        you=you, opponent=opponent(view), other=other, game=view.game, won=won, lost=lost
    )
    return f"{line}. Chips: {chips(chips_in_hand(view))}" if takes_bets(view) else line


def new_game(view: View) -> str:
    return f"Game {view.game} begins."


def seed_change(seed: int | None) -> str:
    return "The cards are random again." if seed is None else f"Deal code {seed}."


def rules_change(view: View) -> str:
    if view.shoe:
        return "New rules start with the next hand, after a shuffle."
    return "New rules start with the next hand."


def cards_left(view: View) -> int:
    return sum(view.shoe.unseen) - view.face_down if view.shoe else 0


def counts(shoe: ShoeView) -> dict[str, str]:
    return {
        "Running count": signed_chips(shoe.running_count),
        "True count": signed(shoe.true_count, 1),
    }


def shoe(view: View, with_count: bool, asks_count: bool = False) -> str:
    """The shoe in words. A player who is asked for the count hears only of the discards."""
    if not (counted := view.shoe_to_count):
        return ""
    if asks_count:
        return spoken([keeping_count.tray_of(view).spoken])
    figures = [f"{name} {figure}" for name, figure in counts(counted).items() if with_count]
    if with_count and not view.actions:
        figures.append(keeping_count.tray_of(view).spoken)
    return spoken([f"{in_unit(cards_left(view), CARDS)} left", *figures])


def count_change(view: View, is_on: bool, asks_count: bool) -> str:
    if asks_count:
        return f"{keeping_count.WAITING} {shoe(view, is_on, asks_count)}"
    return f"The count is on. {shoe(view, is_on)}" if is_on else "The count is off."


def afterwards(view: View, with_count: bool, asks_count: bool = False) -> list[str]:
    """What else a player needs to know before the next move."""
    due = view.shoe and view.shoe.shuffle_due and view.settled
    counted = shoe(view, True, asks_count) if with_count else ""
    phrases = [counted, SHUFFLE_DUE if due else "", cut_bet(view)]
    return [line for line in (spoken(phrases), spoken(question(view) or ())) if line]
