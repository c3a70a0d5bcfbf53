from functools import partial

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter

from twentyone.app.settings.schema import BACKS
from twentyone.rules.cards import ACE, JACK, PACK, RANKS, Card, Suit
from twentyone.window import art
from twentyone.window.art.back import paint_back
from twentyone.window.art.card import paint_face
from twentyone.window.art.icon import paint_icon
from twentyone.window.art.inks import PAPER, paint_blank
from twentyone.window.art.shapes import shape

FAN_STRIP = 54
COURTS = [card for card in PACK if card.rank >= JACK]
NUMBERS = [card for card in PACK if ACE < card.rank < JACK]


def painting(card):
    return partial(paint_face, card=card)


PAINTINGS = {
    "blank": paint_blank,
    "back": paint_back,
    "icon": paint_icon,
    **{card.code: painting(card) for card in PACK[: len(RANKS)]},
}


def picture(paint, width=art.CARD_WIDTH, height=art.CARD_HEIGHT, scale=1, margin=0):
    image = QImage(width + 2 * margin, height + 2 * margin, QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.translate(margin, margin)
        painter.scale(scale, scale)
        paint(painter)
    return image


def face(card):
    return picture(painting(card))


def pixels(image):
    return bytes(image.constBits())


def inked(image, columns, rows):
    """The points printed in a suit's ink: both are low in green, which paper and gold are not."""
    return {(x, y) for x in columns for y in rows if image.pixelColor(x, y).green() < 100}


def count_blots(points):
    blots = 0
    while points:
        blots += 1
        edge = [points.pop()]
        while edge:
            x, y = edge.pop()
            touching = points & {(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
            points -= touching
            edge += touching
    return blots


def share_changed_upside_down(paint):
    # Twice the size, because Qt places lines of a pixel or less only roughly.
    image = picture(paint, 2 * art.CARD_WIDTH, 2 * art.CARD_HEIGHT, scale=2)
    # Smoothed edges differ a little either way up, so only a clear change of green counts.
    greens = pixels(image.convertToFormat(QImage.Format.Format_RGBA8888))[1::4]
    changed = sum(abs(a - b) > 90 for a, b in zip(greens, reversed(greens), strict=True))
    return changed / len(greens)


def test_all_52_faces_and_the_back_differ():
    images = [*map(face, PACK), picture(paint_back), picture(paint_blank)]
    assert len({pixels(image) for image in images}) == 54


@pytest.mark.parametrize("card", NUMBERS, ids=str)
def test_a_number_card_shows_that_many_separate_pips(card):
    between_indices = range(FAN_STRIP, art.CARD_WIDTH - FAN_STRIP)
    assert count_blots(inked(face(card), between_indices, range(20, 330))) == card.rank


@pytest.mark.parametrize("card", PACK, ids=str)
def test_the_corner_is_red_for_red_suits_and_black_for_the_others(card):
    ink = face(card).pixelColor(27, 81)
    assert ink.green() < 60
    assert (ink.red() > 150) == card.suit.is_red


def test_the_corner_that_a_fan_leaves_showing_tells_every_card_apart():
    assert len({pixels(face(card).copy(0, 0, FAN_STRIP, 100)) for card in PACK}) == 52


@pytest.mark.parametrize("rank", RANKS)
def test_the_index_ends_before_the_next_card_in_a_fan(rank):
    image = face(Card(rank, Suit.CLUBS))
    assert inked(image, range(4, 50), range(12, 62))
    assert not inked(image, range(50, FAN_STRIP), range(12, 90))


@pytest.mark.parametrize("card", COURTS, ids=str)
def test_a_court_card_is_the_same_upside_down(card):
    assert share_changed_upside_down(painting(card)) < 0.002


@pytest.mark.parametrize("name", BACKS)
def test_a_back_is_the_same_upside_down(name):
    assert share_changed_upside_down(partial(paint_back, name=name)) < 0.002


def test_a_seven_is_not_the_same_upside_down():
    assert share_changed_upside_down(painting(Card(7, Suit.CLUBS))) > 0.02


def test_no_two_courts_look_alike_above_the_shoulders():
    assert len({pixels(face(card).copy(60, 20, 170, 85)) for card in COURTS}) == 12


def test_the_back_has_a_white_margin():
    back = picture(paint_back)
    assert back.pixelColor(6, 175) == back.pixelColor(125, 6) == PAPER
    assert back.pixelColor(15, 175) != PAPER


@pytest.mark.parametrize("card", COURTS[:3], ids=str)
def test_nothing_is_painted_outside_the_rounded_card(card):
    blank = picture(paint_blank, margin=20)
    painted = picture(painting(card), margin=20)
    assert blank.pixelColor(20, 20).alpha() == blank.pixelColor(19, 175).alpha() == 0
    assert painted.createAlphaMask() == blank.createAlphaMask()


@pytest.mark.parametrize("paint", PAINTINGS.values(), ids=PAINTINGS)
def test_painting_leaves_the_painter_as_it_was(paint):
    def state(painter):
        pen, brush = painter.pen(), painter.brush()
        return pen, brush, painter.transform(), painter.renderHints(), painter.hasClipping()

    def paint_and_compare(painter):
        before = state(painter)
        paint(painter)
        assert state(painter) == before

    picture(paint_and_compare, scale=0.5)


def test_both_digits_of_the_icon_survive_at_16_pixels():
    icon = picture(paint_icon, 16, 16, scale=16 / 256)
    assert len(inked(icon, range(3, 7), range(3, 10))) >= 8
    assert len(inked(icon, range(10, 13), range(3, 10))) >= 6


def test_a_leading_bar_adds_the_reflection():
    half, whole = shape("M0 0 L10 5 0 10"), shape("|M0 0 L10 5 0 10")
    assert (half.boundingRect().left(), whole.boundingRect().left()) == (0, -10)


def test_a_command_short_of_numbers_is_refused():
    with pytest.raises(ValueError, match="Q can't take"):
        shape("M0 0 Q1 2 3")
