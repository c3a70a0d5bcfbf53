"""The table and its buttons as HTML. What they say is decided in `twentyone.app.screen`."""

from collections.abc import Iterable
from decimal import Decimal

from twentyone.app.keeping_count import LOST_IT, Tray
from twentyone.app.match import Match
from twentyone.app.screen import Screen, screen_of
from twentyone.app.screen.banner import Banner, BannerKind
from twentyone.app.screen.buttons import BetButton, Button, Buttons, chips_for
from twentyone.app.screen.hand_look import HandLook
from twentyone.app.screen.labels import BUST, YOU, YOUR_CHIPS, HandLabel, Header, ShoeLabels
from twentyone.app.screen.state import TableState
from twentyone.app.words import match as match_words
from twentyone.rules.cards import Card
from web.bridge import words
from web.bridge.html import Content, Html, button, each, join, sign, tag

EMBLEMS = {
    HandLook.BLACKJACK: "stars",
    HandLook.WON: "laurel",
    HandLook.DREW: "equals",
    HandLook.BUST: "cross",
}
"""They stand beside a result, so that colour alone tells nothing."""


def table(state: TableState, deal: object = "", is_moving: bool = False) -> Html:
    """Cards are named after their `deal`, so that the page can tell new ones from old."""
    screen = screen_of(state)
    yours = [
        hand(label, f"{deal}-{index}", is_split=len(screen.hands) > 1)
        for index, label in enumerate(screen.hands)
    ]
    return tag(
        "div.felt.moving" if is_moving else "div.felt",
        header(screen.header),
        hand(screen.dealer, f"{deal}-dealer", "dealer"),
        banner(screen.banner),
        tag("div.split", yours) if yours[1:] else yours,
        _shoe(screen.shoe, "hit" if state.view.actions else "deal"),
        _race(state.match) if state.match else _bets(screen, state),
    )


def header(said: Header) -> Html:
    if said.heading:
        left, right = said.heading
        return join(tag("p.score", tag("strong", left)), tag("p.purse", right))
    score = [f"{YOU} ", tag("b", said.score), f" {said.opponent}", each("small", said.game)]
    lead = [f"{YOUR_CHIPS} ", tag("b", said.chips)] if said.chips else said.hand_number
    return join(tag("p.score", score), tag("p.purse", lead, tag("small", said.last_hand)))


def card(face: Card | None, **more: object) -> Html:
    return tag("span.card" if face else "span.card.back", data_card=face and face.code, **more)


def hand(label: HandLabel, name: str = "", whose: str = "", is_split: bool = False) -> Html:
    cards = [card(face, id=f"{name}-{at}" if name else None) for at, face in enumerate(label.cards)]
    cards += [tag("span.card.empty")] * (0 if is_split else 2 - len(cards))
    total = label.total and [" ", label.total.lead, tag("b", label.total.figure)]
    ending = [f" {BUST}" * label.is_bust, each("small", label.stake * is_split)]
    return tag(
        f"div.hand.{whose}.{label.look or ''}",
        tag("div.cards", each("span", *cards), role="img", aria_label=label.spoken),
        tag("p.name", tag("strong", label.name), total, ending, aria_hidden=True),
        aria_current=is_split and label.is_in_play,
    )


def banner(said: Banner) -> Html:
    emblem = EMBLEMS.get(said.look) if said.look else None
    if said.kind is BannerKind.ANSWER and said.look is HandLook.WON:
        emblem = "tick"
    elif said.kind is BannerKind.CLOSING:
        emblem = "cup" if said.look is HandLook.BLACKJACK else "flag"
    signs = emblem and sign(emblem)
    return tag(
        f"div.banner.{said.kind}.{said.look or ''}",
        said.headline and tag("h2", signs, said.headline, signs),
        each("p", said.detail),
        tag("small", each("span", *said.small_print)) if said.small_print else None,
    )


def _shoe(said: ShoeLabels | None, press: str) -> Html:
    deck = card(None, id="deck", data_press="move", data_value=press, data_once=True)
    if not said:
        return tag("div.shoe", deck)
    counts = [tag("p", tag("small", name), tag("b", figure)) for name, figure in said.counts]
    shoe = tag("div.shoe", deck, each("small", said.cards_left), each("small.news", said.news))
    return join(shoe, tag("div.counts", tray(said.tray) if said.tray else None, counts))


def tray(said: Tray) -> Html:
    """The discards, with a line for each deck."""
    heights = f"--filled: {said.filled / said.decks:.1%}; --deck: {1 / said.decks:.2%}"
    return tag("div.tray", role="img", aria_label=said.spoken, style=heights)


def _bets(screen: Screen, state: TableState) -> Content:
    if not (said := screen.bet):
        return None
    view = state.view
    bet = state.next_bet if view.settled else view.hand.bet or state.next_bet
    paid = view.net if said.won else view.insurance
    return [_spot("bet", said.bet, bet), _spot("paid", said.won or said.insurance, paid or 0)]


def _spot(place: str, caption: str, amount: Decimal | int) -> Content:
    stack = tag("div.stack", [tag("i", data_stacked=value) for value in chips_for(amount)])
    return caption and tag(f"div.spot.{place}", stack, caption)


def _race(match: Match) -> Content:
    def ring(wins: int) -> Html:
        figure = tag("b", str(wins)), tag("small", f"of {match.target}")
        return tag("p.ring", figure, style=f"--share: {wins / match.target:.0%}")

    note = match_words.MATCH_POINT if match.is_match_point and not match.is_over else ""
    return [
        tag("div.counts", ring(match.score.computer)),
        tag("div.spot", ring(match.score.player)),
        tag("p.spot.paid", match_words.race(match), each("small", note)),
    ]


def rail(buttons: Buttons, bet: int, hinted: str = "") -> Html:
    field = number_field(words.BET, "type_bet", str(bet or ""), inputmode="numeric")
    betting = [
        tag("div.row", [_bet_button(chip, data_chip=chip.label) for chip in buttons.chips], field),
        tag("div.row", [_bet_button(tool, "tool") for tool in buttons.bet_tools]),
    ]
    row = move_buttons(buttons.moves, hinted)
    return tag("div.buttons", row, betting if buttons.chips else None, move_buttons([buttons.deal]))


def count_rail() -> Html:
    """In place of the bet, while the player is asked for the count."""
    field = number_field(words.COUNT, "type_count", "")
    answers = button(words.OK, "move", "deal", "move.gold"), button(LOST_IT, "hint", look="tool")
    return tag("div.buttons", field, answers)


def move_buttons(moves: Iterable[Button], hinted: str = "") -> Html:
    return join(
        button(
            [move.label, tag("kbd", move.key, aria_hidden=True)],
            "move",
            move.name,
            "move.gold.hinted" if move.name == hinted else "move.gold",
            id=f"move-{move.name}",
            title=move.tip or None,
            aria_keyshortcuts=move.key,
            aria_disabled=not move.is_enabled,
            data_once=True,
        )
        for move in moves
    )


def number_field(label: str, press: str, text: str, **more: object) -> Html:
    """Digits that are typed at the table go to it."""
    field = {"id": press, "value": text, "maxlength": 4, "autocomplete": "off", **more}
    return tag("label", label, tag("input", data_change=press, data_typing=True, **field))


def _bet_button(said: BetButton, look: str = "", **more: object) -> Html:
    name = said.tip if said.label.lower() in said.tip.lower() else f"{said.label}: {said.tip}"
    return button(said.label, "bet", said.name, look, title=said.tip, aria_label=name, **more)
