"""One folder for each way that people name cards."""

import pytest

from twentyone.rules.cards import PACK, RANK_LABELS, RANK_NAMES, Card, Suit

CLUTTER = [
    "Thumbs.db", "readme.txt", "black_joker.png", "joker2.png", "table.jpg", "chip_5.png",
    "logo 3d.png", "heart.png", "suit-spades.png", "icons/s1.png", "icons/icon-32x32.png",
    "__MACOSX/AS.png", "._AS.png", "Screenshot 2.png",
]  # fmt: skip
BACK_WORDS = [
    "cover", "blue_cover", "reverse", "dos", "carte_dos", "Rückseite", "Rueckseite2", "reverso",
    "dorso", "verso", "retro", "Рубашка", "rubashka",
]  # fmt: skip


def name_of(card, habit):
    label, word, suits = RANK_LABELS[card.rank], RANK_NAMES[card.rank], card.suit.name.lower()
    return habit.format(
        R=label,
        r=label.lower(),
        T=label.replace("10", "T"),
        Z=label[-1],
        n=card.rank,
        from0=card.rank - 1,
        high=14 if card.rank == 1 else card.rank,
        skip11=card.rank + (card.rank > 10),
        points=label.replace("A", "11"),
        word=word,
        Word=word.title(),
        knave=word.replace("jack", "knave"),
        mixed=label if label.isdigit() else word,
        S=card.suit.value,
        s=card.suit.lower(),
        suits=suits,
        Suits=suits.title(),
        suit=suits[:-1],
        symbol=card.suit.symbol,
        code_point=0x1F0A0 + 16 * list(Suit).index(card.suit) + card.rank + (card.rank > 11),
        letter="abcd"[list(Suit).index(card.suit)],
        place=PACK.index(card) + 1,
        place0=PACK.index(card),
        hex=16 * list(Suit).index(card.suit) + card.rank,
        hundred=PACK.index(card) + 100,
        nth=list(Suit).index(card.suit) + 1,
        noise=f"{PACK.index(card) * 2654435761 % 2**32:x}",
    )


def names(found):
    return {card: str(path) for card, path in found.cards.items()}


@pytest.mark.parametrize(
    "habit",
    [
        "{R}{S}.png", "{r}{s}.GIF", "{S}{R}.png", "{T}{S}.svg", "{Z}{S}.png", "{S}{n:02}.bmp",
        "{n}{s}.jpg", "{high}{S}.png", "{suits}_{from0}.png", "{R}-{S}.png", "{R}.{S}.png",
        "{Word}Of{Suits}.png", "{word}of{suits}.png", "{suits}{word}.png", "{suit}{word}.png",
        "{suits}_{mixed}.png", "{mixed}_of_{suits}2.png", "{knave} of {suits}.jpeg",
        "card_{suits}_{n:02}.png", "{suit}-{n}.png", "card{Suits}{R}.png", "card{r}{s}.png",
        "img{s}{n}.png", "mydeck{r}{s}large.png", "Playing_card_{suit}_{R}.svg",
        "200px-Playing_card_{suit}_{R}.svg.png", "English_pattern_{mixed}_of_{suits}.svg",
        "{R}{symbol}.png", "{symbol}\ufe0f{R}.png", "{R}{S} (1).png", "{R}{S}@2x.png",
        "{R}{S} - Copy.png", "deck2_{n}{s}.png", "{suits}_{n}_v2.png", "{R}{S}", "{R}{S}.dat",
        "{place:02}_{mixed}_of_{suits}.png", "{place}_{suits}_{n}.png", "{place:02}-{R}{S}.png",
        "{word}-of-{suits}-{noise}.png", "{suits}_card_{R}.png", "{S}{R}_71x96.png",
        "{Suits}/{R}.png", "{S}/{n}.png", "{nth} {Suits}/card{n:02}.png", "{Suits}/{S}{R}.png",
        "deck/{suit}/png/{word}.png", "{Word}/{suits}.png", "{n}/{S}.png",
        "Chess Club/{R}{S}.png", "Diamond deck/{mixed}_of_{suits}.png", "poker chips/{R}{S}.png",
        "{skip11}{s}.png", "{suits}_{points}.png",
        "Tiles_{n}_{suits}.png", "Chipmunk {R}{S}.png", "shadowed_{R}{S}.png",
        "{R}{S}.imageset/{R}{S}.png", "{mixed}_of_{suits}.imageset/image.png", "{suit:.3}{n}.png",
        "{code_point:x}.svg",
    ],
)  # fmt: skip
def test_names_with_a_rank_and_a_suit(fill, look, habit):
    expected = {card: name_of(card, habit) for card in PACK}
    fill([*expected.values(), *CLUTTER])
    assert names(look()) == expected


@pytest.mark.parametrize(
    "habit",
    [
        "{n}.bmp", "card{n}.gif", "cards{n}.png", "{n:02}.png", "{R}.png", "{word}.png",
        "{mixed}.png", "pic ({n}).jpg", "{high}.png", "{from0}.png", "img{R}.png",
        "{n:02}_{word}.png", "Maths Club/{n}.png", "set3_{n}@2x.png", "tiles/card{n}.png",
    ],
)  # fmt: skip
def test_thirteen_pictures_serve_four_suits_each(fill, look, habit):
    expected = {card: name_of(card, habit) for card in PACK}
    fill([*expected.values(), *CLUTTER])
    assert names(look()) == expected


@pytest.mark.parametrize(
    "habit",
    [
        "{place}.png", "{place0}.png", "card{place:03}.gif", "c{place}.png", "cards_{place}.png",
        "IMG_40{place:02}.JPG", "deck ({place}).png", "{nth}_{n}.png", "{nth}{n:02}.png",
        "set2_{place}@2x.png", "{Suits}/{place}.png", "{letter}{n}.png", "{n:02}-farbe{letter}.png",
        "{hex}.png", "p{hundred}.png",
    ],
)  # fmt: skip
def test_52_numbered_pictures_wait_for_an_order(fill, look, habit):
    expected = {card: name_of(card, habit) for card in PACK}
    fill([*expected.values(), *CLUTTER])
    assert look().needs_order
    found = look(order="A-K,SHDC")
    assert (names(found), found.needs_order) == (expected, False)


def test_every_file_may_have_a_habit_of_its_own(fill, look):
    expected = {
        "AS": "AS.png",
        "2H": "Two of Hearts.jpg",
        "KC": "clubs-king.gif",
        "10D": "10_of_diamonds2.png",
        "QH": "cardHeartsQ.png",
    }
    fill([*expected.values(), "sweetheart.png", "shade.png", "notes.txt"])
    assert {card.code: name for card, name in names(look()).items()} == expected


def test_a_single_suit_is_not_spread_over_the_others(fill, look):
    fill(f"Hearts/{n}.png" for n in range(1, 14))
    assert {card.suit for card in look().cards} == {Suit.HEARTS}


def test_a_zero_beside_one_to_thirteen_shifts_nothing(fill, look):
    fill(f"{n}.png" for n in range(15))
    assert names(look())[Card(1, Suit.SPADES)] == "1.png"


@pytest.mark.parametrize(
    ("back", "others"),
    [
        ("back.png", ["back-red.png", "background.png"]),
        ("red_back.png", ["GameBackground.png", "back_button.png"]),
        ("cardBack_blue1.png", ["cardBack_blue2.png"]),
        ("cardback.png", ["old/back.png", "b.png"]),
        ("Backface_Red.png", ["feedback.png", "backup.png"]),
        ("backs/blue.png", []),
        ("b1fv.png", ["b1fh.png", "b1pl.png"]),
        ("b.png", ["j.png"]),
        *((f"{word}.png", ["frog.png"]) for word in BACK_WORDS),
    ],
)
def test_the_back_is_known_by_its_name(fill, look, back, others):
    fill([*(f"{card.code}.png" for card in PACK), back, *others])
    assert (str(look().back), look().assumed) == (back, [])


def test_the_one_leftover_in_the_shape_of_the_cards_is_assumed_to_be_the_back(fill, look):
    fill([*(f"{card.code}.png" for card in PACK), "frog.png", "joker.png", "AS2.png", "far/x.png"])
    fill(["table.png"], "1920 1080")
    assert str(look().back) == "frog.png"
    assert look().assumed[0].startswith("frog.png is taken to be the back")


def test_a_vague_name_is_no_back_unless_it_has_the_shape_of_the_cards(fill, look):
    fill([*(f"{card.code}.png" for card in PACK), "Background.png", "frog.png"])
    fill(["bg.png"], "1920 1080")
    assert look().back is None
