"""The `odds` command."""

import json
from collections import Counter
from typing import Any

import click

from twentyone import odds as engine
from twentyone.app.coach.opinion import opinion
from twentyone.cli.options import (
    Refusal,
    json_option,
    read_cards,
    rules_from_flags,
    rules_in_words,
    table_options,
)
from twentyone.rules.cards import PACK, Card, TypedCard
from twentyone.terminal import open_screen


@click.command(context_settings={"allow_extra_args": True})
@click.argument("hand")
@click.argument("up_card")
@click.option("--seen", default="", metavar="CARDS", help="Other cards that have left the shoe.")
@json_option
@table_options
def odds(
    hand: str, up_card: str, seen: str, as_json: bool, table: str | None, **rule_flags: Any
) -> None:
    """Value each move for a HAND against an UP_CARD.

    For example: twentyone odds "10 6" 9
    """
    if click.get_current_context().args:
        raise click.UsageError('Put the hand in quotes, then the up card: odds "10 6" 9')
    rules = rules_from_flags(table, rule_flags)
    typed = {"HAND": hand, "UP_CARD": up_card, "--seen": seen}
    cards = [read_cards(text, name) for name, text in typed.items()]
    held, up, gone = ([card.rank for card in group] for group in cards)
    if len(up) != 1:
        raise click.BadParameter(f"give one card, not {up_card!r}.", param_hint="UP_CARD")
    try:
        view = engine.position(rules, held, up[0], gone)
    except ValueError as error:
        raise Refusal(str(error)) from error
    if view.shoe:
        _check_suits([card for group in cards for card in group], view.shoe.size // len(PACK))
    if as_json:
        advice = engine.advise(view)
        moves = {move: {"value": value} for move, value in advice.values.items()}
        if view.bet is None:  # without bets, the three chances are the whole story of a move
            moves = {move: moves[move] | advice.chances[move]._asdict() for move in moves}
        estimate = {} if advice.exact else {"exact": False}
        click.echo(json.dumps({"best": advice.best, "moves": moves} | estimate))
        return
    answer, screen = opinion(view), open_screen()
    screen.say(answer.hint, "bold")
    for line in [*answer.details(places=4), *rules_in_words(rules)]:
        screen.say(line)


def _check_suits(cards: list[TypedCard], decks: int) -> None:
    for card, times in Counter(Card(rank, suit) for rank, suit in cards if suit).items():
        if times > decks:
            raise Refusal(
                f"That hand can't exist: it needs {times} copies of the {card.name}, "
                f"and a {decks}-deck shoe holds only {decks}."
            )
