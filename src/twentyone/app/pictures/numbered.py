"""Finds runs of pictures that have numbers for names, and deals them out in an order."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice, product
from pathlib import PurePosixPath as Name

from twentyone.app.pictures import shown
from twentyone.app.pictures.file_names import SUIT_NAME, plain
from twentyone.app.pictures.orders import USUAL_ORDER, CardOrder, DeckChoices
from twentyone.app.pictures.scan_result import DeckGuess, grouped
from twentyone.rules.cards import PACK, RANKS, Suit

SHORTEST_DECK = 32


def numbered_decks(files: list[Name], choices: DeckChoices) -> Iterator[DeckGuess]:
    for family in grouped(files, _shape).values():
        # Given both `1.bmp` and `01.bmp`, believe the one that is written like 2 to 9.
        spellings = Counter(map(_spelling, family))
        numbered = grouped(sorted(family, key=lambda path: -spellings[_spelling(path)]), _numbers)
        places = _places(sorted(numbered))
        if len(places) >= SHORTEST_DECK or len(places) == len(RANKS):
            yield dealt({place: numbered[numbers] for numbers, place in places.items()}, choices)


def dealt(run: dict[int, list[Name]], choices: DeckChoices) -> DeckGuess:
    """Gives the pictures to the cards, in the chosen order or else the usual one."""
    order, is_one_suit = choices.order, len(run) < SHORTEST_DECK
    if order is None or is_one_suit == bool(order.suits):
        order = CardOrder() if is_one_suit else USUAL_ORDER
    hands, first, size = order.places(), choices.first, len(order.places())
    if first is None:  # from 0 or 1 if that finds most of a deck, or else wherever finds most
        finds = {n: sum(n + i in run for i in range(size)) for n in sorted({1, *run})}
        usual = [n for n in (0, 1) if finds.get(n, 0) > 0.76 * size and len(run) != size]
        first = min(usual or [max(finds, key=lambda n: (finds[n], n in run))])
    rivals = {card: run[n] for n, cards in enumerate(hands, first) if n in run for card in cards}
    taken = [shown(run[n][0]) for n in range(first, first + size) if n in run]
    if taken and order != choices.order and is_one_suit:
        assumed = [f"The pictures {taken[0]} to {taken[-1]} are taken to run from ace to king."]
    elif taken and choices.first is None and first == 0:
        assumed = [f"The cards are taken to start at 0 and not at 1: {taken[0]} to {taken[-1]}."]
    elif taken and choices.first is None and not len(taken) == len(run) == size:
        assumed = [f"The cards are taken to run from {taken[0]} to {taken[-1]}."]
    else:
        assumed = []
    unsure, is_a_deck = order != choices.order and not is_one_suit, 40 <= len(run) <= 100
    return DeckGuess(
        rivals, assumed, order, first, {}, needs_order=unsure, is_about_a_deck=is_a_deck
    )


def _places(found: list[tuple[int, ...]]) -> dict[tuple[int, ...], int]:
    """Each name's place in the run: its own number, unless they go in rows, as 101 to 413 do."""
    columns = [sorted(set(column)) for column in zip(*found, strict=True)]
    changing = [at for at, column in enumerate(columns) if len(column) > 1]
    if not changing:
        return {}
    last = changing[-1]
    row_of: dict[tuple[int, ...], object]
    if len(changing) == 1:  # a row is a run of numbers with no gap
        row_of = {numbers: numbers[last] - n for n, numbers in enumerate(found)}
    else:  # as in `1_1` to `4_13`, a row shares all but its last number
        row_of = {numbers: numbers[:last] for numbers in found}
    rows = grouped(found, lambda numbers: row_of[numbers]).values()
    for length in (len(Suit), len(RANKS)):  # a row of another length holds jokers or backs
        if len(full := [n for row in rows if len(row) == length for n in row]) == len(PACK):
            return {numbers: place for place, numbers in enumerate(full, 1)}
    if len(changing) == 1:
        return {numbers: numbers[last] for numbers in found}
    grid = list(islice(product(*columns), len(PACK) + 1))  # which may have gaps
    grid = grid if len(grid) == len(PACK) else found if len(found) == len(PACK) else []
    return {numbers: place for place, numbers in enumerate(grid, 1) if numbers in found}


def _numbers(path: Name) -> tuple[int, ...]:
    return tuple(int(number) for number in re.findall(r"[0-9]+", plain(path.name)))


def _shape(path: Name) -> str:
    name = re.sub("[0-9]+", "#", plain(path.name))
    return SUIT_NAME.sub("", f"{str(path.parent).lower()}/{name}")


def _spelling(path: Name) -> tuple[int, bool, str]:
    return len(path.stem), bool(re.search(r"(?<![0-9])0[0-9]", path.name)), path.suffix.lower()
