"""Finds the decks whose file names say which card is which, by judging the names together."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from pathlib import PurePosixPath

from twentyone.app.pictures.names import RANK_WORDS, Reading, suited_readings, suitless_readings
from twentyone.rules.cards import ACE, JACK, KING, QUEEN, RANKS, Card, Suit

Deck = dict[Card, list[Reading]]
"""The files that may show each card."""

ACE_HIGH = 14


def suited_decks(files: list[PurePosixPath]) -> list[Deck]:
    """One deck for each folder that holds names with a rank and a suit."""
    decks = _with_a_folder_for_each_card(files) + _suited(files)
    return [deck for deck in decks if not _is_only_tiles(deck)]


def _suited(paths: Iterable[PurePosixPath]) -> list[Deck]:
    return _decks([reading for path in paths for reading in suited_readings(path)], _is_suited)


def _with_a_folder_for_each_card(files: list[PurePosixPath]) -> list[Deck]:
    """Such as `AS.imageset/image.png`, where it is the folders that bear the names."""
    inside: dict[PurePosixPath, list[PurePosixPath]] = defaultdict(list)
    for path in files:
        inside[path.parent].append(path)
    return [
        {
            card: [folder._replace(path=path) for folder in named for path in inside[folder.path]]
            for card, named in deck.items()
        }
        for deck in _suited(inside)
        if len(deck) > len(RANKS)
    ]


def _is_only_tiles(deck: Deck) -> bool:
    """Beside other suits, tiles are diamonds. Alone, they are any game's pictures."""
    return all(
        card.suit is Suit.DIAMONDS and "tiles" in str(readings[0].path).lower()
        for card, readings in deck.items()
    )


def suitless_decks(files: Iterable[PurePosixPath]) -> list[Deck]:
    """One deck for each folder that holds about thirteen names with a rank alone."""
    by_folder: dict[PurePosixPath, list[Reading]] = defaultdict(list)
    for path in files:
        by_folder[path.parent] += suitless_readings(path)
    return [deck for readings in by_folder.values() for deck in _decks(readings, _is_suitless)]


def style(reading: Reading) -> str:
    """What the files of one set share, and what tells `AS@2x.png` from `AS@3x.png`."""
    numbers = [str(int(number)) for number in re.findall(r"[0-9]+", reading.path.stem)]
    if reading.rank in numbers:
        numbers.remove(reading.rank)
    return " ".join([reading.shape, *numbers, reading.path.suffix.lower()])


def _decks(readings: list[Reading], is_convincing: Callable[[list[Reading]], bool]) -> list[Deck]:
    families: dict[str, list[Reading]] = defaultdict(list)
    for reading in readings:
        families[reading.shape].append(reading)

    # Each file keeps the one reading that the most other files agree with.
    ballots = []
    for family in families.values():
        if _counts_past_the_ranks(family):
            continue
        ranked = [reading for reading in family if _could_be_rank(reading.rank)]
        support = len({(reading.rank, reading.suit) for reading in ranked})
        convincing = is_convincing(ranked)
        ballots += [(support, reading) for reading in ranked if convincing or reading.certainty]
    ballots.sort(key=lambda ballot: _strength(*ballot))
    best = {reading.path: reading for _, reading in ballots}

    homes: dict[tuple[str, ...], list[Reading]] = defaultdict(list)
    for path in sorted(best):
        homes[best[path].home].append(best[path])
    return [deck for home in homes.values() if (deck := _deck(home))]


def _strength(support: int, reading: Reading) -> tuple[int, ...]:
    is_spelled_out = reading.rank.isalpha() and len(reading.rank) > 1
    # Of two numbers, the later is likelier to count the copies.
    is_first_number = "#" not in reading.shape.partition("<rank>")[0]
    return reading.certainty == 2, support, reading.certainty, is_spelled_out, is_first_number


def _could_be_rank(spelling: str) -> bool:
    return spelling in RANK_WORDS or int(spelling) <= ACE_HIGH


def _counts_past_the_ranks(family: list[Reading]) -> bool:
    """`c1` to `c52` are not clubs. A couple over may be jokers or a back."""
    return len({reading.rank for reading in family if not _could_be_rank(reading.rank)}) > 2


def _is_suited(family: list[Reading]) -> bool:
    cards = {(reading.rank, reading.suit) for reading in family}
    ranks, suits = {rank for rank, _ in cards}, {suit for _, suit in cards}
    return len(cards) >= 4 and len(suits) >= 2 and (len(ranks) >= 2 or len(suits) == 4)


def _is_suitless(family: list[Reading]) -> bool:
    """`photo1` to `photo10` is no deck, though `card1` to `card10` is most of one."""
    ranks = {reading.rank for reading in family}
    return len(ranks) >= (7 if family and family[0].shape == "<rank>" else 12)


def _deck(readings: list[Reading]) -> Deck:
    ranks = _rank_meanings(Counter(reading.rank for reading in readings))
    deck: Deck = defaultdict(list)
    for reading in readings:
        if reading.rank in ranks:
            for suit in [reading.suit] if reading.suit else Suit:
                deck[Card(ranks[reading.rank], suit)].append(reading)
    return dict(deck)


def _rank_meanings(uses: Counter[str]) -> dict[str, int]:
    """What each spelling means, going by which others the deck uses."""
    if uses["0"] > uses["13"] and uses["11"] + uses["12"] > 0:  # 0 to 12
        return RANK_WORDS | {str(rank - 1): rank for rank in RANKS}
    meanings = RANK_WORDS | {str(rank): rank for rank in RANKS}

    def uses_of(rank: int) -> int:
        return sum(count for word, count in uses.items() if meanings.get(word) == rank)

    if uses[str(ACE_HIGH)] > uses_of(ACE):  # 2 to 14
        meanings[str(ACE_HIGH)] = ACE
    elif uses[str(ACE_HIGH)] > uses["11"]:  # 11 is left out, being the ace's other value
        meanings |= {"11": ACE, "12": JACK, "13": QUEEN, "14": KING}
    if uses["j"] + uses["jack"] >= uses["11"] > uses_of(ACE):  # the ace goes by its points
        meanings["11"] = ACE
    if uses["0"] > uses_of(10) and not uses[str(KING)]:  # one character for every rank
        meanings["0"] = 10
    return meanings
