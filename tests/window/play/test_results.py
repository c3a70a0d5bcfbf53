"""Results have weight, chips are real, and a match has a race and an end."""

from decimal import Decimal
from itertools import combinations

import pytest
from PySide6.QtCore import Qt
from scripted import play
from seeing import difference, look_at
from tables import LOST, WON, paint

from twentyone import Blackjack, Score
from twentyone.app.match import Match
from twentyone.app.replay import steps
from twentyone.app.screen.buttons import chips_for
from twentyone.app.screen.hand_look import DEALER
from twentyone.window.art.chips import COLOURS
from twentyone.window.art.inks import PAPER
from twentyone.window.widgets import theme

pytestmark = pytest.mark.usefixtures("qapp")

SMOOTH = Qt.TransformationMode.SmoothTransformation
ENDINGS = {
    "win": play(Blackjack(cards="10 9 K 8"), "stay"),
    "blackjack": play(Blackjack(cards="A 9 K 8")),
    "draw": play(Blackjack(cards="10 9 7 8"), "stay"),
    "loss": play(Blackjack(cards="10 9 6 8"), "stay"),
    "bust": play(Blackjack(cards="10 9 6 8 K"), "hit"),
}


def black_chips(picture, box):
    return picture.share_of(COLOURS[100].darker(120), box, within=3)


def test_every_kind_of_ending_looks_different_from_across_a_room():
    for one, other in combinations(ENDINGS, 2):
        images = (paint(ENDINGS[name])[0].image for name in (one, other))
        assert difference(*images) > 0.015, (one, other)


@pytest.mark.parametrize(
    ("ending", "yours", "dealers"),
    [("win", True, False), ("loss", False, True), ("bust", False, True), ("draw", True, True)],
)
def test_only_the_losing_hand_dims(ending, yours, dealers):
    picture, layout = paint(ENDINGS[ending])
    bright = [picture.share_of(PAPER, layout.cards[hand, 0]) > 0.3 for hand in (0, DEALER)]
    assert bright == [yours, dealers]


def test_each_split_hand_has_its_own_fate():
    picture, layout = paint(play(Blackjack(cards="8 9 8 8 A 2"), "split stay stay"))
    bright = [picture.share_of(PAPER, layout.hands[hand]) > 0.2 for hand in (0, 1, DEALER)]
    assert bright == [True, False, True]


def test_a_win_is_the_brightest_banner():
    def brightness(name):
        picture, layout = paint(ENDINGS[name])
        return picture.part(layout.message).scaled(1, 1, mode=SMOOTH).pixelColor(0, 0).lightness()

    others = max(map(brightness, ("draw", "loss", "bust")))
    assert min(map(brightness, ("win", "blackjack"))) > others + 40


@pytest.mark.parametrize(
    ("cards", "headline", "score", "last_hand", "chips"),
    [
        ("10 A 9 K", "Dealer won", "0 : 1", "Dealer wins", "You break even"),
        ("A A K K", "It's a draw!", "0 : 0", "It's a draw!", "You win 10 chips"),
        ("10 A 9 8", "It's a draw!", "0 : 0", "It's a draw!", "You lose 5 chips"),
    ],
)
def test_insurance_changes_the_chips_and_never_the_headline(
    sit, cards, headline, score, last_hand, chips
):
    player = sit("blackjack", cards)
    player.press("Return", "Y", *["S"] * cards.endswith("8"))
    words = look_at(player.table).words
    for shown in (headline, score, f"Last hand: {last_hand}", chips):
        assert shown in words
    assert words.count("draw!") == 2 * (score == "0 : 0")


def test_the_score_and_the_chips_count_up_to_their_true_figures():
    early, late = (paint(ENDINGS["blackjack"], settling=time)[0].words for time in (0.1, 1))
    assert "0 : 0 Dealer Your chips 990" in early
    assert "1 : 0 Dealer Your chips 1,015" in late


@pytest.mark.parametrize(
    ("amount", "values"),
    [(1, [1]), (137, [100, 25, 5, 5, 1, 1]), (1000, [500, 500]), (Decimal("7.5"), [5, 1, 1, 0])],
)
def test_a_stack_is_the_fewest_chips_that_make_its_amount(amount, values):
    assert chips_for(amount) == values


@pytest.mark.parametrize("bet", [1, 5, 100])
def test_a_bet_is_painted_in_its_chips_colour(bet):
    picture, layout = paint(Blackjack().view, next_bet=bet)
    faces = {value: COLOURS[value].darker(120) for value in (1, 5, 100)}
    assert [n for n in faces if picture.share_of(faces[n], layout.bet_spot, 3) > 0.01] == [bet]


def test_a_double_adds_a_second_stack():
    table = Blackjack(cards="6 9 5 8 K")
    before = table.deal(100)
    drawn = steps(before, table.act("double"))[0].view
    (single, layout), (doubled, _) = paint(before), paint(drawn)
    assert black_chips(doubled, layout.bet_spot) > 1.7 * black_chips(single, layout.bet_spot) > 0


@pytest.mark.parametrize(("cards", "is_won"), [("10 9 K 8", True), ("10 9 6 8", False)])
def test_winnings_slide_to_the_player_and_losses_slide_away(cards, is_won):
    table = Blackjack(cards=cards)
    table.deal(100)
    view = table.act("stay")
    (start, layout), (middle, _), (end, _) = (paint(view, settling=t) for t in (0, 0.3, 0.69))
    sides = layout.bet_spot, layout.pay_spot
    assert [black_chips(start, side) > 0.01 for side in sides] == [True, False]
    assert [black_chips(end, side) > 0.01 for side in sides] == [is_won, is_won]
    assert middle.part(sides[is_won]) not in (start.part(sides[is_won]), end.part(sides[is_won]))


@pytest.mark.parametrize("hole_card", [True, False])
def test_insurance_lies_on_the_felt_only_until_it_is_lost(hole_card):
    table = Blackjack(cards="10 A 6 7", hole_card=hole_card)
    table.deal(200)
    picture, layout = paint(table.act("insure"))
    assert (black_chips(picture, layout.pay_spot) > 0.01) != hole_card
    assert picture.texts_in(layout.pay_spot) == ([] if hole_card else ["Insurance 100"])


def test_with_no_chips_left_there_is_no_next_bet():
    picture, layout = paint(play(Blackjack(cards="10 10 6 10", chips=10), "stay"), next_bet=0)
    assert picture.texts_in(layout.bet_spot) == []


@pytest.mark.parametrize("size", [(384, 364), (800, 560)])
def test_no_confetti_lies_behind_words(size):
    picture, layout = paint(WON, size, match=Match(5, Score(5, 2)))
    for box in (layout.message, layout.labels[DEALER], layout.header):
        assert picture.share_of(theme.WIN, box) == 0
    assert picture.share_of(theme.WIN, layout.whole) > 0


def test_the_race_stands_beside_each_hand():
    picture, layout = paint(LOST, match=Match(5, Score(4, 2)))
    assert set(picture.texts_in(layout.bet_spot)) == {"4", "of 5"}
    assert set(picture.texts_in(layout.left_side)) == {"2", "of 5"}
    assert set(picture.texts_in(layout.pay_spot)) == {"First to 5", "Match point"}


@pytest.mark.parametrize(
    ("view", "score", "headline"),
    [(WON, Score(5, 2), "You win the match!"), (LOST, Score(2, 5), "Computer wins the match")],
)
def test_a_match_closes_with_its_winner_and_the_last_hands_reason(view, score, headline):
    picture, layout = paint(view, match=Match(5, score))
    texts = picture.texts_in(layout.message)
    assert headline in texts
    assert any("19 beats" in text for text in texts)


@pytest.mark.parametrize("animation", [True, False])
def test_a_result_moves_only_with_motion_on_and_never_holds_up_the_deal(sit, qtbot, animation):
    player = sit(cards="10 9 9 9", animation=animation)
    player.look()
    player.jab("S")
    qtbot.waitUntil(lambda: player.table.display.view.settled)
    assert (player.table.playback.settling < 1) == animation
    assert ("1 : 0" in look_at(player.table).words) != animation
    player.press("Return")
    assert (player.view.round, player.table.playback.settling) == (2, 1)
