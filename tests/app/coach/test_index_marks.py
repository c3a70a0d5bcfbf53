"""Someone who counts is marked fairly, and only they hear of indices."""

import pytest

from twentyone import Blackjack, advise
from twentyone.app.coach.index_words import CountMode
from twentyone.app.coach.marks import Mark, is_mistake, mark_by_chart, mark_move
from twentyone.app.coach.opinion import opinion
from twentyone.odds import chart_move, position
from twentyone.odds.indices import index_move

RULES = Blackjack().rules
LOW_CARDS = [2, 3, 4, 5, 6]
TWELVE_AT_THREE = position(RULES, [10, 2], 3, seen=LOW_CARDS * 4)
INDEX = "Index: stay at +2 or more, and hit below that. The true count, rounded down, is +3."


@pytest.mark.parametrize("decks", [6, 1])
def test_flawless_index_play_has_no_mistakes_and_nor_has_the_chart(decks):
    table, excused = Blackjack(decks=decks, seed=2, chips=10**6), 0
    for _ in range(600):  # benchmarks/odds.py plays 20,000
        view = table.deal()
        while view.actions:
            move = index_move(view)
            if move != chart_move(view):
                assert not is_mistake(view, move)
                assert not mark_move(view, chart_move(view)).is_mistake
                excused += mark_by_chart(view, move).is_mistake
            view = table.act(move)
    assert excused


def test_insuring_at_the_index_is_no_mistake_even_where_it_loses():
    # The aces that are left raise the count, but it is the tens that pay.
    view = position(RULES, [9, 9], 1, seen=LOW_CARDS * 8 + [10] * 20)
    view = view._replace(actions=("insure", "decline"))
    assert (3 < view.shoe.true_count < 4, advise(view).best) == (True, "decline")
    assert mark_move(view, "insure").mark is Mark.CLOSE_CALL
    assert "Index: insure at +3" in mark_move(view, "insure", CountMode.SHOWN).feedback


def test_a_move_against_both_the_chart_and_the_index_is_still_a_mistake():
    assert is_mistake(position(RULES, [10, 2], 3), "stay")


def test_the_hint_and_the_feedback_name_the_index():
    assert opinion(TWELVE_AT_THREE, CountMode.SHOWN).hint.endswith(INDEX)
    assert mark_move(TWELVE_AT_THREE, "stay", CountMode.SHOWN).feedback == f"Right. {INDEX}"
    for move, verdict in (("hit", "Right. A close call"), ("double", "Not quite")):
        feedback = mark_move(TWELVE_AT_THREE, move, CountMode.SHOWN).feedback
        assert (feedback.startswith(verdict), feedback.endswith(INDEX)) == (True, True)


@pytest.mark.parametrize(("count", "asks"), [(True, False), (True, True), (False, False)])
def test_indices_need_the_count_on_and_never_tell_a_count_that_is_asked_for(start, count, asks):
    session = start("blackjack", {"count": count, "ask_count": asks}, cards="10 3 2 9")
    session.deal()
    said = [session.ask.hint().result().hint, session.ask.coach_page().result().odds.rule]
    said.append(session.ask.mark_move(session.act("stay").move).result().feedback)
    assert ["ndex" in each for each in said] == [count] * 3
    assert ["true count" in each for each in said] == [count and not asks] * 3


def test_the_count_as_it_is_shown_will_do():
    view = position(RULES, [10, 2], 3, seen=[2, 3, 4] * 3 + [7, 8, 9] * 12)
    assert (1.95 < view.shoe.true_count < 2, index_move(view)) == (True, "hit")
    assert mark_move(view, "stay").is_index_play
