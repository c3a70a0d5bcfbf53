"""Looks through a folder and settles on one deck."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from pathlib import Path, PurePosixPath

from twentyone.app.pictures import PicturesError, Unreadable, wording
from twentyone.app.pictures.backs import possible_backs, says_back
from twentyone.app.pictures.found import Found
from twentyone.app.pictures.index import SET_NAME
from twentyone.app.pictures.named import Deck, style, suited_decks, suitless_decks
from twentyone.app.pictures.names import CLUTTER, PICTURE_SUFFIX, Reading, plain
from twentyone.app.pictures.numbered import Run, numbered_runs
from twentyone.app.pictures.walk import list_files
from twentyone.rules.cards import RANKS, Suit

Measure = Callable[[Path], tuple[int, int]]
"""Decodes a picture and gives its width and height, or raises Unreadable."""

SHEET_WORDS = ("sheet", "sprite", "atlas", "cards", "deck")
MOST_TRIES = 8  # of rival files or decks; each try is a read from what may be a slow drive


def survey(root: Path, measure: Measure, heartbeat: Callable[[], None] = lambda: None) -> Found:
    """The best deck under `root`; if there is none, a PicturesError that says what to do."""
    files, closed = list_files(root, heartbeat)
    judge = _Judge(root, measure)
    # The folder may hold our own store, whose old copies must not beat the player's new pictures.
    theirs = [path for path in files if not re.fullmatch(SET_NAME, path.parent.name)]
    found = judge.best_deck(theirs) or (theirs != files and judge.best_deck(files))
    notes = [wording.closed_folder(folder) for folder in closed[:MOST_TRIES]]
    if not found:
        raise PicturesError(" ".join([judge.why_no_deck(files), *notes]))
    return replace(found, notes=found.notes + notes)


class _Judge:
    """Weighs rival decks, decoding only the files that it must, and each just once."""

    def __init__(self, root: Path, measure: Measure) -> None:
        self._root = root
        self._measure = measure
        self._sizes: dict[PurePosixPath, tuple[int, int]] = {}
        self._faults: dict[PurePosixPath, str] = {}

    def best_deck(self, files: list[PurePosixPath]) -> Found | None:
        for found in self._candidates(files):
            faces = [path for path in [*found.cards.values(), *found.numbered] if path]
            if faces:
                return self._with_back(found, faces[0], sorted(set(files) - set(faces)))
        return None

    def why_no_deck(self, files: list[PurePosixPath]) -> str:
        pictures = [path for path in files if PICTURE_SUFFIX.search(path.name)]
        metafiles = [path for path in pictures if path.suffix.lower() in (".wmf", ".emf")]
        if len(metafiles) > len(pictures) / 2:
            return wording.only_metafiles(self._root)
        if faults := [path for path in pictures if path in self._faults]:
            return wording.none_readable(self._root, faults[0], self._faults[faults[0]])
        for path in pictures:
            is_named_so = any(word in path.stem.lower() for word in SHEET_WORDS)
            if (is_named_so and len(pictures) < 40) or (len(pictures) == 1 and self._is_wide(path)):
                return wording.one_sheet(path)
        has_zip = any(path.suffix.lower() == ".zip" for path in files)
        return wording.no_cards(self._root, len(pictures), has_zip)

    def _candidates(self, files: list[PurePosixPath]) -> Iterator[Found]:
        """The most telling kind of name first. A few stray `s1.png` don't beat a whole deck."""
        suited = self._by_merit(suited_decks(files))
        whole = [_joined(deck, suited) for deck in suited[:MOST_TRIES]]
        yield from (self._named(deck) for deck in whole if len(deck) >= 3 * len(RANKS))
        files = [path for path in _without_clutter(files) if not says_back(path)]
        runs = sorted(numbered_runs(files), key=self._merit_of_run, reverse=True)
        yield from (self._numbered(run) for run in runs[:MOST_TRIES])
        yield from (self._named(deck) for deck in whole if len(deck) >= len(RANKS))
        taken = {reading.path for deck in suited for rivals in deck.values() for reading in rivals}
        suitless = self._by_merit(suitless_decks(path for path in files if path not in taken))
        yield from (self._named(deck) for deck in suitless[:MOST_TRIES])
        yield from (self._named(deck) for deck in whole if len(deck) < len(RANKS))

    def _by_merit(self, decks: list[Deck]) -> list[Deck]:
        """The fullest first and, among the fullest, the sharpest."""
        most = max(map(len, decks), default=0)

        def merit(deck: Deck) -> tuple[int, int]:
            sample = deck[min(deck)][0].path
            return len(deck), self._sharpness(sample) if len(deck) == most else 0

        return sorted(decks, key=merit, reverse=True)

    def _merit_of_run(self, run: Run) -> tuple[int, int]:
        firsts = [rivals[0] for rivals in run if rivals]
        return len(firsts), self._sharpness(firsts[0])

    def _named(self, deck: Deck) -> Found:
        """Takes as many cards as it can from one set of files, so that they match."""
        readings = [reading for card in sorted(deck) for reading in deck[card]]
        sizes = Counter(style(reading) for reading in readings)
        samples = {style(reading): reading.path for reading in reversed(readings)}
        most = max(sizes.values())

        def demerit(reading: Reading) -> tuple[int, int, bool, int, str]:
            name = style(reading)
            sharpness = self._sharpness(samples[name]) if sizes[name] == most else 0
            return -sizes[name], -sharpness, not name.endswith(".png"), len(name), name

        rivals = {card: [r.path for r in sorted(deck[card], key=demerit)] for card in deck}
        cards = {card: path for card in deck if (path := self._first_readable(rivals[card]))}
        spoilt = [rivals[card][0] for card in deck if card not in cards]
        from_zero = [
            r.path for card in cards for r in deck[card] if (r.rank, card.rank) == ("0", 1)
        ]
        notes = [wording.counted_from_zero(from_zero[0])] if from_zero else []
        if len({reading.shape for reading in readings if not reading.suit}) >= len(Suit):
            notes.append(wording.SUITS_UNKNOWN)
        return Found(self._root, cards, unreadable=self._faults_of(spoilt), notes=notes)

    def _numbered(self, run: Run) -> Found:
        numbered = [self._first_readable(rivals) for rivals in run]
        spoilt = [
            rivals[0] for rivals, path in zip(run, numbered, strict=True) if rivals and not path
        ]
        firsts = [rivals[0] for rivals in run if rivals]
        notes = [wording.numbered_from(firsts[0], firsts[-1])]
        return Found(self._root, numbered=numbered, unreadable=self._faults_of(spoilt), notes=notes)

    def _with_back(self, found: Found, face: PurePosixPath, others: list[PurePosixPath]) -> Found:
        """A back in the shape of the faces or, failing that, any that is plainly named so."""
        backs = possible_backs(_without_clutter(others), face)[:MOST_TRIES]
        named = [path for path in backs if says_back(path)]
        shaped = (path for path in backs if self._is_shaped_like(face, path))
        if back := next(shaped, None) or self._first_readable(named):
            return replace(found, back=back)
        spoilt = [path for path in named if PICTURE_SUFFIX.search(path.name)]
        return replace(found, unreadable=found.unreadable | self._faults_of(spoilt[:1]))

    def _first_readable(self, rivals: list[PurePosixPath]) -> PurePosixPath | None:
        return next((path for path in rivals[:MOST_TRIES] if self._size(path)), None)

    def _faults_of(self, paths: Iterable[PurePosixPath]) -> dict[PurePosixPath, str]:
        return {path: self._faults[path] for path in sorted(paths)}

    def _sharpness(self, path: PurePosixPath) -> int:
        """An SVG loses to any other format, as Qt draws only part of what SVG can say."""
        width, height = self._size(path) or (0, 0)
        return min(1, width) if path.suffix.lower() == ".svg" else width * height

    def _is_shaped_like(self, face: PurePosixPath, path: PurePosixPath) -> bool:
        ours, theirs = self._size(face), self._size(path)
        return bool(ours and theirs and 0.85 < ours[0] / ours[1] * theirs[1] / theirs[0] < 1.15)

    def _is_wide(self, path: PurePosixPath) -> bool:
        width, height = self._size(path) or (0, 0)
        return width > 1.4 * height

    def _size(self, path: PurePosixPath) -> tuple[int, int] | None:
        if path not in self._sizes and path not in self._faults:
            try:
                self._sizes[path] = self._measure(self._root / path)
            except Unreadable as fault:
                self._faults[path] = str(fault)
        return self._sizes.get(path)


def _without_clutter(files: list[PurePosixPath]) -> list[PurePosixPath]:
    return [path for path in files if not CLUTTER.search(plain(path.name))]


def _joined(deck: Deck, others: list[Deck]) -> Deck:
    """With its other parts, such as `faces/` beside `numbers/`. A rival deck would overlap it."""
    for other in others:
        if len(other) >= 4 and deck.keys().isdisjoint(other):
            deck = deck | other
    return deck
