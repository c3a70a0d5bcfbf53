import pytest

from twentyone.rules.cards import PACK, parse_cards


@pytest.mark.parametrize(
    ("text", "rank", "suit"),
    [
        ("A", 1, None), ("ace", 1, None), ("1", 1, None), ("10", 10, None), ("T", 10, None),
        ("k", 13, None), ("13", 13, None), ("AS", 1, "S"), ("10h", 10, "H"), ("Q♠", 12, "S"),
        ("Q♠\ufe0f", 12, "S"), ("Jack", 11, None), ("td", 10, "D"), ("7♧", 7, "C"),
    ],
)  # fmt: skip
def test_cards_are_read_as_people_type_them(text, rank, suit):
    assert parse_cards(text) == [(rank, suit)]


def test_spaces_and_commas_part_cards():
    assert [card.rank for card in parse_cards(" 10,9 ,\tK,, 2 ")] == [10, 9, 13, 2]


@pytest.mark.parametrize("word", ["0", "14", "X", "10X", "S", "-1", "2.0", "²", "AA"])
def test_a_bad_card_is_named(word):
    with pytest.raises(ValueError, match=f"'{word}' is not a card"):
        parse_cards(f"10 {word} 9")


def test_every_card_reads_back_from_its_code_and_its_picture():
    for card in PACK:
        assert parse_cards(f"{card.code} {card}") == [card, card]
