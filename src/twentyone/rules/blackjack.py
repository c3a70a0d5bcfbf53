"""A casino Blackjack table: the course of a round, dealt from a real shoe for play chips."""

from dataclasses import asdict
from decimal import Decimal
from typing import Any

from twentyone.rules.blackjack_rules import (
    DECLINE,
    DOUBLE,
    HIT,
    INSURE,
    LONE_CARDS,
    NOTHING,
    SPLIT,
    STAY,
    SURRENDER,
    VALUES,
    BlackjackRules,
    total_of,
)
from twentyone.rules.cards import Card
from twentyone.rules.chips import (
    FIRST_BET,
    MOST_CHIPS,
    STARTING_CHIPS,
    add,
    as_bet,
    as_chips,
    insurance_for,
    multiply,
    subtract,
)
from twentyone.rules.decks import Shoe
from twentyone.rules.presets import PRESETS
from twentyone.rules.table import CopiesItsParts, check_move, check_round_is_over
from twentyone.rules.view import Action, Hand, Score, View

FULL_STACK = Decimal(MOST_CHIPS)
"""The highest balance. Winnings stop here, so that it can always be saved and read back."""


class Blackjack(CopiesItsParts):
    """A casino Blackjack table. Its house rules are the fields of `BlackjackRules`, as keywords.

    A `preset` sets them all, and the keywords then change it.

    >>> table = Blackjack(cards="6 10 5 7 K")
    >>> table.deal(bet=10).hand.total
    11
    >>> table.act(Action.DOUBLE).chips
    Decimal('1020')
    """

    _view: View

    def __init__(
        self,
        *,
        chips: int | Decimal | str = STARTING_CHIPS,
        seed: int | None = None,
        cards: str | None = None,
        preset: str = "standard",
        **house_rules: Any,
    ) -> None:
        if preset not in PRESETS:
            raise ValueError(f"preset must be one of {', '.join(PRESETS)}, not {preset!r}")
        self._rules = BlackjackRules(**vars(PRESETS[preset].rules) | house_rules)
        self._rules_in_play = self._rules
        self._shoe = Shoe(self.rules.decks, self.rules.penetration, seed, cards or "")
        self._chips = as_chips(chips)
        self._score = self._tally = Score()
        self._round, self._game = 0, 1
        self._clear()

    @property
    def rules(self) -> BlackjackRules:
        """The house rules of the next round. Changing them brings a fresh shoe."""
        return self._rules

    @rules.setter
    def rules(self, rules: BlackjackRules) -> None:
        self._rules, self._shoe.outdated = rules, rules != self._rules_in_play
        self._view = self._view._replace(shoe=self._shoe.view)

    @property
    def view(self) -> View:
        return self._view

    def deal(self, bet: int = FIRST_BET) -> View:
        """Place a bet and start a round."""
        check_round_is_over(self._view)
        bet = as_bet(bet, self._chips)
        if self._shoe.outdated:
            self._fresh_shoe()
        shoe, rules = self._shoe, self._rules_in_play
        shoe.start_round()
        first, face_up, second = shoe.draw(), shoe.draw(), shoe.draw()
        self._hole = shoe.draw_face_down() if rules.hole_card else None
        hand = rules.dealt_hand((first, second), bet)
        self._hands, self._active, self._dealer = [hand], 0, LONE_CARDS[face_up]
        self._bet = bet
        self._spare = subtract(self._chips, bet)
        self._insurance: Decimal | None = None
        self._round += 1
        if rules.offers_insurance(VALUES[face_up.rank]) and self._covers(insurance_for(bet)):
            return self._publish((INSURE, DECLINE))
        return self._peek()

    def act(self, action: Action) -> View:
        """Make a move, and play on to the next decision or the end of the round."""
        check_move(self._view, action)
        hand = self._hands[self._active]
        if action == STAY:
            return self._next_hand()
        if action == HIT:
            self._draw_to(hand.cards, self._bet)
            return self._play_on()
        if action == DOUBLE:
            self._spare = subtract(self._spare, self._bet)
            self._draw_to(hand.cards, 2 * self._bet)
            return self._next_hand()
        if action == SPLIT:
            self._spare = subtract(self._spare, self._bet)
            waiting = self._rules_in_play.hand(hand.cards[1:], self._bet)
            self._hands.insert(self._active + 1, waiting)
            self._draw_to(hand.cards[:1], self._bet)
            return self._play_on()
        if action == SURRENDER:
            self._hands[0] = hand._replace(surrendered=True)
            return self._settle()
        if action == INSURE:
            self._insurance = insurance_for(self._bet)
            self._spare = subtract(self._spare, self._insurance)
        return self._peek()

    def new_game(self) -> View:
        """Clear the table and bring a fresh shoe. A round in play is void."""
        self._game += 1
        self._tally = Score()
        self._fresh_shoe()
        return self._clear()

    def set_chips(self, chips: int | Decimal | str) -> View:
        """Change the balance between rounds."""
        check_round_is_over(self._view)
        self._chips = as_chips(chips)
        self._view = self._view._replace(chips=self._chips)
        return self._view

    def _fresh_shoe(self) -> None:
        self._rules_in_play = self.rules
        self._shoe.refill(self.rules.decks, self.rules.penetration)

    def _covers(self, stake: Decimal | int) -> bool:
        return stake <= self._spare

    def _draw_to(self, cards: tuple[Card, ...], bet: int) -> None:
        self._hands[self._active] = self._rules_in_play.hand((*cards, self._shoe.draw()), bet)

    def _peek(self) -> View:
        wanted = self._rules_in_play.peeks_for(VALUES[self._dealer.cards[0].rank])
        if self._hole and VALUES[self._hole.rank] == wanted:
            return self._settle()
        return self._play_on()

    def _play_on(self) -> View:
        hand = self._hands[self._active]
        moves = self._rules_in_play.legal_moves(hand, len(self._hands), self._covers(self._bet))
        return self._publish(moves) if moves else self._next_hand()

    def _next_hand(self) -> View:
        if self._active + 1 == len(self._hands):
            return self._settle()
        self._active += 1
        self._draw_to(self._hands[self._active].cards, self._bet)
        return self._play_on()

    def _play_dealer(self) -> Hand:
        rules, (up,) = self._rules_in_play, self._dealer.cards
        cards: tuple[Card, ...]
        if self._hole:
            self._shoe.turn_face_up(self._hole)
            cards = (up, self._hole)
        elif rules.needs_second_card(self._hands, up.value, insured=self._insurance is not None):
            cards = (up, self._shoe.draw())
        else:
            return self._dealer
        total, soft = total_of(cards)
        if not rules.dealer_draws(total, soft) or not any(map(rules.needs_showdown, self._hands)):
            return rules.dealt_hand(cards)
        while rules.dealer_draws(total, soft):
            cards += (self._shoe.draw(),)
            total, soft = total_of(cards)
        return Hand(cards, total, soft)

    def _settle(self) -> View:
        dealer = self._dealer = self._play_dealer()
        net = NOTHING
        if self._insurance is not None:
            net = multiply(self._insurance, self._rules_in_play.insurance_payout(dealer))
        for index, hand in enumerate(self._hands):
            outcome, rate = self._rules_in_play.payout(hand, dealer)
            won = multiply(rate, hand.bet or 0)
            self._hands[index] = hand.with_result(outcome, won)
            score = self._score.after(outcome)
            self._tally = score if self._game == 1 else self._tally.after(outcome)
            self._score = score
            net = add(net, won)
        self._chips = min(add(self._chips, net), FULL_STACK)
        return self._publish((), net)

    def _publish(self, actions: tuple[Action, ...], net: Decimal | None = None) -> View:
        self._view = View(
            rules=self._rules_in_play,
            hands=tuple(self._hands),
            active=self._active,
            dealer=self._dealer,
            face_down=net is None and self._hole is not None,
            actions=actions,
            net=net,
            round=self._round,
            score=self._score,
            game=self._game,
            tally=self._tally,
            chips=self._chips,
            bet=self._bet,
            insurance=self._insurance,
            shoe=self._shoe.view,
        )
        return self._view

    def _clear(self) -> View:
        self._view = View(
            rules=self._rules_in_play,
            round=self._round,
            score=self._score,
            game=self._game,
            chips=self._chips,
            shoe=self._shoe.view,
        )
        return self._view

    def __repr__(self) -> str:
        rules = ", ".join(f"{name}={value!r}" for name, value in asdict(self.rules).items())
        return f"Blackjack({rules}, chips={self._chips!r})"
