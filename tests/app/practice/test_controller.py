from collections import Counter

import pytest

from twentyone import Blackjack, Classic
from twentyone.app.practice.lessons import lessons
from twentyone.app.practice.plan import Dealing, Plan, Topic
from twentyone.app.practice.view import Phase
from twentyone.odds import advise, chart_move
from twentyone.odds.indices import index_move, index_plays
from twentyone.rules.view import hi_lo

RULES = Blackjack().rules


def worst(view):
    values = advise(view).values
    return min(values, key=values.get)


def test_feedback_comes_before_the_prompt_and_a_stray_press_is_answered(practice):
    view = practice.open()
    refused = practice.go_on()
    assert (refused.caption, refused.sound) == ("Choose a move first.", "knock")
    view = practice.act(worst(view.question.view))
    assert view.news[0].startswith("Not quite. Rule: ")
    assert (view.news[-1], view.sound) == ("Press Enter to go on.", "loss")
    assert practice.act("hit").remark == "Press Enter to go on."
    view = practice.act(chart_move(practice.go_on().question.view))
    assert (view.score, view.sound) == ("1 of 2 right", "win")


def test_a_hint_gives_both_chances_of_going_over_and_no_move(practice):
    advice = advise(practice.start(Plan(Topic.HARD)).question.view)
    hint = practice.hint().remark
    assert hint.endswith(f"the dealer goes over is {advice.dealer[22]:.0%}.")
    assert (f"{advice.bust:.0%}" if advice.bust else "No card") in hint.split(".")[0]
    assert advice.best not in hint.lower()


@pytest.mark.parametrize(
    ("misses", "verdict"),
    [(2, "You are ready!"), (3, "You are nearly ready."), (7, "You are not ready yet.")],
)
def test_am_i_ready_keeps_quiet_until_its_verdict(practice, misses, verdict):
    rules = {lesson.key[:2]: lesson.rule for lesson in lessons(RULES)}
    view, asked = practice.open(Plan(Topic.TEST)), []
    while view.question:
        assert (view.feedback, view.score, view.map, view.sound) == (None, "", None, "card")
        asked.append(rules[view.question.cell])
        view = practice.act((worst if len(asked) <= misses else chart_move)(view.question.view))
    assert len(asked) == len(set(asked)) == 40
    assert view.summary.headline == verdict
    assert view.summary.lines[0].startswith(f"You got {40 - misses} of 40 right")
    assert 0 < len(view.summary.rules) <= misses
    assert practice.go_on().question.title == "Question 1 of 20"


def test_a_test_that_is_cut_short_has_no_verdict(practice):
    practice.act(chart_move(practice.start(Plan(Topic.TEST)).question.view))
    assert practice.finish().summary.lines == ("Answer all 40 questions to see if you are ready.",)


def test_classic_has_too_few_rules_so_its_test_asks_them_with_other_hands(tutor):
    test, asked = tutor.start(Classic().rules, Plan(Topic.TEST)), set()
    while question := test.ask():
        asked.add(question.cell)
        test.answer("hit")
    assert len(asked) == 40


def test_index_plays_are_offered_only_with_the_count_on(practice, preferences):
    assert Topic.INDICES not in practice.open().topics
    preferences.count = True
    assert Topic.INDICES in practice.open().topics


@pytest.mark.parametrize(
    "rules", [RULES, Blackjack(decks=2, soft17="hit", surrender=False).rules], ids=["six", "two"]
)
def test_index_plays_come_most_valuable_first_on_both_sides(tutor, rules):
    drill, asked = tutor.start(rules, Plan(Topic.INDICES, 44)), []
    while question := drill.ask():
        count = int(question.lead[-1].removeprefix("The true count is ").rstrip("."))
        asked.append((question.cell, index_move(question.view, count)))
        assert drill.answer(asked[-1][1]).right
    cells = [(play.hand, play.up) for play in index_plays(rules)]
    assert {cell for cell, _ in asked[:8]} <= set(cells[:8])
    assert {move for cell, move in asked if cell[0] == "insurance"} == {"insure", "decline"}
    assert Counter(cell for cell, _ in asked).keys() == set(cells[:22])


def test_a_missed_index_play_names_its_index_and_returns(practice):
    view = practice.start(Plan(Topic.INDICES))
    while view.question.cell[0] != "insurance":
        practice.act("hit")
        view = practice.go_on()
    assert view.moves == view.live_moves == ("insure", "decline")
    count = int(view.question.true_count.split()[-1].rstrip("."))
    view = practice.act("decline" if count >= 3 else "insure")
    assert view.news[0] == "Not quite. Insure from a true count of +3."
    assert "Insure from a true count of +3." in practice.finish().summary.rules


def test_the_running_count_can_go_by_in_pairs(practice):
    question = practice.start(Plan(Topic.RUNNING_COUNT, dealing=Dealing(2))).question
    view, shown = practice.go_on(), []
    while view.seconds_to_next_card:
        assert len(view.face_up) == len(view.news) == 2
        shown += view.face_up
        view = practice.next_card()
    assert tuple(shown) == question.cards


def count_a_deck(practice, clock, seconds_a_card, off_by=0):
    practice.start(Plan(Topic.RUNNING_COUNT, dealing=Dealing(whole_deck=True)))
    clock.now += 100  # getting ready isn't timed, and nor is typing
    cards = []
    while (view := practice.go_on()).phase is Phase.PASSING:
        assert view.seconds_to_next_card is None
        cards += view.face_up
        clock.now += seconds_a_card
    assert len(set(cards)) == 49
    clock.now += 100
    return practice.go_on(str(sum(hi_lo(card.value) for card in cards) + off_by)).feedback


def test_a_whole_deck_is_timed_and_only_a_right_count_sets_a_record(practice, clock):
    assert count_a_deck(practice, clock, 1).reasons == (
        "You took 49.0 seconds.",
        "That is your fastest yet.",
    )
    assert "left out were" in count_a_deck(practice, clock, 0.1, off_by=1).reasons[0]
    assert count_a_deck(practice, clock, 2).reasons[1] == "Your fastest is 49.0 seconds."
