"""Nothing clips or overlaps, and text can be read."""

from itertools import combinations, pairwise

import pytest
from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtWidgets import QPushButton
from scripted import play

from twentyone import Blackjack, Classic
from twentyone.window import theme
from twentyone.window.table.display import TableDisplay
from twentyone.window.table.layout import Layout
from twentyone.window.table.widget import TableWidget

LONG_SPLIT = (
    "2 6 2 K 2 2 " + "3 2 2 3 A A A " * 4,
    "split " * 3 + ("hit " * 6 + "stay ") * 4,
)
VIEWS = {
    "classic": play(Classic(cards="2 2 2 2 2 2"), "hit"),
    "betting": Blackjack().view,
    "long hands": play(Blackjack(cards="A 2 A 2" + " A" * 18 + " 2" * 7), "hit " * 8 + "stay"),
    "long split": play(Blackjack(cards=LONG_SPLIT[0]), LONG_SPLIT[1]),
}


@pytest.mark.parametrize("size", [(400, 405), (640, 405), (1280, 690), (640, 1300), (3840, 1890)])
@pytest.mark.parametrize("name", VIEWS)
def test_everything_on_the_table_has_a_place_of_its_own(name, size):
    layout = Layout(TableDisplay(VIEWS[name], VIEWS[name].rules), QSizeF(*size))
    parts = [layout.message, layout.deck, *layout.hands.values()]
    parts += layout.labels.values()
    assert all(QRectF(0, 0, *size).contains(part) for part in parts)
    for one, other in combinations(parts, 2):
        assert not one.adjusted(0.01, 0.01, -0.01, -0.01).intersects(other)
    for (first, box), (second, next_box) in pairwise(layout.cards.items()):
        if first[0] == second[0]:
            assert next_box.left() - box.left() >= box.width() * 54 / 250


def test_cards_are_about_a_quarter_of_the_window_s_height(sit):
    player = sit()
    for size in ((640, 480), (1280, 800), (3840, 2160)):
        player.window.resize(*size)
        player.window.centralWidget().layout().activate()
        card = player.table.places.cards[0, 0]
        assert 0.22 < card.height() / size[1] < 0.29


@pytest.mark.parametrize("panels", [[], ["coach"]])
@pytest.mark.parametrize("table", ["classic", "blackjack"])
def test_buttons_keep_their_places_and_never_overlap(sit, qapp, table, panels):
    player = sit(table, "10 A 9 7 " * 3, panels=panels)
    player.window.resize(640, 480)
    qapp.processEvents()
    places = {}
    for key in ("Return", "N", "S", "Return", "Y", "S"):
        player.press(key)
        shown = [button for button in player.rail.findChildren(QPushButton) if button.isVisible()]
        for button in shown:
            box = button.rect().translated(button.mapTo(player.rail, button.rect().topLeft()))
            assert places.setdefault(button, box) == box
            assert player.rail.rect().contains(box)
        for one, other in combinations(shown, 2):
            assert not places[one].adjusted(1, 0, -1, 0).intersects(places[other])


def test_a_resting_table_is_not_repainted(sit, qtbot, monkeypatch):
    paints = []
    paint = TableWidget.paintEvent
    monkeypatch.setattr(TableWidget, "paintEvent", lambda *both: paints.append(paint(*both)))
    player = sit()
    player.look()
    qtbot.wait(50)
    before = len(paints)
    qtbot.wait(200)
    assert len(paints) == before > 0


def contrast(one, other):
    def luminance(colour):
        channels = colour.getRgbF()[:3]
        red, green, blue = (
            c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels
        )
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    dark, light = sorted((luminance(one), luminance(other)))
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize("ground", ["FELT_LIGHT", "FELT_DARK", "PANEL", "RAISED"])
@pytest.mark.parametrize("ink", ["CREAM", "MUTED", "GOLD"])
def test_text_has_enough_contrast(ink, ground):
    assert contrast(getattr(theme, ink), getattr(theme, ground)) >= 4.5
