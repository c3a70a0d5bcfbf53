import subprocess
import sys

import pytest
from PySide6.QtGui import QColor, QImage, QPainter

from twentyone.app.pictures import store
from twentyone.app.pictures.index import index_path, read_index
from twentyone.rules.cards import Card, Suit
from twentyone.window.pictures.faces import CardFaces
from twentyone.window.pictures.painting import card_image

ACE, RED_ACE, KING = Card(1, Suit.SPADES), Card(1, Suit.HEARTS), Card(13, Suit.SPADES)
BLUE = QColor("blue")


def face(path, card=ACE):
    store.install({card: path})
    return CardFaces().image(card, 250)


def fanned_corner(image):
    return image.copy(0, 0, 54, 100)


@pytest.fixture
def real_card(picture):
    """Blue, with a white mark where its index would be."""
    path = picture("real.png", (100, 140))
    image = QImage(str(path))
    with QPainter(image) as painter:
        painter.fillRect(8, 8, 6, 16, QColor("white"))
    image.save(str(path))
    return path


def test_with_nothing_stored_the_built_in_art_shows(qapp):
    faces = CardFaces()
    image = faces.image(ACE, 100)
    assert (faces.is_custom, faces.problem) == (False, None)
    assert (image.size().toTuple(), image.pixelColor(0, 0).alpha()) == ((100, 140), 0)
    assert image != faces.image(None, 100)


def test_with_nothing_stored_little_is_imported():
    script = (
        "import sys; from twentyone.window.pictures.faces import CardFaces; CardFaces();"
        "print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"filelock", "PySide6.QtSvg", "twentyone.app.pictures.survey"} & set(loaded)


def test_a_picture_of_a_card_fills_the_card_but_for_its_corners(real_card):
    image = face(real_card)
    assert image.pixelColor(8, 175) == image.pixelColor(241, 175) == BLUE
    assert image.pixelColor(0, 0).alpha() == 0


@pytest.mark.parametrize("card", [ACE, None])
@pytest.mark.parametrize("size", [(200, 100), (90, 90), (30, 120), (5, 7)])
def test_any_shape_keeps_its_proportions(picture, size, card):
    image = face(picture("odd.png", size), card)
    width = sum(image.pixelColor(x, 175) == BLUE for x in range(250))
    height = sum(image.pixelColor(135, y) == BLUE for y in range(350))
    assert width / height == pytest.approx(size[0] / size[1], rel=0.04)


@pytest.mark.parametrize("size", [(200, 100), (90, 90), (5, 7), (100, 140), (3000, 1)])
def test_a_picture_with_no_index_can_still_be_told_in_a_fan(picture, size):
    path = picture("odd.png", size)
    assert fanned_corner(face(path, ACE)) != fanned_corner(face(path, KING))


def test_a_picture_that_serves_four_suits_shows_which(real_card):
    store.install({ACE: real_card, RED_ACE: real_card})
    faces = CardFaces()
    assert fanned_corner(faces.image(ACE, 250)) != fanned_corner(faces.image(RED_ACE, 250))


def test_what_is_transparent_lies_on_white(picture):
    assert face(picture("clear.png", colour="transparent")).pixelColor(125, 175) == QColor("white")


def test_the_built_in_card_stands_in_for_a_missing_one(real_card):
    store.install({ACE: real_card})
    faces = CardFaces()
    assert (faces.is_custom, faces.problem) == (True, None)
    assert faces.image(KING, 50) == card_image(KING, 50)


def test_a_picture_is_decoded_only_once(real_card):
    store.install({ACE: real_card})
    faces = CardFaces()
    faces.image(ACE, 50)
    read_index().path(ACE).write_text("junk")
    assert faces.image(ACE, 250).pixelColor(125, 175) == BLUE


@pytest.mark.parametrize(
    ("harm", "word"),
    [
        (lambda: read_index().path(ACE).unlink(), "damaged"),
        (lambda: read_index().path(ACE).write_text("junk"), "damaged"),
        (lambda: index_path().write_text("{"), "damaged"),
        (lambda: index_path().write_text('{"version": 2}'), "newer"),
    ],
)
def test_a_harmed_store_is_reported_and_the_game_goes_on(real_card, harm, word):
    store.install({ACE: real_card})
    harm()
    faces = CardFaces()
    assert faces.image(ACE, 50) == card_image(ACE, 50)
    assert word in faces.problem


def test_pictures_swapped_by_another_game_are_picked_up(picture):
    store.install({ACE: picture("old.png", colour="red")})
    faces = CardFaces()
    store.install({ACE: picture("new.png")})
    assert (faces.image(ACE, 250).pixelColor(125, 175), faces.problem) == (BLUE, None)
