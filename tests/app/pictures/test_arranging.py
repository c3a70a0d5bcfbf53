from pathlib import PurePosixPath as Name

import pytest

from twentyone.app.pictures import PicturesError, Unreadable
from twentyone.app.pictures.arranging import Reach, swapped, with_picture
from twentyone.app.pictures.export import export
from twentyone.rules.cards import PACK

CARD = {card.code: card for card in PACK}
DECK = {card: Name(card.code) for card in PACK}


def moved(deck):
    return {card.code: str(deck.get(card)) for card in PACK if deck.get(card) != DECK[card]}


def choose(code, picture, reach, deck=DECK, pictures=()):
    return with_picture(deck, CARD[code], picture and Name(picture), reach, list(pictures))


def test_choosing_another_cards_picture_swaps_the_two():
    assert moved(choose("AS", "KH", Reach.CARD)) == {"AS": "KH", "KH": "AS"}


def test_a_swap_with_a_built_in_card_leaves_a_gap():
    assert swapped({CARD["AS"]: Name("x")}, CARD["AS"], None, Reach.SUIT) == {None: Name("x")}


def test_one_change_moves_a_rank_or_a_suit():
    ranks = {f"{a}{s}": f"{b}{s}" for a, b in ("AK", "KA") for s in "SHDC"}
    assert moved(choose("AS", "KH", Reach.RANK)) == ranks
    suits = moved(choose("AS", "KH", Reach.SUIT))
    assert (len(suits), suits["2S"], suits["QH"]) == (26, "2H", "QS")


@pytest.mark.parametrize(("other", "reach"), [("AH", Reach.RANK), ("2S", Reach.SUIT)])
def test_within_its_own_rank_or_suit_a_card_trades_alone(other, reach):
    assert moved(choose("AS", other, reach)) == {"AS": other, other: "AS"}


def test_a_rank_can_go_back_to_the_built_in_cards():
    assert moved(choose("AS", None, Reach.RANK)) == {f"A{suit}": "None" for suit in "SHDC"}


def test_a_spare_picture_serves_a_whole_rank():
    assert moved(choose("AS", "new", Reach.RANK)) == {f"A{suit}": "new" for suit in "SHDC"}


def test_a_spare_picture_brings_its_neighbours_to_fill_a_suit():
    pictures = [Name(str(n)) for n in range(30)]
    deck = choose("3H", "12", Reach.SUIT, {}, pictures)
    assert (len(deck), deck[CARD["AH"]], deck[CARD["KH"]]) == (13, Name("10"), Name("22"))


def test_a_failed_export_leaves_nothing(tmp_path):
    def as_png(file):
        if file.name == "2S":
            raise Unreadable("is damaged")
        return b"png"

    with pytest.raises(PicturesError, match="2S is damaged"):
        export(DECK, tmp_path / "tidy", as_png)
    assert list(tmp_path.iterdir()) == []
