"""Turns a round into plain names, numbers and card codes for the history, and back again."""

from collections.abc import Mapping
from dataclasses import replace
from decimal import Decimal
from typing import Any

from twentyone.app.tables import TABLES
from twentyone.rules.cards import PACK
from twentyone.rules.record import Move, RoundRecord
from twentyone.rules.view import Action, Hand, Outcome, Rules, ShoeView, View

Plain = Mapping[str, Any]
CARDS = {card.code: card for card in PACK}
UNREADABLE = (ValueError, TypeError, LookupError, ArithmeticError, AttributeError)
"""What decoding raises for a round that was edited, or has a rule that this version lacks."""


def number(amount: Decimal | None) -> int | float | None:
    if amount is None:
        return None
    return int(amount) if amount == int(amount) else float(amount)


def decimal(amount: float | None) -> Decimal | None:
    return None if amount is None else Decimal(str(amount))


def encode_move(move: Move) -> Plain:
    return {"move": move.action, **encode_view(move.view)}


def encode_view(view: View) -> Plain:
    """A View as plain values. To save room, whatever is None or False is left out."""
    shoe = view.shoe and {"unseen": view.shoe.unseen, "size": view.shoe.size}
    return _present(
        offered=view.actions or None,
        hands=[_encode_hand(hand) for hand in view.hands],
        active=view.active or None,
        dealer=_encode_hand(view.dealer),
        face_down=view.face_down,
        chips=number(view.chips),
        insurance=number(view.insurance),
        shoe=shoe,
    )


def _encode_hand(hand: Hand) -> Plain:
    return _present(
        cards=" ".join(card.code for card in hand.cards),
        bet=hand.bet,
        outcome=hand.outcome,
        net=number(hand.net),
        blackjack=hand.blackjack,
        surrendered=hand.surrendered,
    )


def _present(**facts: Any) -> Plain:
    return {name: fact for name, fact in facts.items() if fact is not None and fact is not False}


def decode_round(
    table: str, rules: Plain, moves: list[Plain], last: Plain, bet: int | None, net: float | None
) -> RoundRecord:
    """A stored round. A rule that it doesn't name was added later, and takes its default."""
    house_rules = TABLES[table].rules(**rules)
    made = tuple(Move(_decode_view(move, house_rules, bet), Action(move["move"])) for move in moves)
    return RoundRecord(table, made, _decode_view(last, house_rules, bet)._replace(net=decimal(net)))


def _decode_view(view: Plain, rules: Rules, bet: int | None) -> View:
    shoe = view.get("shoe")
    return View(
        rules=rules,
        hands=tuple(_decode_hand(hand, rules) for hand in view["hands"]),
        active=view.get("active", 0),
        dealer=_decode_hand(view["dealer"], rules),
        face_down=view.get("face_down", False),
        actions=tuple(map(Action, view.get("offered", ()))),
        round=1,
        chips=decimal(view.get("chips")),
        bet=bet,
        insurance=decimal(view.get("insurance")),
        shoe=shoe and ShoeView(tuple(shoe["unseen"]), shoe["size"], shuffles=1, shuffle_due=False),
    )


def _decode_hand(hand: Plain, rules: Rules) -> Hand:
    cards = tuple(CARDS[code] for code in hand["cards"].split())
    return replace(
        rules.hand(cards, hand.get("bet")),
        outcome=Outcome(hand["outcome"]) if "outcome" in hand else None,
        net=decimal(hand.get("net")),
        blackjack=hand.get("blackjack", False),
        surrendered=hand.get("surrendered", False),
    )
