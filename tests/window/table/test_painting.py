"""What the table paints for a TableDisplay."""

from itertools import combinations

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter
from scripted import play
from seeing import difference
from tables import paint

from twentyone import Blackjack, Classic, Outcome, Score
from twentyone.app.screen.hand_look import DEALER
from twentyone.app.screen.state import AnswerResult
from twentyone.app.settings.schema import BACKS, FELTS
from twentyone.rules.cards import PACK
from twentyone.window.art.inks import BLUE, GREEN
from twentyone.window.table.cards import CardPainter
from twentyone.window.table.display import Look
from twentyone.window.table.motion import Sprite

pytestmark = pytest.mark.usefixtures("qapp")


@pytest.fixture(scope="module")
def gallery(qapp):
    """Every face and the back, each painted alone."""
    cards, pictures = CardPainter(), {}
    for card in (*PACK, None):
        pictures[card] = QImage(100, 140, QImage.Format.Format_RGB32)
        pictures[card].fill(0)
        with QPainter(pictures[card]) as painter:
            cards.paint(painter, Sprite(card, QRectF(0, 0, 100, 140), 100))
    return pictures


def card_in(picture, box, gallery):
    card = min(gallery, key=lambda card: difference(gallery[card], picture.part(box)))
    assert difference(gallery[card], picture.part(box)) < 0.05, "no card is painted there"
    return card.code if card else "back"


def test_each_card_is_painted_in_its_place_and_the_hole_card_shows_its_back(gallery):
    picture, layout = paint(play(Classic(cards="KH 9S 6C 7D")))
    painted = {place: card_in(picture, box, gallery) for place, box in layout.cards.items()}
    assert painted == {(DEALER, 0): "9S", (DEALER, 1): "back", (0, 0): "KH", (0, 1): "6C"}
    assert card_in(picture, layout.deck, gallery) == "back"


def test_no_two_cards_look_alike(gallery):
    assert len({bytes(image.constBits()) for image in gallery.values()}) == 53


def test_the_painted_score_is_the_players_first():
    picture, layout = paint(Classic().view._replace(score=Score(7, 0), tally=Score(3, 0), game=2))
    assert "You 7 : 0 Computer" in picture.words
    assert "7 : 0" in picture.texts_in(layout.header)
    assert "Game 2: 3 to 0" in picture.words


def test_each_total_stands_by_its_own_hand():
    picture, layout = paint(play(Classic(cards="A 9 6 7")))
    assert picture.texts_in(layout.labels[0]) == ["You", "soft", "17"]
    assert picture.texts_in(layout.labels[DEALER])[-3:] == ["Computer", "showing", "9"]


@pytest.mark.parametrize(
    ("rules", "printed", "absent"),
    [
        ({}, "Dealer takes cards until 17 or more", "split"),
        ({}, "An ace is 1 or 11", "soft"),
        ({"das": False}, "No double after split", "surrender"),
        ({"surrender": False}, "No surrender", "Late"),
        ({"soft17": "hit"}, "hits on soft 17", "stands"),
        ({"pays": "6:5"}, "pays 6:5", "3:2"),
        ({"decks": 1}, "1 deck", "6 decks"),
        ({"resplit": False}, "Split to 2 hands", "4 hands"),
    ],
)
def test_the_felt_prints_the_plain_rules_and_those_that_were_changed(rules, printed, absent):
    picture, layout = paint(Blackjack(**rules).view)
    felt = " ".join(picture.texts_in(layout.message))
    assert (printed in felt, absent in felt) == (True, False)


def test_the_markings_reach_the_pixels():
    view = play(Classic(cards="10 9 9 9"), "stay")
    (won, layout), (remarked, _) = paint(view), paint(view, remark="A hint")
    assert set(won.texts_in(layout.message)) == {"You won!", "19 beats 18"}
    assert remarked.texts_in(layout.message) == ["A hint"]
    assert won.part(layout.message) != remarked.part(layout.message)


def test_the_chips_the_bet_the_count_and_the_last_hand_are_painted():
    view = Blackjack(chips=740, cards="2 3 4 5").deal(35)
    words = paint(view, show_count=True, last_outcome=Outcome.DRAW)[0].words
    for figure in ("Your chips 705", "Bet 35", "Running count +3", "308 cards", "It's a draw!"):
        assert figure in words
    assert "count" not in paint(view)[0].words


def test_the_games_own_score_shows_only_once_it_differs():
    view = Classic().view._replace(score=Score(1, 0), tally=Score(1, 0))
    assert "Game" not in paint(view)[0].words
    assert "Game 2: 0 to 0" in paint(view._replace(tally=Score(), game=2))[0].words


def test_a_dealer_without_a_hole_card_has_one_card_and_an_empty_place(gallery):
    picture, layout = paint(play(Blackjack(cards="10 9S 6", hole_card=False, double="9-11")))
    assert card_in(picture, layout.cards[DEALER, 0], gallery) == "9S"
    assert ((DEALER, 1) in layout.cards, len(layout.slots)) == (False, 1)
    assert "No hole card" in picture.words
    assert "Double on 9-11 only" in picture.words


def test_the_count_for_the_next_bet_is_a_fresh_shoes_when_a_shuffle_is_due():
    view = play(Blackjack(cards="2 3 4 5 6 6"), "stay")
    due = view._replace(shoe=view.shoe._replace(shuffle_due=True))
    assert "Running count +6" in paint(view, show_count=True)[0].words
    assert "Running count 0" in paint(due, show_count=True)[0].words


def test_the_cards_make_room_for_a_long_reading():
    view, reading = play(Classic(cards="K 9 6 7")), "Your hand: king of hearts, six of clubs. " * 12
    (picture, layout), (_, usual) = paint(view, remark=reading), paint(view)
    assert picture.texts_in(layout.message) == [reading.strip()]
    assert layout.message.height() > usual.message.height()


def test_the_rule_of_a_verdict_is_nearly_as_large_as_its_headline():
    picture, _ = paint(
        play(Classic(cards="K 9 6 7")), answer=AnswerResult("HHH", "HH", right=False)
    )
    letters = {text: box.width() / len(text) for box, text in picture.boxes if "HH" in text}
    assert letters["HH"] > 0.6 * letters["HHH"]


def test_an_exercise_has_its_heading_and_verdict_and_no_score():
    heading, verdict = ("Question 3", "2 right"), AnswerResult("Not quite", "Hit 16", right=False)
    picture, layout = paint(play(Classic(cards="K 9 6 7")), heading=heading, answer=verdict)
    assert set(picture.texts_in(layout.message)) == {"Not quite", "Hit 16"}
    assert "Question 3 2 right" in picture.words
    assert "0 : 0" not in picture.words


def test_every_felt_and_every_back_of_the_settings_looks_different():
    view = Classic().view
    felts = [paint(view, look=Look(felt=name))[0].image for name in FELTS]
    backs = [paint(view, look=Look(back=name)) for name in BACKS]
    for images in (felts, [picture.part(layout.deck) for picture, layout in backs]):
        assert min(difference(*pair) for pair in combinations(images, 2)) > 0.04


@pytest.mark.parametrize("four_colours", [False, True])
def test_only_the_four_colour_deck_has_blue_diamonds_and_green_clubs(four_colours):
    picture, layout = paint(play(Classic(cards="8D 9 8C 7")), look=Look(four_colours=four_colours))
    for place, ink in (((0, 0), BLUE), ((0, 1), GREEN)):
        assert (picture.share_of(ink, layout.cards[place], within=8) > 0.05) == four_colours
