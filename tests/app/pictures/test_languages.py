"""Names in other languages, and what is said when names alone don't settle a card."""

import tomllib
from importlib.resources import files

import pytest

from twentyone.app.pictures.languages import folded
from twentyone.rules.cards import PACK, RANKS, Card, Suit

PIPS = "2 3 4 5 6 7 8 9 10"
ENGLISH, NUMBERS = f"A {PIPS} J Q K", f"1 {PIPS} 11 12 13"
CLUTTER = ["joker.png", "logo.png", "table.jpg", "club.png", "pic1.png", "coin_1.png"]


@pytest.fixture
def deck(fill):
    """Ranks from ace to king, with "-" for one that is left out; suits as in Suit."""

    def deck(habit, ranks, suits):
        names = {
            Card(rank, suit): habit.format(r=r, s=s) + ".png"
            for rank, r in zip(RANKS, ranks.split(), strict=True)
            for suit, s in zip(Suit, suits.split(), strict=True)
            if r != "-"
        }
        fill(names.values())
        fill(CLUTTER, "64 64")
        return names

    return deck


def names(found):
    return {card: str(path) for card, path in found.cards.items()}


@pytest.mark.parametrize("habit", ["{s}{r}", "{r} de {s}", "carta{r}di{s}2", "{s}/{r}"])
@pytest.mark.parametrize(
    ("ranks", "suits"),
    [
        (f"As {PIPS} valet dame roi", "pique cœur carreau trèfle"),
        ("as deux trois quatre cinq six sept huit neuf dix valet reine roi",
         "piques coeurs carreaux trefles"),
        ("Ass - - - - - 7 8 9 10 Bube Dame König", "Pik Herz Karo Kreuz"),
        ("ass zwei drei vier fuenf sechs sieben acht neun zehn bube dame koenig",
         "pik herz caro treff"),
        (ENGLISH, "picas corazones diamantes tréboles"),
        ("as dos tres cuatro cinco seis siete ocho nueve diez jota reina rey",
         "picas corazon rombos trebol"),
        (f"as {PIPS} valete dama rei", "espadas copas ouros paus"),
        (f"asso {PIPS} fante regina re", "picche cuori quadri fiori"),
        ("Туз - - - - 6 7 8 9 10 Валет Дама Король", "пик червей бубен треф"),
        (f"tuz {PIPS} valet dama korol", "piki chervi bubi kresti"),
        (f"aas {PIPS} boer vrouw heer", "schoppen harten ruiten klaveren"),
        (f"as {PIPS} walet dama król", "pik kier karo trefl"),
        (f"ess {PIPS} knekt dam kung", "spader hjärter ruter klöver"),
        (f"as {PIPS} vale kız papaz", "maça kupa karo sinek"),  # noqa: RUF001
        (f"as {PIPS} valet dame roi", "spades hearts diamonds clubs"),
        (ENGLISH, "黑桃 红桃 方块 梅花"),
        (ENGLISH, "スペード ハート ダイヤ クラブ"),
    ],
)  # fmt: skip
def test_words_speak_for_themselves(deck, look, habit, ranks, suits):
    expected = deck(habit, ranks, suits)
    found = look()
    assert (names(found), found.assumed) == (expected, [])


@pytest.mark.parametrize("habit", ["{r}{s}", "{s}{r}"])
@pytest.mark.parametrize(
    ("ranks", "suits", "said"),
    [
        (ENGLISH, "P C D T", "C is hearts, D is diamonds, P is spades, T is clubs"),
        (f"1 {PIPS} V D R", "P C K T", "V is the jack, D is the queen, R is the king"),
        (f"A {PIPS} V D R", "S H D C", "D is the queen"),
        ("A - - - - - 7 8 9 10 B D K", "pi he ka kr", "B is the jack"),
        ("A - - - - 6 7 8 9 10 Unter Ober K", "Gras Herz Schellen Eichel", "Ober is the queen"),
        (f"T {PIPS} B D K", "pik chervi bubi kresti", "T is the ace"),
        (f"Т {PIPS} В Д К", "П Ч Б К", "Ч is hearts"),  # noqa: RUF001
        (ENGLISH, "P C Q F", "Q is diamonds"),
        ("1 2 3 4 5 6 7 - - - 10 11 12", "e c o p", "10, 11 and 12 are the jack"),
        ("1 2 3 4 5 6 7 8 9 - 10 11 12", "espadas copas oros bastos", "10, 11 and 12 are the jack"),
        ("1 2 3 4 5 6 7 - - - 8 9 10", "spade coppe denari bastoni", "8, 9 and 10 are the jack"),
        ("1 2 3 4 5 6 7 - - - 8 9 10", "s c d b", "8, 9 and 10 are the jack"),
        ("as 2 3 4 5 6 7 - - - sota caballo rey",
         "espadas copas oros bastos", "Caballo is the queen"),
        (NUMBERS, "S H D C", "from ace to king"),
        (f"14 {PIPS} 11 12 13", "S H D C", "11 to 14"),
        (f"0 1 {PIPS} 11 12", "S H D C", "start at 0 and not at 1"),
        (f"1 {PIPS} 11 13 14", "S H D C", "no 12"),
        (f"11 {PIPS} J Q K", "S H D C", "11 is taken to be the ace"),
        ("A 2 3 4 5 6 7 8 9 0 J Q K", "S H D C", "0 is taken to be the ten"),
        ("A 2 3 4 5 6 7 8 9 1 J Q K", "S H D C", "1 is taken to be the ten"),
        ("14 15 3 4 5 6 7 8 9 10 11 12 13", "S H D C", "11 to 15"),
        ("11 - - - - 6 7 8 9 10 2 3 4", "piki chervi bubi kresti", "taken to be points"),
        ("11 - - - - - 7 8 9 10 2 3 4", "pik herz karo kreuz", "taken to be points"),
        ("1 2 3 4 5 6 7 - - - 10 11 12", "swords cups golds clubs", "10, 11 and 12 are the jack"),
        (f"A {PIPS} B D H", "schoppen harten ruiten klaveren", "H is the king"),
        (ENGLISH, "Y X D C", "is clubs"),
        (ENGLISH, "spades hearts dimands clubs", "is diamonds"),
    ],
)  # fmt: skip
def test_letters_and_numbers_are_read_and_said_to_be_assumed(deck, look, habit, ranks, suits, said):
    expected = deck(habit, ranks, suits)
    found = look()
    assert (names(found), found.needs_order) == (expected, False)
    assert said in " ".join(found.assumed)


def test_an_11_beside_a_jack_and_an_ace_is_neither(deck, fill, look):
    expected = deck("{r}_{s}", f"As {PIPS} valet reine roi", "pique coeur carreau trefle")
    fill(f"11_{suit}.png" for suit in ("pique", "coeur", "carreau", "trefle"))
    assert (names(look()), look().assumed) == (expected, [])


@pytest.mark.parametrize(
    ("habit", "ranks", "strays"),
    [
        ("{s}{r}", ENGLISH, ["heart1", "diamond2", "club3"]),
        ("{s}{r}", ENGLISH, ["spades1", "hearts1", "diamonds1", "clubs1"]),
        ("{s}{r}", NUMBERS, ["heartA", "club10"]),
        ("{r}", ENGLISH, ["1", "t"]),
        ("{r}", NUMBERS, ["a"]),
        ("{r}", f"ace {PIPS} jack queen king", ["1", "a", "k"]),
    ],
)
def test_a_stray_does_not_take_the_place_of_a_card(deck, fill, look, habit, ranks, strays):
    expected = deck(habit, ranks, "spades hearts diamonds clubs")
    fill(f"{name}.png" for name in strays)
    assert names(look()) == expected


def test_a_knight_does_not_take_the_queen_s_place(deck, fill, look):
    expected = deck("{r}_of_{s}", f"ace {PIPS} page queen king", "spades hearts diamonds clubs")
    fill(f"knight_of_{suit.name.lower()}.png" for suit in Suit)
    assert names(look()) == expected


@pytest.mark.parametrize("habit", ["{r}_{s}", "{s}_{r}"])
@pytest.mark.parametrize("suits", ["4 3 2 1", "3 2 1 0"])
def test_four_numbered_sets_are_four_suits(deck, look, habit, suits):
    expected = deck(habit, ENGLISH, suits)
    assert "is spades" in look().assumed[0]
    found = look(order="A-K,CDHS")
    assert (names(found), found.assumed) == (expected, [])


@pytest.mark.parametrize(
    ("ranks", "order"),
    [
        ("8 - - - - - 1 2 3 4 5 6 7", "7-A"),
        ("9 - - - - 1 2 3 4 5 6 7 8", "6-A"),
        ("1 2 3 4 5 6 7 - - - 9 8 10", "A 2 3 4 5 6 7 Q J K"),
    ],
)
def test_numbers_that_stop_short_are_not_believed_in_silence(deck, look, ranks, order):
    expected = deck("{s}{r}", ranks, "espadas copas ouros paus")
    assert "stop short" in look().assumed[0]
    found = look(order=order)
    assert (names(found), found.assumed) == (expected, [])


def test_a_gap_in_an_english_deck_is_not_filled_from_another_language(deck, look, tmp_path):
    deck("{s}_{r}", NUMBERS, "spades hearts diamonds clubs")
    (tmp_path / "diamonds_1.png").unlink()  # `coin_1.png` is in the folder
    assert [card.code for card in look().missing] == ["AD"]


def test_an_unreadable_jack_does_not_shift_the_numbers(deck, look):
    deck("{r}_{s}", f"1 {PIPS} jätkä queen king", "espadas copas ouros paus")
    assert (str(look().cards[PACK[9]]), len(look().missing)) == ("10_espadas.png", 4)


def test_four_folders_with_unknown_names_are_four_suits(deck, look):
    expected = deck("{s}/{r}", ENGLISH, "pata hertta ruutu risti")
    assert "pata/10.png is diamonds" in look().assumed[0]
    assert names(look(order="A-K,HSCD")) == expected


def test_thirteen_may_have_words_of_another_language(deck, look):
    expected = deck("{r}", f"as {PIPS} valet dame roi", "S H D C")
    assert (names(look()), look().assumed) == (expected, [])


def test_c_is_not_clubs_in_silence_beside_unknown_letters(fill, look):
    fill(f"{rank}C.png" for rank in ENGLISH.split())
    assert look().assumed == []
    fill(f"{rank}{suit}.png" for rank in ENGLISH.split() for suit in "XY")
    assert "10C.png is taken to be the ten of clubs, though" in look().assumed[0]


def test_an_order_corrects_assumed_suits_and_numbers(deck, look):
    expected = deck("{r}{s}", f"13 1 {PIPS} 11 12", "P K C T")
    assert names(look()) != expected
    found = look(order="2-A,DHSC")
    assert (names(found), found.assumed) == (expected, [])


@pytest.mark.parametrize("habit", ["{r}", "{r}{s}", "IMG_20{r:0>2}"])
def test_thirteen_take_a_rank_order(deck, look, habit):
    expected = deck(habit, "13 12 11 10 9 8 7 6 5 4 3 2 1", "S H D C")
    assert "from ace to king" in look().assumed[0]
    found = look(order="K-A")
    assert (names(found), found.assumed) == (expected, [])


def test_a_rank_order_is_not_shifted_by_a_gap_or_an_extra(deck, fill, look):
    expected = deck("{r}", "13 12 11 10 9 8 - 6 5 4 3 2 1", "S H D C")
    fill(["0.png", "14.png"])
    assert names(look(order="K-A")) == expected


def test_thirteen_take_a_first_number(fill, look):
    fill(f"{n}.png" for n in range(14))
    assert str(look(first=0).cards[PACK[0]]) == "0.png"
    assert str(look(first=0, order="K-A").cards[PACK[0]]) == "12.png"


def test_pictures_with_any_names_take_an_order(fill, look):
    fill(f"{letter}ix.png" for letter in "abcdefghijklm")
    assert look().deck == {}
    found = look(order="K-A")
    assert str(found.cards[PACK[0]]) == "mix.png"
    assert "order of their names" in found.assumed[0]


def test_53_numbers_from_0_are_said_to_start_there_until_told_otherwise(fill, look):
    fill(f"card{n}.jpg" for n in range(53))
    assert "start at 0 and not at 1" in look(order="A-K,SHDC").assumed[0]
    found = look(order="A-K,SHDC", first=1)
    assert (str(found.cards[PACK[0]]), str(found.back)) == ("card1.jpg", "card0.jpg")


@pytest.mark.parametrize(
    ("numbers", "ace"),
    [
        ([*range(1, 66), 67, 68, *range(678, 685)], 1),
        (range(1, 300), 1),
        ([3, 7, *range(101, 153), 900], 101),
    ],
)
def test_a_numbered_deck_is_found_among_other_numbers(fill, look, numbers, ace):
    fill(f"cards_{n:03}.bmp" for n in numbers)
    found = look(order="A-K,SHDC")
    assert names(found) == {card: f"cards_{n:03}.bmp" for n, card in enumerate(PACK, ace)}
    assert f"from cards_{ace:03}.bmp" in found.assumed[0]


@pytest.mark.parametrize(("count", "order"), [(32, "7-A,SHDC"), (40, "A 2 3 4 5 6 7 J Q K,SHDC")])
def test_a_short_numbered_deck_leaves_the_rest_built_in(fill, look, count, order):
    fill(f"{n}.png" for n in range(1, count + 1))
    assert look().needs_order
    found = look(order=order)
    assert (len(found.cards), found.assumed) == (count, [])


def test_a_long_run_of_other_pictures_does_not_hide_thirteen(fill, look):
    fill([*(f"frame{n}.png" for n in range(200)), *(f"card{n}.png" for n in RANKS)])
    assert str(look().cards[PACK[0]]) == "card1.png"


@pytest.mark.parametrize("key", ["suits", "ranks"])
def test_no_word_in_the_table_has_two_meanings(key):
    text = files("twentyone.app.pictures").joinpath("languages.toml").read_text("utf-8")
    meanings = {}
    for language in tomllib.loads(text)["language"].values():
        for meaning, words in enumerate(language.get(key, [])):
            for word in folded(words).split():
                assert meanings.setdefault(word, meaning) == meaning, word


def test_numbered_courts_alone_keep_a_suit_that_is_not_english(deck, look):
    names = deck("{s}_{r}", "- " * 10 + "11 12 13", "pikes hearts tiles clovers")
    assert {card: str(path) for card, path in look().deck.items() if card} == names
