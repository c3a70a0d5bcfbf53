"""Scripted rounds with their right results, for the library, the terminal and the window."""

from typing import NamedTuple

import pytest


class Round(NamedTuple):
    shows: str
    cards: str
    moves: str
    result: tuple | str
    """Classic: both totals and the outcome. Blackjack: the chips won."""
    rules: dict | None = None
    bet: int = 10

    @property
    def flags(self):
        rules = (self.rules or {}).items()
        return ["--cards", self.cards, *(f"--{name}={value}" for name, value in rules)]


CLASSIC = [
    Round("level totals", "10 9 9 10", "stay", (19, 19, "draw")),
    Round(
        "two busts, the computer drawing against a bust player",
        "10 10 6 5 K 9",
        "hit",
        (26, 24, "draw"),
    ),
    Round("two equal busts", "10 10 6 6 6 6", "hit", (22, 22, "draw")),
    Round("a lone bust against 17", "10 10 6 7 K", "hit", (26, 17, "lose")),
    Round("a bust against exactly 21", "10 10 6 6 K 5", "hit", (26, 21, "lose")),
    Round("a computer in the lead still draws on 16", "10 10 2 6 K", "stay", (12, 26, "win")),
    Round("20 over 19", "10 10 10 9", "stay", (20, 19, "win")),
    Round("faces as tens", "10 K 9 Q", "stay", (19, 20, "lose")),
    Round("no fourth card for the computer", "10 2 2 3 4", "stay", (12, 9, "win")),
    Round("no fourth card for the player", "2 10 3 7 4", "hit", (9, 17, "lose")),
    Round("a pair of aces makes 12", "A 10 A 7", "stay", (12, 17, "lose")),
    Round("two aces falling to 1", "A 10 A 7 10", "hit", (12, 17, "lose")),
    Round("21 in two cards earns nothing extra", "A 7 K 4 10", "stay", (21, 21, "draw")),
    Round("no draw on a soft 17", "10 A 8 6", "stay", (18, 17, "win")),
    Round("the computer's ace falling to 1", "10 A 3 4 7", "stay", (13, 12, "win")),
    Round("low aces", "A 10 K 7", "stay", (11, 17, "lose"), {"aces": "1"}),
    Round("high aces busting on the deal", "A 10 A 7", "", (22, 17, "lose"), {"aces": "11"}),
    Round("a king as 13", "K 10 8 9", "stay", (21, 19, "win"), {"faces": "rank"}),
    Round("two busts on the deal", "K K Q J", "", (25, 24, "draw"), {"faces": "rank"}),
]
BLACKJACK = [
    Round("3:2 for a blackjack", "A 9 K 8", "", "15"),
    Round("half a chip paid on an odd bet", "A 9 K 8", "", "7.5", bet=5),
    Round("6:5 for a blackjack", "A 9 K 8", "", "12", {"pays": "6:5"}),
    Round("blackjack against blackjack", "A 10 K A", "", "0"),
    Round("a peek under a ten", "10 10 9 A", "", "-10"),
    Round("uninsured against a blackjack", "10 A 9 K", "decline", "-10"),
    Round("insured against a blackjack", "10 A 9 K", "insure", "0"),
    Round("a lost insurance beside a won hand", "10 A 9 7", "insure stay", "5"),
    Round("even money when the dealer has it", "A A K K", "insure", "10"),
    Round("even money when the dealer hasn't", "A A K 7", "insure", "10"),
    Round("three sevens stay and pay evens", "7 10 7 10 7", "hit", "10"),
    Round("soft 16 going hard", "5 10 A 7 A 5", "hit hit stay", "-10"),
    Round("standing on soft 17", "10 A 8 6", "decline stay", "10"),
    Round("hitting soft 17", "10 A 8 6 4", "decline stay", "-10", {"soft17": "hit"}),
    Round("the dealer's ace falling to 1", "10 A 8 4 7 9", "decline stay", "-10"),
    Round("no dealer card after a bust", "10 10 6 6 K", "hit", "-10"),
    Round("a won double", "6 10 5 7 K", "double", "20"),
    Round("one card on a double", "6 10 5 7 2", "double", "-20"),
    Round("half lost to a surrender", "10 10 6 9", "surrender", "-5"),
    Round("split hands with different ends", "8 9 8 10 6 K A", "split hit stay", "-10"),
    Round("21 on a split ace pays evens", "A 10 A 10 K 5", "split", "0"),
    Round("no second split of aces", "A 10 A 7 A 9", "split", "0"),
    Round("doubling a split hand", "8 6 8 10 3 K 10 9", "split double stay", "30"),
    Round("splitting a king and a queen", "K 6 Q 10 10 10 10", "split stay stay", "20"),
    Round(
        "no fifth hand", "8 10 8 7 8 8 8 10 10 10", "split split split stay stay stay stay", "20"
    ),
]

MESSAGES = {"win": "You won!", "draw": "It's a draw!", "lose": "Computer won"}


def each(rounds):
    return pytest.mark.parametrize("script", rounds, ids=lambda script: script.shows)


def play(table, moves="", **bet):
    view = table.deal(**bet)
    for move in moves.split():
        view = table.act(move)
    return view
