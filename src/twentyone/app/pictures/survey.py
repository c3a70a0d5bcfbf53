"""Finds the best deck in a folder. Start reading at `survey`."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice
from pathlib import PurePosixPath as Name

from twentyone.app.numbers import naturally
from twentyone.app.pictures import PicturesError, shown
from twentyone.app.pictures.file_names import hints_at_back, is_picture, plain, says_back
from twentyone.app.pictures.index import SET_NAME
from twentyone.app.pictures.languages import SUITS
from twentyone.app.pictures.match_by_name import (
    decks_of_unknown_suits,
    suited_decks,
    suitless_decks,
)
from twentyone.app.pictures.no_deck import why_no_deck
from twentyone.app.pictures.numbered import dealt, numbered_decks
from twentyone.app.pictures.orders import DeckChoices
from twentyone.app.pictures.scan_result import Deck, DeckGuess, ScanResult
from twentyone.app.pictures.sizes import PictureSizes
from twentyone.app.pictures.source import Source
from twentyone.rules.cards import ACE, JACK, RANKS, Suit

MOST_TRIES = 8  # of rival files or decks; each try is a read from what may be a slow drive
MOST_LEFTOVERS = 60
MANY_FILES = 2_000
_SUIT_WORD = re.compile("|".join(word for word in SUITS if len(word) > 3))
MOST_OF_A_DECK = 3 * len(RANKS)
# Pictures that come with decks, often in numbered runs, and are not cards.
_CLUTTER = re.compile(
    r"(joker|jolly|comodin|c[ou]ringa|джокер|shadow|chip|button|btn|arrow|screen ?shot)s?\b"
)
OTHER_SUITS_UNREAD = (
    "{file} is taken to be the {card}, "
    "though other suits in the folder have names that the game can't read."
)
NO_COURTS = (
    "The numbers stop short of a jack, queen and king, "
    "so 1 is taken to be the ace and each other number the card that shows it."
)
BY_SORTED_NAMES = "The pictures are taken in the order of their names, {first} to {last}."
LEFTOVER_BACK = "{file} is taken to be the back, as it is left over and shaped like the cards."


def survey(source: Source, sizes: PictureSizes, choices: DeckChoices) -> ScanResult:
    """The best deck in `source`. If there is none, the result says why."""
    if choices.back and not sizes.of(choices.back):
        raise PicturesError(f"{shown(choices.back)} {sizes.faults[choices.back]}.")
    files = [path for path in source.files if path != choices.back]
    # The folder may hold our own store, whose old copies must not beat the player's new pictures.
    theirs = [path for path in files if not re.fullmatch(SET_NAME, path.parent.name)]
    finder = _DeckFinder(sizes, choices)
    found = finder.best_deck(theirs) or (finder.best_deck(files) if theirs != files else None)
    found = found or ScanResult(why_no_deck=why_no_deck(source, sizes))
    for folder in source.closed[:MOST_TRIES]:
        found.notes.append(f"The subfolder {shown(folder)} can't be opened.")
    pictures = sorted(filter(is_picture, source.files), key=naturally)
    return replace(found, pictures=pictures, blank=sizes.blank)


class _DeckFinder:
    """Chooses among the possible decks: by their names first, and then by their pictures."""

    def __init__(self, sizes: PictureSizes, choices: DeckChoices) -> None:
        self._sizes, self._choices = sizes, choices

    def best_deck(self, files: list[Name]) -> ScanResult | None:
        guesses = self._candidates(files)
        if order := self._choices.order:  # it wins over whatever the names say
            ordered = (g for g in self._candidates(files) if order.is_followed_by(g.order, g.first))
            guesses = chain(ordered, guesses)
        for match in guesses:
            deck, spoilt = self._matching_set(match)
            if not deck:
                continue
            others = sorted(set(_without_clutter(files)) - match.files)
            back, assumed = self._back(next(iter(deck.values())), others)
            if _has_unread_suits(deck, others):
                card, path = next((card, path) for card, path in deck.items() if card)
                assumed.insert(0, OTHER_SUITS_UNREAD.format(file=shown(path), card=card.name))
            if _lacks_courts(match) and not (match.assumed or self._choices.order):
                assumed.insert(0, NO_COURTS)
            if back:
                deck[None] = back
            else:
                spoilt += [p for p in others if says_back(p) and is_picture(p)][:1]
            faults = self._sizes.faults
            notes = [f"{shown(path)} {faults[path]}." for path in spoilt if path in faults]
            numbering = match.order, match.first, match.needs_order, not match.styles
            return ScanResult(deck, match.assumed + assumed, *numbering, notes)
        return None

    def _candidates(self, files: list[Name]) -> Iterator[DeckGuess]:
        """Every possible deck, likeliest first. A few stray `s1.png` don't beat a whole deck."""
        choices = self._choices
        if len(files) > MANY_FILES:
            files = [path for path in files if _is_worth_reading(plain(path.name))]
        suited = self._best_first(suited_decks(files, choices))
        named = [_joined(deck, suited) for deck in suited[:MOST_TRIES]]
        yield from (deck for deck in named if len(deck.rivals) > MOST_OF_A_DECK)

        files = [path for path in _without_clutter(files) if not says_back(path)]
        whole = [deck for deck in named if len({card.suit for card in deck.rivals}) == len(Suit)]
        unknown = decks_of_unknown_suits(_without(files, whole), choices)
        named = self._best_first([*named, *unknown])
        yield from (deck for deck in named if len(deck.rivals) >= MOST_OF_A_DECK)

        runs = self._best_first(numbered_decks(_without(files, whole), choices))
        yield from (run for run in runs[:MOST_TRIES] if run.is_about_a_deck)
        yield from (deck for deck in named if len(deck.rivals) >= len(RANKS))
        rest = _without(files, [deck for deck in suited if len(deck.rivals) > 1])  # `as` is an ace
        yield from self._best_first(suitless_decks(rest, choices))[:MOST_TRIES]
        yield from (deck for deck in whole if len(deck.rivals) < len(RANKS))
        yield from runs[:MOST_TRIES]

        pictures = sorted((p for p in files if is_picture(p)), key=naturally)
        if choices.order and len(pictures) == len(choices.order.places()):
            run = dealt({n: [path] for n, path in enumerate(pictures, 1)}, choices)
            first, last = shown(pictures[0]), shown(pictures[-1])
            yield run._replace(assumed=[BY_SORTED_NAMES.format(first=first, last=last)])
        yield from named

    def _best_first(self, matches: Iterable[DeckGuess]) -> list[DeckGuess]:
        """The decks with the most cards first and, among those, the sharpest first."""
        decks = sorted((m for m in matches if m.rivals), key=lambda m: -len(m.rivals))
        fullest = [deck for deck in decks if len(deck.rivals) == len(decks[0].rivals)]
        fullest.sort(key=lambda deck: -self._sizes.sharpness(deck.rivals[min(deck.rivals)][0]))
        return fullest + decks[len(fullest) :]

    def _matching_set(self, match: DeckGuess) -> tuple[Deck, list[Name]]:
        """Picks a file for each card, from one set if it can. Also gives the unreadable ones."""
        files = [path for card in sorted(match.rivals) for path in match.rivals[card]]
        counts = Counter(match.styles.get(path) for path in files)
        samples = {match.styles.get(path): path for path in reversed(files)}

        def preference(path: Name) -> tuple[int, int, bool, int, str]:
            style = match.styles.get(path)
            is_fullest = counts[style] == max(counts.values())
            sharpness = self._sizes.sharpness(samples[style]) if is_fullest else 0
            name = style or ""
            return -counts[style], -sharpness, not name.endswith(".png"), len(name), name

        deck: Deck = {}
        spoilt = set()
        for card, paths in match.rivals.items():
            rivals = sorted(paths, key=preference)
            if path := next(filter(self._sizes.of, rivals[:MOST_TRIES]), None):
                deck[card] = path
            else:
                spoilt.add(rivals[0])
        return deck, sorted(spoilt)

    def _back(self, face: Name, others: list[Name]) -> tuple[Name | None, list[str]]:
        """The back, and what it assumes. It is named so, or is the one card left over."""

        def unlikeliness(path: Name) -> tuple[int, ...]:
            shared = len(set(path.parents) & set(face.parents))
            is_alike = path.suffix.lower() == face.suffix.lower()
            return not says_back(path), -shared, len(path.parts), not is_alike, len(path.name)

        def shaped(paths: list[Name]) -> Iterator[Name]:
            return (path for path in paths if self._sizes.are_alike(face, path))

        backs = sorted((p for p in others if says_back(p) or hints_at_back(p)), key=unlikeliness)
        backs = backs[:MOST_TRIES]
        readable = filter(self._sizes.of, filter(says_back, backs))
        if back := self._choices.back or next(shaped(backs), None) or next(readable, None):
            return back, []
        near = [p for p in others if p.parent in face.parents and is_picture(p)]
        leftovers = list(islice(shaped(near), 2)) if len(near) <= MOST_LEFTOVERS else []
        if len(leftovers) > 1:  # but one of them may be called just "card"
            leftovers = list(shaped([path for path in near if plain(path.name) == "card"]))
        if leftovers:
            return leftovers[0], [LEFTOVER_BACK.format(file=shown(leftovers[0]))]
        return None, []


def _has_unread_suits(deck: Deck, others: list[Name]) -> bool:
    """Whether the deck lacks a suit, while files with names like its own are unused."""

    def outline(path: Name) -> tuple[Name, str]:
        return path.parent, re.sub(r"[^\W\d]", "x", plain(path.name))

    outlines = set(map(outline, deck.values()))
    lacks_a_suit = len({card.suit for card in deck if card}) < len(Suit)
    return lacks_a_suit and sum(outline(path) in outlines for path in others) >= len(Suit)


def _lacks_courts(match: DeckGuess) -> bool:
    """Whether the numbers stop before the jack. 1 to 8 may really be a short deck's 7 to ace."""
    ranks = {card.rank for card in match.rivals}
    return match.first is not None and ACE in ranks and max(ranks) < JACK


def _is_worth_reading(name: str) -> bool:
    """Whether it may be a card's name. A long one is slow to read, so it must spell a suit."""
    return len(name) <= 20 or bool(_SUIT_WORD.search(name))


def _without_clutter(files: list[Name]) -> list[Name]:
    return [path for path in files if not _CLUTTER.search(plain(path.name))]


def _without(files: list[Name], decks: list[DeckGuess]) -> list[Name]:
    taken = {path for deck in decks for path in deck.files}
    return [path for path in files if path not in taken]


def _joined(deck: DeckGuess, others: list[DeckGuess]) -> DeckGuess:
    """The deck with its parts from other folders, such as `faces/` beside `numbers/`."""
    for other in others:
        if len(other.rivals) >= len(Suit) and deck.rivals.keys().isdisjoint(other.rivals):
            assumed = list(dict.fromkeys(deck.assumed + other.assumed))
            styles = deck.styles | other.styles
            deck = deck._replace(rivals=deck.rivals | other.rivals, assumed=assumed, styles=styles)
    return deck
