"""What the table paints for a TableDisplay."""

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter
from scripted import play
from seeing import difference, look_at

from twentyone import Blackjack, Classic, Outcome, Score
from twentyone.rules.cards import PACK
from twentyone.window.table.cards import CardPainter
from twentyone.window.table.display import TableDisplay
from twentyone.window.table.layout import DEALER
from twentyone.window.table.motion import Sprite
from twentyone.window.table.widget import TableWidget


@pytest.fixture
def paint(qtbot):
    def picture_and_layout(view, **fields):
        table = TableWidget(TableDisplay(Classic().view, view.rules, remark="Not this one"))
        qtbot.addWidget(table)
        table.resize(800, 560)
        table.grab()  # the very first frame has no cards
        table.display = TableDisplay(view, view.rules, **fields)
        return look_at(table), table.places

    return picture_and_layout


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


def test_each_card_is_painted_in_its_place_and_the_hole_card_shows_its_back(paint, gallery):
    picture, layout = paint(play(Classic(cards="KH 9S 6C 7D")))
    painted = {place: card_in(picture, box, gallery) for place, box in layout.cards.items()}
    assert painted == {(DEALER, 0): "9S", (DEALER, 1): "back", (0, 0): "KH", (0, 1): "6C"}
    assert card_in(picture, layout.deck, gallery) == "back"


def test_no_two_cards_look_alike(gallery):
    assert len({bytes(image.constBits()) for image in gallery.values()}) == 53


def test_the_painted_score_is_the_players_first(paint):
    picture, layout = paint(Classic().view._replace(score=Score(7, 0), tally=Score(3, 0), game=2))
    assert "You 7 : 0 Computer" in picture.words
    assert "7 : 0" in picture.texts_in(layout.header)
    assert "Game 2: 3 to 0" in picture.words


def test_each_total_stands_by_its_own_hand(paint):
    picture, layout = paint(play(Classic(cards="A 9 6 7")))
    assert picture.texts_in(layout.labels[0]) == ["You", "soft", "17"]
    assert picture.texts_in(layout.labels[DEALER])[-3:] == ["Computer", "showing", "9"]


@pytest.mark.parametrize(
    ("rules", "printed", "absent"),
    [
        ({}, "· Double after split", "No double"),
        ({"das": False}, "No double after split", "· Double after"),
        ({}, "Late surrender", "No surrender"),
        ({"surrender": False}, "No surrender", "Late"),
        ({}, "stands on soft 17", "hits"),
        ({"soft17": "hit"}, "hits on soft 17", "stands"),
        ({"pays": "6:5"}, "pays 6:5", "3:2"),
        ({"decks": 1}, "1 deck ", "6 decks"),
        ({"resplit": False}, "Split to 2 hands", "4 hands"),
    ],
)
def test_the_felt_prints_the_rules_in_force(paint, rules, printed, absent):
    picture, layout = paint(Blackjack(**rules).view)
    felt = " ".join(picture.texts_in(layout.message))
    assert (printed in felt, absent in felt) == (True, False)


def test_the_markings_reach_the_pixels(paint):
    view = play(Classic(cards="10 9 9 9"), "stay")
    (won, layout), (remarked, _) = paint(view), paint(view, remark="A hint")
    assert set(won.texts_in(layout.message)) == {"You won!", "19 beats 18"}
    assert remarked.texts_in(layout.message) == ["A hint"]
    assert won.part(layout.message) != remarked.part(layout.message)


def test_the_chips_the_bet_the_count_and_the_last_hand_are_painted(paint):
    view = Blackjack(chips=740, cards="2 3 4 5").deal(35)
    words = paint(view, show_count=True, last_outcome=Outcome.DRAW)[0].words
    for figure in ("Your chips 740", "Bet 35", "Running count +3", "308 cards", "It's a draw!"):
        assert figure in words
    assert "count" not in paint(view)[0].words
