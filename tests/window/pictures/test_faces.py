import subprocess
import sys
import threading

import pytest
from PySide6.QtGui import QColor, QImage, QPainter

from twentyone.app.pictures import store
from twentyone.app.pictures.index import index_path, read_index, store_folder
from twentyone.rules.cards import Card, Suit
from twentyone.window.pictures import loader
from twentyone.window.pictures.faces import CardFaces

ACE, KING = Card(1, Suit.SPADES), Card(13, Suit.SPADES)
BLUE = QColor("blue")


@pytest.fixture
def drawn(qtbot):
    def drawn(faces, card=ACE, **options):
        qtbot.waitUntil(lambda: faces.picture(card, 250) is not None, timeout=30_000)
        return faces.picture(card, 250, **options)

    return drawn


@pytest.fixture
def face(drawn):
    def face(path, card=ACE):
        store.install({card: path})
        return drawn(CardFaces(), card)

    return face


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
    assert (faces.is_custom, faces.problem, faces.picture(ACE, 100)) == (False, None, None)


def test_with_nothing_stored_little_is_imported():
    script = (
        "import sys; from twentyone.window.pictures.faces import CardFaces;"
        "CardFaces().picture(None, 9);"
        "print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"filelock", "PySide6.QtSvg", "twentyone.window.pictures.decoding"} & set(loaded)


def test_a_picture_of_a_card_fills_the_card_but_for_its_corners(face, real_card):
    image = face(real_card)
    assert image.pixelColor(8, 175) == image.pixelColor(241, 175) == BLUE
    assert image.pixelColor(0, 0).alpha() == 0


@pytest.mark.parametrize("card", [ACE, None])
@pytest.mark.parametrize("size", [(200, 100), (90, 90), (30, 120), (5, 7)])
def test_any_shape_keeps_its_proportions(face, picture, size, card):
    image = face(picture("odd.png", size), card)
    width = sum(image.pixelColor(x, 175) == BLUE for x in range(250))
    height = sum(image.pixelColor(135, y) == BLUE for y in range(350))
    assert width / height == pytest.approx(size[0] / size[1], rel=0.04)


@pytest.mark.parametrize("size", [(200, 100), (90, 90), (5, 7), (100, 140), (3000, 1)])
def test_a_picture_with_no_index_can_still_be_told_in_a_fan(face, picture, size):
    path = picture("odd.png", size)
    assert fanned_corner(face(path, ACE)) != fanned_corner(face(path, KING))


def test_a_picture_that_serves_four_suits_shows_which(drawn, real_card):
    diamond = Card(1, Suit.DIAMONDS)
    store.install({ACE: real_card, diamond: real_card})
    faces = CardFaces()
    assert fanned_corner(drawn(faces, ACE)) != fanned_corner(drawn(faces, diamond))
    assert drawn(faces, diamond) != drawn(faces, diamond, four_colours=True)


def test_what_is_transparent_lies_on_white(face, picture):
    assert face(picture("clear.png", colour="transparent")).pixelColor(125, 175) == QColor("white")


def test_the_built_in_card_stands_in_for_a_missing_one(real_card):
    store.install({ACE: real_card})
    faces = CardFaces()
    assert (faces.is_custom, faces.problem) == (True, None)
    assert faces.picture(KING, 50) is None


def test_the_built_in_card_stands_in_while_another_thread_decodes(real_card, qtbot, monkeypatch):
    released, threads, decode = threading.Event(), [], loader.decode

    def slowly(path, **options):
        threads.append(threading.current_thread())
        released.wait(30)
        return decode(path, **options)

    monkeypatch.setattr(loader, "decode", slowly)
    store.install({ACE: real_card})
    faces = CardFaces()
    assert faces.picture(ACE, 250) is None
    with qtbot.waitSignal(faces.changed, timeout=30_000):
        released.set()
    assert faces.picture(ACE, 250).pixelColor(125, 175) == BLUE
    assert len(threads) == 1
    assert threading.main_thread() not in threads


def test_a_start_clears_what_a_killed_game_left(qtbot):
    litter = store_folder() / f"set-{'0' * 32}"
    litter.mkdir(parents=True)
    faces = CardFaces()
    faces.picture(ACE, 50)
    qtbot.waitUntil(lambda: not litter.exists(), timeout=30_000)


@pytest.mark.parametrize(
    ("harm", "word"),
    [
        (lambda: read_index().path(ACE).unlink(), "damaged"),
        (lambda: read_index().path(ACE).write_text("junk"), "damaged"),
        (lambda: index_path().write_text("{"), "damaged"),
        (lambda: index_path().write_text('{"version": 2}'), "newer"),
    ],
)
def test_a_harmed_store_is_reported_and_the_game_goes_on(qtbot, real_card, harm, word):
    store.install({ACE: real_card})
    harm()
    faces = CardFaces()
    faces.picture(ACE, 50)
    qtbot.waitUntil(lambda: faces.problem is not None, timeout=30_000)
    assert faces.picture(ACE, 50) is None
    assert word in faces.problem


def test_pictures_swapped_by_another_game_are_picked_up(drawn, picture):
    store.install({ACE: picture("old.png", colour="red")})
    faces = CardFaces()
    store.install({ACE: picture("new.png")})
    assert (drawn(faces).pixelColor(125, 175), faces.problem) == (BLUE, None)
