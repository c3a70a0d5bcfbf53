"""Nothing clips or overlaps, and text can be read."""

from itertools import combinations, pairwise

import pytest
from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QPushButton
from seeing import look_at
from tables import STATES, paint, paint_state

from twentyone import Blackjack
from twentyone.app.replay import steps
from twentyone.window.table.banner import RIBBONS
from twentyone.window.table.display import Look, TableDisplay
from twentyone.window.table.felt import CLOTHS
from twentyone.window.table.layout import Layout
from twentyone.window.table.widget import TableWidget
from twentyone.window.widgets import theme

pytestmark = pytest.mark.usefixtures("qapp")

# The table's share of windows from 640x400 with a panel up.
SIZES = [(384, 286), (640, 286), (640, 364), (640, 1300), (960, 520)]
TINY = [(1, 1), (2, 900), (900, 2)]


def overlap(one, other):
    return one.adjusted(0.5, 0.5, -0.5, -0.5).intersects(other)


@pytest.mark.parametrize("scale", [1, 2])
@pytest.mark.parametrize("name", STATES)
def test_no_word_leaves_the_table_or_touches_a_card_or_another_word(name, scale):
    for size in SIZES + [(3840, 1790)] * (name == "long split"):
        picture, layout = paint_state(name, size, look=Look(text_scale=scale, high_contrast=True))
        cards = [(box, "a card") for box in (layout.deck, *layout.cards.values())]
        for box, what in picture.boxes + cards:
            assert QRectF(0, 0, *size).contains(box), (size, what)
        for index, (box, text) in enumerate(picture.boxes):
            for other, what in picture.boxes[index + 1 :] + cards:
                assert not overlap(box, other), (size, text, what)
        for one, other in combinations([layout.message, layout.deck, *layout.hands.values()], 2):
            assert not overlap(one, other), size
        for (first, box), (second, next_box) in pairwise(layout.cards.items()):
            if first[0] == second[0]:  # every corner shows
                assert next_box.left() - box.left() >= box.width() * 54 / 250


def test_larger_text_is_larger_on_the_table_too():
    def width_of_the_score(scale):
        picture, _ = paint_state("classic", (960, 520), look=Look(text_scale=scale))
        return next(box.width() for box, text in picture.boxes if text == "0 : 0")

    widths = [width_of_the_score(scale) for scale in (1, 1.25, 1.5, 2)]
    assert widths == sorted(set(widths))


@pytest.mark.parametrize("size", TINY, ids=str)
def test_no_size_however_small_faults_a_painter(size, qtlog):
    for name in STATES:
        for scale, settling in ((1, 0), (1, 0.5), (4, 1)):
            picture, _ = paint_state(name, size, settling=settling, look=Look(text_scale=scale))
            assert picture.texts
    table = Blackjack(cards="8 6 8 K 3 Q 9 2")
    views = [table.view, table.deal(), table.act("split"), table.act("double"), table.act("stay")]
    for before, after in pairwise([*views, table.deal()]):
        for step in steps(before, after)[:-1]:
            assert paint(before, size, step=step, time=0.5)[0].texts
            before = step.view
    assert [record.message for record in qtlog.records] == []


@pytest.mark.parametrize("size", [(0, 0), (0, 500), (500, 0), (-1, -1)], ids=str)
def test_a_table_of_no_size_still_has_a_layout(size):
    for view, fields in STATES.values():
        layout = Layout(TableDisplay(view, view.rules, **fields), QSizeF(*size))
        assert not any(box.isEmpty() for box in (layout.deck, *layout.cards.values()))


@pytest.mark.parametrize("size", TINY, ids=str)
def test_no_size_however_small_faults_a_control(sit, size, qtlog):
    player = sit("blackjack", seed=1)
    player.window.notices.add("A notice")
    qtlog.records.clear()
    for part in (player.rail, player.window.strip, player.window.notices):
        part.setFixedSize(*size)
        assert part.grab().size().toTuple() == size
    assert [record.message for record in qtlog.records] == []


def test_cards_are_about_a_quarter_of_the_window_s_height(sit):
    player = sit()
    for size in ((640, 480), (1280, 800), (3840, 2160)):
        player.window.resize(*size)
        player.window.centralWidget().layout().activate()
        card = player.table.places.cards[0, 0]
        assert 0.22 < card.height() / size[1] < 0.28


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


@pytest.mark.parametrize("ink", ["CREAM", "MUTED", "GOLD", "LOSS"])
def test_text_has_enough_contrast_on_every_felt(ink):
    for ground in (theme.PANEL, theme.RAISED, *(lit for lit, _ in CLOTHS.values())):
        assert contrast(getattr(theme, ink), ground) >= 4.5, ground.name()


def test_a_result_has_enough_contrast_on_its_ribbon():
    for ribbon in RIBBONS.values():
        assert min(contrast(ink, ribbon.ground) for ink in (ribbon.headline, ribbon.detail)) >= 4.5


def test_high_contrast_reaches_the_table_and_qts_own_widgets(qapp):
    palette, usual = qapp.palette(), theme.CREAM.name()
    theme.apply_theme(qapp, high_contrast=True)
    try:
        picture, layout = paint_state("classic", (640, 364), look=Look(high_contrast=True))
        assert contrast(qapp.palette().text().color(), qapp.palette().window().color()) > 20
    finally:
        theme.apply_theme(qapp)
        qapp.setPalette(palette)
    assert picture.share_of(QColor("black"), layout.left_side, within=0) == 1
    assert picture.share_of(QColor("white"), layout.header, within=0) > 0
    assert theme.CREAM.name() == usual


@pytest.mark.parametrize("size", [(640, 480), (1280, 800)])
def test_larger_text_never_shrinks_a_cards_rank(sit, qapp, size):
    def height_of_the_corner(text_size):
        player = sit(cards="2S 9 2S 9", text_size=text_size, animation=False)
        player.window.resize(*size)
        qapp.processEvents()
        card, image = player.table.places.cards[0, 0].toRect(), look_at(player.table).image
        columns = range(card.left() + 3, card.left() + card.width() // 5)
        rows = range(card.top() + 3, card.top() + card.height() * 6 // 10)
        inked = [y for y in rows if any(image.pixelColor(x, y).value() < 110 for x in columns)]
        return max(inked) - min(inked)

    usual = height_of_the_corner(100)
    assert min(map(height_of_the_corner, (125, 150, 200))) >= usual > 15
