"""Finds the decks whose file names say which card is which, by judging the names together."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import PurePosixPath as Name

from twentyone.app.pictures.assumptions import SUITS_UNKNOWN
from twentyone.app.pictures.file_names import Reading, suited_readings, suitless_readings
from twentyone.app.pictures.meanings import PLAIN_SUITS, match, suits_of
from twentyone.app.pictures.orders import Choices
from twentyone.app.pictures.scan_result import Match, grouped
from twentyone.rules.cards import RANKS, Suit

HIGHEST_RANK = 15


def suited_decks(files: list[Name], choices: Choices) -> Iterator[Match]:
    """One deck for each folder that holds names with a rank and a suit."""
    inside = grouped(files, lambda path: path.parent)
    in_named_folders = [  # such as `AS.imageset/image.png`
        [folder._replace(path=path) for folder in home for path in inside[folder.path]]
        for home in _believed(inside, suited_readings, _is_suited)
        if len(home) > len(RANKS)
    ]
    for home in in_named_folders + _believed(files, suited_readings, _is_suited):
        if suits := suits_of(home):
            yield match([reading for reading in home if reading.suit in suits], suits, choices)


def decks_of_unknown_suits(files: list[Name], choices: Choices) -> Iterator[Match]:
    """Four sets of ranks, such as `a1` to `d13`. Those that name no suit take what is left."""
    for paths in grouped(files, lambda path: path.parent).values():
        for home in _believed(paths, suitless_readings, lambda family: len(_ranks(family)) >= 8):
            if len(shapes := sorted({reading.shape for reading in home})) == len(Suit):
                told = {PLAIN_SUITS.get(word): shape for shape in shapes for word in shape.split()}
                suits = {shape: suit for suit, shape in told.items() if suit}
                rest = sorted(set(Suit) - set(suits.values()), reverse=True)
                whole = {shape: suits.get(shape) or rest.pop() for shape in shapes}
                deck = match([r._replace(suit=r.shape) for r in home], whole, choices)
                is_unknown = deck.first is not None and len(suits) < 3
                yield deck._replace(needs_order=is_unknown and not choices.suits)


def suitless_decks(files: list[Name], choices: Choices) -> Iterator[Match]:
    """One deck for each folder that holds about thirteen names with a rank alone."""
    for paths in grouped(files, lambda path: path.parent).values():
        for home in _believed(paths, suitless_readings, _is_suitless):
            deck = match(home, {}, choices)
            if len({reading.shape for reading in home}) >= 3:
                deck.assumed.append(SUITS_UNKNOWN)
            yield deck


def _believed(
    files: Iterable[Name],
    read: Callable[[Name], Iterable[Reading]],
    is_convincing: Callable[[list[Reading]], bool],
) -> list[list[Reading]]:
    """Each file's one reading that the most other files agree with, deck by deck."""
    ballots = []
    for family in grouped((r for path in files for r in read(path)), lambda r: r.shape).values():
        ranked = [r for r in family if not r.rank.isdecimal() or int(r.rank) <= HIGHEST_RANK]
        if len(_ranks(family) - _ranks(ranked)) <= 2:  # `c1` to `c52` are not clubs
            support, convincing = len({(r.rank, r.suit) for r in ranked}), is_convincing(ranked)
            ballots += [(_strength(support, r), r) for r in ranked if convincing or r.certainty]
    best = {reading.path: reading for _, reading in sorted(ballots, key=lambda ballot: ballot[0])}
    return list(grouped(sorted(best.values()), lambda reading: reading.home).values())


def _strength(support: int, reading: Reading) -> tuple[int, ...]:
    is_spelled_out = reading.rank.isalpha() and len(reading.rank) > 1
    # Of two numbers, the later is likelier to count the copies.
    is_first_number = "#" not in reading.shape.partition("<rank>")[0]
    return reading.certainty == 2, support, reading.certainty, is_spelled_out, is_first_number


def _ranks(family: list[Reading]) -> set[str]:
    return {reading.rank for reading in family}


def _is_suited(family: list[Reading]) -> bool:
    cards, ranks = {(reading.rank, reading.suit) for reading in family}, _ranks(family)
    return len(cards) >= 4 and len(cards) > len(ranks) and len("".join(ranks)) > 1


def _is_suitless(family: list[Reading]) -> bool:
    """`photo1` to `photo10` is no deck, though `card1` to `card10` is most of one."""
    return len(_ranks(family)) >= (7 if family and family[0].shape == "<rank>" else 12)
