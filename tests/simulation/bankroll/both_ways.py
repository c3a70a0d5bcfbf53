"""The same shoes, played many at once and at the real table."""

import math
from functools import partial
from random import Random

import numpy as np

from twentyone import Blackjack
from twentyone.rules.cards import PACK
from twentyone.simulation.bankroll.lookups import write_out
from twentyone.simulation.bankroll.shoes import play_shoes, shuffled_shoes


def mixed(values):
    """An order that depends only on which cards there are, so that both sides get the same."""
    values = sorted(map(int, values))
    Random(str(values)).shuffle(values)
    return values


class ScriptedChance:
    """Stands in for a table's generator: the first shuffle gives `order`, and later ones mix."""

    def __init__(self, order):
        self.order = order

    def shuffle(self, cards):
        order, self.order = self.order or mixed(card.value for card in cards), None
        piles = {value: [card for card in cards if card.value == value] for value in set(order)}
        cards[:] = [piles[value].pop() for value in reversed(order)]  # dealt from the end


def shuffled(rules, shoes, seed=0):
    return shuffled_shoes(rules.decks, shoes, np.random.default_rng(seed))


def at_once(rules, strategy, cards, insure_from=None, counts=()):
    """Each shoe's rounds, as (true count, net). With `counts`, the strategy is told the count."""
    rounds = [[] for _ in cards]

    def shuffle(rows):
        return np.array([mixed(row) for row in rows], np.int8)

    lookups = write_out(
        rules, {count: partial(strategy, count=count) for count in counts} or {0: strategy}
    )
    for played in play_shoes(lookups, cards.copy(), shuffle, insure_from):
        for shoe, count, net in zip(*(column.tolist() for column in played), strict=True):
            rounds[shoe].append((count, round(net, 9)))
    return rounds


def at_the_table(rules, strategy, cards, insure_from=None):
    """The same, and every settled View."""
    assert cards.shape[1] == len(PACK) * rules.decks
    table, rounds, views = Blackjack(**vars(rules), chips=10**9), [], []
    for order in cards.tolist():
        table._shoe._random = ScriptedChance(order)
        view = table.new_game()
        rounds.append([])
        while not view.shoe.shuffle_due:
            count, view = math.floor(view.shoe.true_count), table.deal(1)
            if "insure" in view.actions:
                insures = insure_from is not None and view.shoe.true_count >= insure_from
                view = table.act("insure" if insures else "decline")
            while view.actions:
                view = table.act(strategy(view))
            rounds[-1].append((count, float(view.net)))
            views.append(view)
    return rounds, views
