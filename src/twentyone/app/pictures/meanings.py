"""What a deck's spellings mean, going by which others it uses."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from itertools import product

from twentyone.app.pictures import assumptions
from twentyone.app.pictures import languages as known
from twentyone.app.pictures.file_names import Reading
from twentyone.app.pictures.orders import Choices, Order
from twentyone.app.pictures.scan_result import Match
from twentyone.rules.cards import RANKS, Card, Suit

PLAIN_SUITS = known.SUIT_WORDS | known.ENGLISH_SUITS
PLAIN_RANKS = known.RANK_WORDS | known.ENGLISH_RANKS


def suits_of(deck: list[Reading]) -> dict[str, Suit]:
    """Another language must fit the whole folder: `pic1` and `coin1` are no cards."""
    uses = Counter(reading.suit for reading in deck)
    uses = Counter({suit: n for suit, n in uses.items() if n >= 3 or suit in known.ENGLISH_SUITS})
    rows = [row for row in known.SUIT_LETTERS if _fit(row, uses, 1) == len(Suit)]
    others = [table for row in [{}, *rows] if _fit(table := PLAIN_SUITS | row, uses, 1) >= 3]
    best = max([known.ENGLISH_SUITS, *others], key=lambda table: _fit(table, uses, 7))
    return {spelling: best[spelling] for spelling in sorted(uses) if spelling in best}


def match(deck: list[Reading], suits: dict[str, Suit], choices: Choices) -> Match:
    if choices.suits and set(suits) <= set(known.ENGLISH_SUITS):
        choices = Choices()  # an order of 52 is not meant for these
    ranks, assumed, first = _ranks_of(Counter(reading.rank for reading in deck), suits, choices)
    numbers = sorted(filter(str.isdecimal, ranks), key=int)
    order = None if first is None else Order(tuple(ranks[number] for number in numbers))
    if any(PLAIN_SUITS.get(spelling) != suit for spelling, suit in suits.items()):
        if len(choices.suits) == len(suits):
            suits = dict(zip(suits, choices.suits, strict=True))
        else:
            assumed.append(assumptions.about_suits(deck, suits))
        order = Order(order.ranks if order else (), tuple(suits.values()))
    rivals = defaultdict(list)
    for reading in (reading for reading in deck if reading.rank in ranks):
        for suit in [suits[reading.suit]] if suits else Suit:
            rivals[Card(ranks[reading.rank], suit)].append(reading.path)
    return Match(dict(rivals), assumed, order, first, {r.path: r.style for r in deck})


def _ranks_of(
    uses: Counter[str], suits: dict[str, Suit], choices: Choices
) -> tuple[dict[str, int], list[str], int | None]:
    """Each spelling's rank, what that assumes, and the first number if all ranks have one."""
    rows = [row for row in known.NUMBERINGS if not row.only_with or row.only_with & set(suits)]
    rows = [row for row in rows if row.first == choices.first] or rows
    tables = [(n.ranks | PLAIN_RANKS | c, n) for n, c in product(rows, known.COURT_LETTERS)]
    table, row = max(tables, key=lambda pair: _fit(pair[0], uses, 3 if suits else 1))
    ranks = {spelling: rank for spelling, rank in table.items() if spelling in uses}
    is_numbered = {ranks[n] for n in ranks if n.isdecimal()} == set(ranks.values())
    if not (is_numbered and choices.order):
        assumed = assumptions.about_ranks(ranks, PLAIN_RANKS, row.assumed)
        return ranks, assumed, row.first if is_numbered else None
    numbers, first = sorted(int(n) for n in uses if n.isdecimal()), choices.first
    if first is not None or len(numbers) != len(choices.order.ranks):
        numbers = [(row.first if first is None else first) + n for n in range(len(RANKS))]
    return dict(zip(map(str, numbers), choices.order.ranks, strict=False)), [], numbers[0]


def _fit(table: Mapping[str, object], uses: Counter[str], enough: int) -> int:
    """How many meanings the table gives to the deck, each counted up to `enough` times."""
    meanings = Counter(table[spelling] for spelling in uses.elements() if spelling in table)
    return sum(min(count, enough) for count in meanings.values())
