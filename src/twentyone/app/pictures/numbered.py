"""Finds runs of about 52 pictures that have numbers for names."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import product
from math import prod
from pathlib import PurePosixPath

from twentyone.app.pictures.names import SUIT_NAME, plain
from twentyone.rules.cards import RANKS

Run = list[list[PurePosixPath]]
"""For each of the 52 places in turn, the files that may fill it, likeliest first."""

PLACES = 52
FEWEST, MOST = 40, 70  # some may be missing; jokers and backs may be numbered too

_Numbers = tuple[int, ...]


def numbered_runs(files: Iterable[PurePosixPath]) -> list[Run]:
    families: dict[str, dict[_Numbers, list[PurePosixPath]]] = defaultdict(dict)
    for path in files:
        name = plain(path.name)
        if numbers := tuple(int(number) for number in re.findall(r"[0-9]+", name)):
            shape = f"{str(path.parent).lower()}/{re.sub(r'[0-9]+', '#', name)}"
            families[SUIT_NAME.sub("", shape)].setdefault(numbers, []).append(path)
    runs = [run for family in families.values() if (run := _run(family))]
    return runs + _four_thirteens(families)


def _four_thirteens(families: dict[str, dict[_Numbers, list[PurePosixPath]]]) -> list[Run]:
    """Suits under names that we can't read, such as `a1` to `d13` or `pik1`, alphabetically."""
    by_folder: dict[str, Run] = defaultdict(list)
    for shape, family in sorted(families.items()):
        if sorted(family) == [(rank,) for rank in RANKS]:
            by_folder[shape.rpartition("/")[0]] += [family[number] for number in sorted(family)]
    return [run for run in by_folder.values() if len(run) == PLACES]


def _run(family: dict[_Numbers, list[PurePosixPath]]) -> Run:
    places = _places(sorted(family)) if FEWEST <= len(family) <= MOST else []
    # Given both `1.bmp` and `01.bmp`, believe the one that is written like 2 to 9.
    habits = Counter(_habit(path) for paths in family.values() for path in paths)
    return [
        sorted(family.get(place, []), key=lambda path: (-habits[_habit(path)], path))
        for place in places
    ]


def _habit(path: PurePosixPath) -> tuple[int, bool, str]:
    is_padded = bool(re.search(r"(?<![0-9])0[0-9]", path.name))
    return len(path.stem), is_padded, path.suffix.lower()


def _places(found: list[_Numbers]) -> list[_Numbers]:
    """The numbers that a whole deck would have, or none if these are no deck."""
    columns: list[Iterable[int]] = [sorted(set(column)) for column in zip(*found, strict=True)]
    sizes = [len(list(column)) for column in columns]
    if prod(sizes) == max(sizes):  # only one of the numbers changes
        counter = sizes.index(max(sizes))
        lowest = found[0][counter]
        if lowest <= 1 or len(found) != PLACES:
            first = min(lowest, 1) if lowest <= PLACES - FEWEST else lowest
            columns[counter] = range(first, first + PLACES)
            places = list(product(*columns))
            if len(set(places) & set(found)) >= FEWEST:
                return places
    elif prod(sizes) == PLACES:  # such as `1_1` to `4_13`
        return list(product(*columns))
    return found if len(found) == PLACES else []  # such as 101 to 113, 201 to 213 and so on
