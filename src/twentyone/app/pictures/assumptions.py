"""Sentences that say what had to be assumed, where names alone don't settle a card."""

from collections.abc import Mapping
from pathlib import PurePosixPath as Name

from twentyone.app.pictures.file_names import Reading
from twentyone.app.pictures.languages import RANKS
from twentyone.app.pictures.orders import Choices, Order
from twentyone.app.pictures.scan_result import Deck
from twentyone.app.pictures.wording import shown
from twentyone.rules.cards import RANK_NAMES, Suit

SUITS_UNKNOWN = (
    "There are several pictures of each rank, but no name tells a suit, "
    "so one set is taken to serve all four."
)
NO_COURTS = (
    "The numbers stop short of a jack, queen and king, "
    "so 1 is taken to be the ace and each other number the card that shows it."
)


def about_ranks(ranks: Mapping[str, int], numbering: Mapping[str, str]) -> list[str]:
    is_guessed = any(n.isdecimal() and (int(n) != rank or rank > 10) for n, rank in ranks.items())
    sentences = [numbering["assumed"]] if is_guessed else []
    unclear = [word for word, rank in ranks.items() if word.isalpha() and RANKS.get(word) != rank]
    if pairs := ", ".join(f"{w.capitalize()} is the {RANK_NAMES[ranks[w]]}" for w in unclear):
        sentences.append(f"The ranks aren't the English ones, so it is assumed that {pairs}.")
    return sentences


def about_suits(deck: list[Reading], suits: Mapping[str, Suit]) -> str:
    """A suit goes by its letter or, where that is unknown, by one of its files."""
    files = {reading.suit: shown(reading.path) for reading in reversed(deck)}
    names = {key: key.capitalize() if key.isalpha() else files[key] for key in suits}
    pairs = ", ".join(f"{names[key]} is {suit.name.lower()}" for key, suit in suits.items())
    return f"The suits aren't the English ones, so it is assumed that {pairs}."


def only_some_suits(deck: Deck) -> str:
    card, path = next((card, path) for card, path in deck.items() if card)
    return (
        f"{shown(path)} is taken to be the {card.name}, "
        "though other suits in the folder have names that the game can't read."
    )


def about_run(
    run: Mapping[int, list[Name]], first: int, length: int, choices: Choices, order: Order
) -> list[str]:
    taken = [run[number][0] for number in range(first, first + length) if number in run]
    if not taken:
        return []
    start, end = shown(taken[0]), shown(taken[-1])
    sentences = []
    if order != choices.order and not order.suits:
        sentences.append(f"The pictures {start} to {end} are taken to run from ace to king.")
    elif choices.first is None and first == 0:
        sentences.append(f"The cards are taken to start at 0 and not at 1: {start} to {end}.")
    elif choices.first is None and not len(taken) == len(run) == length:
        sentences.append(f"The cards are taken to run from {start} to {end}.")
    return sentences


def by_sorted_names(first: Name, last: Name) -> str:
    return f"The pictures are taken in the order of their names, {shown(first)} to {shown(last)}."


def leftover_back(back: Name) -> str:
    return f"{shown(back)} is taken to be the back, as it is left over and shaped like the cards."
