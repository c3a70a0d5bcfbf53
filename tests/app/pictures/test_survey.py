import os
import re

import pytest

from twentyone.app.pictures import PicturesError, shown, source, store, survey, wording
from twentyone.app.pictures.orders import parse_order
from twentyone.rules.cards import PACK

CODES = [card.code for card in PACK]


def deck(habit="{}.png", without=()):
    return [habit.format(code) for code in CODES if code not in without]


def files(found):
    return {card.code: str(path) for card, path in found.cards.items()}


@pytest.mark.parametrize(
    ("small", "large"),
    [("1x/{}.png", "2x/{}.png"), ("{}.png", "{}@2x.png"), ("{}_100.png", "{}_200.png")],
)
def test_of_two_whole_decks_the_sharper_is_taken_whole(fill, look, small, large):
    fill(deck(small))
    fill(deck(large), "140 200")
    assert set(files(look()).values()) == set(deck(large))


def test_a_gap_is_not_filled_from_a_rival_deck(fill, look):
    fill(deck("red/{}.png", without=["AS"]) + deck("blue/{}.png", without=["2S", "3S"]))
    assert [card.code for card in look().missing] == ["AS"]


def test_the_back_comes_from_the_chosen_deck(fill, look):
    fill([*deck("1x/{}.png"), "1x/back.png"])
    fill([*deck("2x/{}.png"), "2x/back.png"], "140 200")
    assert str(look().back) == "2x/back.png"


def test_a_deck_split_between_folders_is_joined(fill, look):
    fill(f"{'faces' if code[0] in 'JQK' else 'pips'}/{code}.png" for code in CODES)
    assert look().missing == []


def test_pixels_beat_their_svg_twins(fill, look):
    fill(deck())
    fill(deck("{}.svg"), "700 1000")
    assert set(files(look()).values()) == set(deck())


def test_an_alternative_is_used_only_where_it_is_needed(fill, look):
    fill([*deck(without=["KS"]), "KS2.png", "QS2.png", "JS2.png"])
    fill(["JS.png"], "junk")
    found = files(look())
    assert [found[code] for code in ("JS", "QS", "KS")] == ["JS2.png", "QS.png", "KS2.png"]


def test_sounds_named_like_cards_do_not_hide_the_pictures(fill, look):
    fill(deck("sounds/{}.wav"), "junk")
    fill(deck("pictures/{}.png", without=["AS"]))
    assert len(look().cards) == 51


def test_missing_and_unreadable_cards_are_named(fill, look):
    fill(deck(without=["KC"]))
    fill(["2H.png", "back.png"], "junk")
    assert wording.remarks(look()) == [
        "Built-in cards are used for: two of hearts, king of clubs.",
        "2H.png is damaged.",
        "back.png is damaged.",
    ]


def test_a_missing_suit_or_rank_is_named_once(fill, look):
    fill(f"{code}.png" for code in CODES if code[-1] != "H" and code[0] != "Q")
    assert wording.remarks(look())[0].endswith(": all the hearts, every queen.")


def test_thirteen_pictures_may_lack_one_and_mix_formats(fill, look):
    fill(f"{n}.{'png' if n % 2 else 'bmp'}" for n in range(1, 14) if n != 7)
    assert [card.code for card in look().missing] == ["7S", "7H", "7D", "7C"]


@pytest.mark.parametrize(("gone", "card"), [(1, "AS"), (14, "AH"), (52, "KC")])
def test_a_gap_in_numbered_pictures_shifts_no_other_card(fill, look, gone, card):
    fill(f"{n}.png" for n in range(1, 55) if n != gone)  # 53 and 54 are jokers
    found = look(order="A-K,SHDC")
    assert [missing.code for missing in found.missing] == [card]


def test_of_01_and_1_the_one_written_like_its_neighbours_wins(fill, look):
    fill([*(f"{n}.bmp" for n in range(1, 55)), "01.bmp"])
    assert files(look(order="A-K,SHDC"))["AS"] == "1.bmp"


@pytest.mark.parametrize(
    ("text", "start"),
    [
        ("A-K,HCDS", "AH 2H 3H 4H 5H"),
        ("cshd, a-2", "AC AS AH AD KC"),
        ("SHCD,2-A", "2S 2H 2C 2D 3S"),
        ("K-A,DCHS", "KD QD JD 10D 9D"),
    ],
)
def test_an_order_has_its_faster_part_first(text, start):
    cards = [card for (card,) in parse_order(text).places()]
    assert [card.code for card in cards[:5]] == start.split()
    assert sorted(cards) == sorted(PACK)


@pytest.mark.parametrize(
    "text",
    ["", "HCDS", "A-K,HHDS", "A-Q,HCDS", "A-K,HCDS,A-K", "A 2 3 4 5 6 7 8 9 10 J Q Q", "A 2 3"],
)
def test_a_bad_order_is_explained(text):
    with pytest.raises(PicturesError, match="is not an order"):
        parse_order(text)


@pytest.mark.parametrize(
    ("names", "content", "message"),
    [
        ([], "", "No cards were found"),
        (["cards.zip"], "junk", "cards.zip, choose that file"),
        ([f"photo{n}.jpg" for n in range(1, 11)], "70 100", "No cards were found"),
        ([f"{n}.jpg" for n in range(1, 31)], "70 100", "No cards were found"),
        ([f"tiles{n}.png" for n in range(1, 9)], "70 100", "No cards were found"),
        (["cards.png"], "70 100", "its only picture is cards.png"),
        (["cards.png"], "1920 1080", "its only picture is cards.png"),
        (["cards.png", "logo.png"], "936 500", "cards.png looks like one sheet"),
        (["oxygen.svgz", "11.png", "index.desktop"], "70 100", "oxygen.svgz .* a whole deck"),
        ([f"shadow{n:02}.gif" for n in range(1, 14)], "70 100", "No cards were found"),
        ([f"back{n}.gif" for n in range(1, 14)], "70 100", "No cards were found"),
        (deck("{}.WMF"), "junk", "WMF.*Convert them"),
        (deck(), "junk", "No card .* can be read"),
        (["cards_sprite.png", "empty.png"], "70 100", "cards_sprite.png looks like one sheet"),
        (["windows.png"], "923 384", "windows.png looks like one sheet"),
    ],
)
def test_a_folder_with_no_deck_gets_a_reason_and_a_cure(fill, look, names, content, message):
    fill(names, content)
    assert look().deck == {}
    assert re.search(message, look().why_no_deck)


def test_what_is_not_a_folder_is_named_so(fill, look, tmp_path):
    fill(["AS.png"])
    with pytest.raises(PicturesError, match="is a file, not a folder"):
        look(tmp_path / "AS.png")
    with pytest.raises(PicturesError, match="There is no folder"):
        look(tmp_path / "gone")


def test_too_many_files_are_refused(fill, look, monkeypatch):
    monkeypatch.setattr(source, "MAX_FILES", 52)
    fill(deck())
    assert look().missing == []
    fill(["more/one.txt"])
    with pytest.raises(PicturesError, match="more than 52 files"):
        look()


def test_among_very_many_files_long_names_must_spell_a_suit(fill, look, monkeypatch):
    monkeypatch.setattr(survey, "MANY_FILES", 2)
    fill(["AS.png", "my drawing of the king of hearts.png", "2C (20240101 120000 1).png"])
    assert sorted(files(look())) == ["AS", "KH"]
    monkeypatch.setattr(survey, "MANY_FILES", 3)
    assert sorted(files(look())) == ["2C", "AS", "KH"]


def test_a_folder_too_deep_is_refused_without_going_on_down(fill, look, tmp_path):
    fill(deck("a/" * source.MAX_DEPTH + "{}.png"))
    assert look().missing == []
    fill(["a/" * (source.MAX_DEPTH + 20) + "x"])
    steps = []
    with pytest.raises(PicturesError, match="more than 32 deep"):
        source.Source(tmp_path, lambda: steps.append(1))
    assert len(steps) == source.MAX_DEPTH + 2


def test_a_subfolder_that_will_not_open_is_named(fill, look, monkeypatch):
    fill([*deck(), "private/x.png"])
    scandir = os.scandir

    def refuse_private(path):
        if path.name == "private":
            raise PermissionError
        return scandir(path)

    with monkeypatch.context() as patch:
        patch.setattr(os, "scandir", refuse_private)
        assert look().notes == ["The subfolder private can't be opened."]


def test_links_are_followed_but_loops_are_not(fill, tmp_path):
    fill(["deck/real/AS.png", "elsewhere/KH.png", "neighbour/QD.png"])
    root = tmp_path / "deck"
    links = {"a": "real", "real/loop": "..", "up": "..", "self": "self", "far": "../elsewhere"}
    try:
        for name, target in links.items():
            (root / name).symlink_to(os.path.normpath(target), target_is_directory=True)
    except OSError:
        pytest.skip("this account can't make links")
    if not (root / "far").is_symlink():
        pytest.skip("Wine says that it has made a link, and makes none")
    assert [str(path) for path in source.Source(root).files] == ["far/KH.png", "real/AS.png"]


def test_our_own_old_copies_do_not_beat_new_pictures(fill, look, tmp_path, monkeypatch):
    monkeypatch.setenv("TWENTYONE_HOME", str(tmp_path / "home"))
    fill(deck("old/{}.png"))
    store.install({card: tmp_path / path for card, path in look().deck.items()})
    (tmp_path / "old" / "AS.png").unlink()
    assert files(look())["KC"] == "old/KC.png"
    assert look(tmp_path / "home").missing == []


def test_odd_characters_in_a_name_are_escaped_and_the_rest_left_as_typed():
    assert shown("<b>[red]é♠ \x1b\n\udcff") == "<b>[red]é♠ \\x1b\\n\\udcff"


GRID = [f"{suit}_{rank}.png" for suit in range(4) for rank in range(1, 14)]


def test_a_row_of_jokers_does_not_spoil_a_grid_of_numbers(fill, look):
    fill([*GRID, "4_1.png", "4_2.png", "4_3.png"])
    assert look().needs_order
    found = look(order="A-K,SHCD")
    assert [files(found)[code] for code in ("AS", "10H", "KD")] == [
        "0_1.png",
        "1_10.png",
        "3_13.png",
    ]
    assert wording.assumptions(found) == ["3 pictures are not used: 4_1.png, 4_2.png, 4_3.png."]


def test_every_picture_that_is_left_out_is_counted(fill, look):
    fill([*deck(), "back.png", "readme.txt"])
    assert wording.assumptions(look()) == []
    fill(deck("small/{}.png"), "7 10")
    assert wording.assumptions(look()) == [
        "52 pictures are not used: small/2C.png, small/2D.png, small/2H.png, small/2S.png "
        "and 48 more."
    ]


@pytest.mark.parametrize(
    ("names", "first"),
    [
        ([*deck(), *(f"scans/{n}.png" for n in range(1, 53))], "scans/1.png"),
        ([f"{suit}{rank}.png" for suit in "cdhs" for rank in range(1, 14)], "c1.png"),
        ([*deck(), "back.png", "joker.png"], "2C.png"),
    ],
)
def test_an_order_wins_over_the_names(fill, look, names, first):
    fill(names)
    assert files(look(order="K-A,HCDS"))["KH"] == first


def test_the_flip_side_is_the_back(fill, look):
    fill([*(f"{n}.png" for n in range(52)), "flipside.png", "flipside_tux.png", "preview.png"])
    assert str(look(order="2-A,DHSC").back) == "flipside.png"
