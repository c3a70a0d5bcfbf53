"""A second opinion on small shoes: deal every order of their cards at the real table."""

from collections import Counter
from itertools import cycle

from twentyone import Blackjack
from twentyone.rules.cards import parse_cards


def ranks(text):
    return [card.rank for card in parse_cards(text)]


class RanDry(Exception):
    pass


class SmallShoe:
    """A hand against an up card, with only the `unseen` cards left, the hole card among them.

    An order is any hole card and then the draws. It is made longer only while the table asks
    for more, which covers every order of the whole shoe without dealing each one.
    """

    def __init__(self, hand, up, unseen, **options):
        first, second = ranks(hand)
        self.opening = (first, *ranks(up), second)
        self.unseen = Counter(ranks(unseen))
        self.options = {"decks": 1} | options
        self.holes = [(card,) for card in self.unseen if {card, *ranks(up)} != {1, 10}]
        if not options.get("hole_card", True):
            self.holes = [()]

    def play(self, order, moves):
        tens = cycle("TJQK")
        cards = " ".join(next(tens) if card == 10 else str(card) for card in self.opening + order)
        table = Blackjack(cards=cards, seed=0, **self.options)
        view = table.deal(bet=1)
        if "decline" in view.actions:
            view = table.act("decline")
        for move in moves:
            view = table.act(move)
        return view

    def view(self, order=(), moves=()):
        """The table's View, as if the shoe held only our cards."""
        view = self.play(order or self.holes[0], moves)
        left = self.unseen - Counter(order[len(self.holes[0]) :])
        return view._replace(shoe=view.shoe._replace(unseen=tuple(left[c] for c in range(1, 11))))

    def chance(self, order):
        """The chance of this order, given that any peek found no blackjack."""
        left, chance = self.unseen.copy(), self.unseen.total() / self.hole_count()
        for card in order:
            chance *= left[card] / left.total()
            left[card] -= 1
        return chance

    def hole_count(self):
        cards = [card for hole in self.holes for card in hole] or self.unseen
        return sum(self.unseen[card] for card in cards)

    def orders_with(self, drawn):
        left = self.unseen - Counter(drawn)
        return [(*hole, *drawn) for hole in self.holes if all(left[card] for card in hole)]

    def ends(self, choose, orders=None, moves=()):
        """Every settled round with its chance, trying each move that `choose(view)` lists."""
        for order in orders or self.holes:
            view = self.play(order, moves)
            dealt = sum(len(hand.cards) for hand in (*view.hands, view.dealer)) + view.face_down
            if dealt > len(self.opening + order):
                left = self.unseen - Counter(order)
                if not left:
                    raise RanDry
                yield from self.ends(choose, [(*order, card) for card in left], moves)
            elif view.actions:
                for move in choose(view):
                    yield from self.ends(choose, [order], (*moves, move))
            else:
                yield self.chance(order), view

    def after(self, move):
        return list(self.ends(lambda view: [move]))

    def value(self, ends):
        return sum(chance * float(view.net) for chance, view in ends)

    def hit(self, drawn=()):
        """Hit, and then play on as well as one can without seeing the hole card."""
        value = 0
        for card in self.unseen - Counter(drawn):
            cards = (*drawn, card)
            if orders := self.orders_with(cards):
                hits = ("hit",) * len(cards)
                stay = self.value(self.ends(lambda view: ["stay"], orders, hits))
                may_hit = self.play(orders[0], hits).actions
                value += max(stay, self.hit(cards)) if may_hit else stay
        return value

    def can_run_dry(self, drawn=(), moves=()):
        try:
            list(self.ends(lambda view: view.actions, self.orders_with(drawn), moves))
        except RanDry:
            return True
        return False
