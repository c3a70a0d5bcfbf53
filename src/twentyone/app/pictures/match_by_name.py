"""Finds the decks whose file names say which card is which, by judging the names together."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import product
from pathlib import PurePosixPath as Name

from twentyone.app.pictures import languages as known
from twentyone.app.pictures import shown
from twentyone.app.pictures.file_names import NameReading, plain, suited_readings, suitless_readings
from twentyone.app.pictures.orders import CardOrder, DeckChoices
from twentyone.app.pictures.scan_result import DeckGuess, grouped
from twentyone.rules.cards import RANK_NAMES, RANKS, Card, Suit

HIGHEST_RANK = 15
NUMBERED_SET = re.compile(r"(<rank> #|# <rank>) [0-4] ")  # the style of `K3.png` or `3_K.png`
SUITS_UNKNOWN = (
    "There are several pictures of each rank, but no name tells a suit, "
    "so one set is taken to serve all four."
)


def suited_decks(files: list[Name], choices: DeckChoices) -> Iterator[DeckGuess]:
    """One deck for each folder that holds names with a rank and a suit."""
    inside = grouped(files, lambda path: path.parent)
    in_named_folders = [  # such as `AS.imageset/image.png`
        [folder._replace(path=path) for folder in home for path in inside[folder.path]]
        for home in _best_readings(inside, suited_readings, _is_suited)
        if len(home) > len(RANKS)
    ]
    for home in in_named_folders + _best_readings(files, suited_readings, _is_suited):
        if suits := _suits_of(home):
            yield _guess([reading for reading in home if reading.suit in suits], suits, choices)


def decks_of_unknown_suits(files: list[Name], choices: DeckChoices) -> Iterator[DeckGuess]:
    """Decks made of four sets of ranks. A set that names no suit gets one that is left over."""
    for read in (suitless_readings, lambda path: suitless_readings(path, with_folder=True)):
        for home in _best_readings(files, read, lambda family: len(_ranks(family)) >= 8):
            if any(r.rank.isalpha() and NUMBERED_SET.match(r.style()) for r in home):
                home = [r._replace(shape=r.style()) for r in home]
            if len(shapes := sorted({reading.shape for reading in home})) == len(Suit):
                told = {known.SUITS.get(w): shape for shape in shapes for w in plain(shape).split()}
                suits = {shape: suit for suit, shape in told.items() if suit}
                rest = sorted(set(Suit) - set(suits.values()), reverse=True)
                whole = {shape: suits.get(shape) or rest.pop() for shape in shapes}
                deck = _guess([r._replace(suit=r.shape) for r in home], whole, choices)
                is_unknown = deck.first is not None and len(suits) < 3
                yield deck._replace(needs_order=is_unknown and not choices.suits)


def suitless_decks(files: list[Name], choices: DeckChoices) -> Iterator[DeckGuess]:
    """One deck for each folder that holds about thirteen names with a rank alone."""
    return (
        _guess(home, {}, choices) for home in _best_readings(files, suitless_readings, _is_suitless)
    )


def _best_readings(
    files: Iterable[Name],
    read: Callable[[Name], Iterable[NameReading]],
    is_convincing: Callable[[list[NameReading]], bool],
) -> list[list[NameReading]]:
    """Picks for each file the reading that most other files agree with. One list for each deck."""
    votes = []
    for family in grouped((r for path in files for r in read(path)), NameReading.family).values():
        ranked = [r for r in family if not r.rank.isdecimal() or int(r.rank) <= HIGHEST_RANK]
        if ranked and len(_ranks(family) - _ranks(ranked)) <= 2:  # `c1` to `c52` are not clubs
            support, convincing = len({(r.rank, r.suit) for r in ranked}), is_convincing(ranked)
            votes += [(_strength(support, r), r) for r in ranked if convincing or r.certainty]
    best = {reading.path: reading for _, reading in sorted(votes, key=lambda vote: vote[0])}
    return list(grouped(sorted(best.values()), lambda reading: reading.home).values())


def _strength(support: int, reading: NameReading) -> tuple[int, ...]:
    is_spelled_out = reading.rank.isalpha() and len(reading.rank) > 1
    # Of two numbers, the later is likelier to count the copies.
    is_first_number = "#" not in reading.shape.partition("<rank>")[0]
    return reading.certainty == 2, support, reading.certainty, is_spelled_out, is_first_number


def _ranks(family: list[NameReading]) -> set[str]:
    return {reading.rank for reading in family}


def _is_suited(family: list[NameReading]) -> bool:
    cards, ranks = {(reading.rank, reading.suit) for reading in family}, _ranks(family)
    return len(cards) >= 4 and len(cards) > len(ranks) and len("".join(ranks)) > 1


def _is_suitless(family: list[NameReading]) -> bool:
    """Whether these are enough ranks for a deck: `card1` to `card10` are, `photo1` needs 12."""
    return len(_ranks(family)) >= (7 if family[0].shape == "<rank>" else 12)


def _suits_of(deck: list[NameReading]) -> dict[str, Suit]:
    """The suit that each spelling means.

    Another language must fit the whole folder, or `pic1` and `coin1` would be read as cards.
    """
    uses = Counter([r.suit for r in deck] + [r.suit for r in deck if r.rank.isalpha()])
    least = 3 if [uses[suit] for suit in known.ENGLISH_SUITS].count(3) else 6  # 3: courts alone
    uses = Counter({s: n for s, n in uses.items() if n >= least or s in known.ENGLISH_SUITS})
    rows = [row for row in known.SUIT_LETTERS if _fit(row, uses, 1) == len(Suit)]
    others = [table for row in [{}, *rows] if _fit(table := known.SUITS | row, uses, 1) >= 3]
    best = max([known.ENGLISH_SUITS, *others], key=lambda table: _fit(table, uses, 7))
    return {spelling: best[spelling] for spelling in sorted(uses) if spelling in best}


def _guess(deck: list[NameReading], suits: dict[str, Suit], choices: DeckChoices) -> DeckGuess:
    if choices.suits and set(suits) <= set(known.ENGLISH_SUITS):
        choices = DeckChoices()  # an order of 52 is not meant for these
    ranks, assumed, first = _ranks_of(Counter(reading.rank for reading in deck), suits, choices)
    order = CardOrder(tuple(ranks[n] for n in sorted(filter(str.isdecimal, ranks), key=int)))
    if any(known.SUITS.get(spelling) != suit for spelling, suit in suits.items()):
        is_told = len(choices.suits) == len(suits)
        suits = dict(zip(suits, choices.suits, strict=True)) if is_told else suits
        assumed += [] if is_told else [_assumed_suits(deck, suits)]
        order = order._replace(suits=tuple(suits.values()))
    elif not suits and len({reading.shape for reading in deck}) >= 3:
        assumed.append(SUITS_UNKNOWN)
    usable, rivals = [r for r in deck if r.rank in ranks], defaultdict(list)
    habit = {r: (r.suit, 1 < ranks[r.rank] < 11, r.rank.isalpha(), len(r.rank) > 2) for r in usable}
    followers = Counter(habit.values())  # so that `heartsA` comes before a stray `heart1`
    for reading in sorted(usable, key=lambda r: -followers[habit[r]]):
        for suit in [suits[reading.suit]] if suits else Suit:
            rivals[Card(ranks[reading.rank], suit)].append(reading.path)
    return DeckGuess(dict(rivals), assumed, order, first, {r.path: r.style() for r in deck})


def _ranks_of(
    uses: Counter[str], suits: dict[str, Suit], choices: DeckChoices
) -> tuple[dict[str, int], list[str], int | None]:
    """Each spelling's rank, what that assumes, and the first number if every rank has a number."""
    has = {*filter(str.isdecimal, uses), *suits}
    rows = [row for row in known.NUMBERINGS if all(has & set(need) for need in row["needs"])]
    rows = [row for row in rows if row["first"] == choices.first] or rows
    tables = [(n["ranks"] | known.RANKS | c, n) for n, c in product(rows, known.COURT_LETTERS)]
    table, row = max(tables, key=lambda pair: _fit(pair[0], uses, 3 if suits else 1))
    ranks = {spelling: rank for spelling, rank in table.items() if spelling in uses}
    is_numbered = {ranks[n] for n in ranks if n.isdecimal()} == set(ranks.values())
    if not (is_numbered and choices.order):
        return ranks, _assumed_ranks(ranks, row), row["first"] if is_numbered else None
    numbers, first = sorted(int(n) for n in uses if n.isdecimal()), choices.first
    if first is not None or len(numbers) != len(choices.order.ranks):
        numbers = [(row["first"] if first is None else first) + n for n in range(len(RANKS))]
    return dict(zip(map(str, numbers), choices.order.ranks, strict=False)), [], numbers[0]


def _fit(table: Mapping[str, object], uses: Counter[str], enough: int) -> int:
    """How well a table of spellings explains the names. A meaning counts up to `enough` times."""
    meanings = Counter(table[spelling] for spelling in uses.elements() if spelling in table)
    return sum(min(count, enough) for count in meanings.values())


def _assumed_ranks(ranks: Mapping[str, int], numbering: Mapping[str, str]) -> list[str]:
    is_guessed = any(n.isdecimal() and (int(n) != rank or rank > 10) for n, rank in ranks.items())
    sentences = [numbering["assumed"]] if is_guessed else []
    unclear = [w for w, rank in ranks.items() if w.isalpha() and known.RANKS.get(w) != rank]
    if pairs := ", ".join(f"{w.capitalize()} is the {RANK_NAMES[ranks[w]]}" for w in unclear):
        sentences.append(f"The ranks aren't the English ones, so it is assumed that {pairs}.")
    return sentences


def _assumed_suits(deck: list[NameReading], suits: Mapping[str, Suit]) -> str:
    # A suit is named by its letter or, if it has none, by one of its files.
    files = {reading.suit: shown(reading.path) for reading in reversed(deck)}
    names = {key: key.capitalize() if key.isalpha() else files[key] for key in suits}
    pairs = ", ".join(f"{names[key]} is {suit.name.lower()}" for key, suit in suits.items())
    return f"The suits aren't the English ones, so it is assumed that {pairs}."
