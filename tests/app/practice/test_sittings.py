from collections import Counter
from datetime import datetime

import pytest

from twentyone import Blackjack, Classic
from twentyone.app.coach.marks import mark_move
from twentyone.app.coach.rules_of_thumb import rule_of_thumb
from twentyone.app.practice.lessons import lessons
from twentyone.app.practice.plan import Plan, Topic, topics
from twentyone.app.practice.sitting import to_remember
from twentyone.odds import advise, chart, chart_cell, chart_move, position

RULES = Blackjack().rules
DAY = 86_400


def worst(view):
    values = advise(view).values
    return min(values, key=values.get)


def play(sitting, choose=chart_move):
    """Answers every question, and gives each with its verdict."""
    asked = []
    while question := sitting.ask():
        asked.append((question, sitting.answer(choose(question.view))))
    return asked


def cells(asked):
    return [question.cell for question, _ in asked]


def standing(tutor, wanted, rules=RULES):
    return {cell for cell, each in tutor.map(rules).standings.items() if each == wanted}


@pytest.mark.parametrize(
    "rules",
    [
        Classic().rules,
        Classic(faces="rank", aces="1").rules,
        RULES,
        Blackjack(decks=1, soft17="hit", double="10-11", das=False, resplit_aces=True).rules,
        Blackjack(hole_card=False, double="9-11", hit_split_aces=True).rules,
    ],
    ids=["classic", "rank", "standard", "one deck", "no hole card"],
)
def test_each_question_is_its_cell_and_the_chart_is_always_right(tutor, rules):
    asked = play(tutor.start(rules, Plan(questions=40)))
    assert len(asked) == 40
    for question, verdict in asked:
        assert chart_cell(question.view) == question.cell
        assert question.view.face_down == getattr(rules, "hole_card", True)
        assert verdict.sentences[0].startswith("Right. Rule: ")
    kinds = {Topic.HARD, Topic.SOFT, Topic.PAIRS}
    assert kinds & set(topics(rules)) == {lesson.topic for lesson in lessons(rules)}


def test_a_cell_costs_how_often_it_comes_times_the_price_of_the_move():
    (lesson,) = [each for each in lessons(RULES) if each.key == ("pair A", "6", "P")]
    values = advise(Blackjack(cards="A 6 A 9").deal()).values
    chance = 24 / 312 * 23 / 311 * 24 / 310
    assert lesson.costs["hit"] == pytest.approx(chance * (values["split"] - values["hit"]))


def test_a_miss_is_told_its_price_and_returns_twice(tutor):
    sitting = tutor.start(RULES, Plan(questions=25))
    first = sitting.ask()
    verdict = sitting.answer(worst(first.view))
    assert verdict.sentences[0].startswith("Not quite. Rule: ")
    assert f"costs {mark_move(first.view, worst(first.view)).cost:.2f} chips" in verdict.reasons[-1]
    assert standing(tutor, "shaky") == {first.cell}
    later = cells(play(sitting))
    assert 2 <= later.index(first.cell) <= 4
    assert later.count(first.cell) >= 2
    assert first.cell in standing(tutor, "known")


def test_a_miss_near_the_end_still_returns_within_the_sitting(tutor):
    sitting = tutor.start(RULES, Plan(questions=2))
    first = sitting.ask()
    sitting.answer(worst(first.view))
    assert sitting.ask().cell == first.cell


def test_longer_hands_come_where_a_double_or_a_surrender_falls_back(tutor):
    codes, fell_back = chart(RULES).rows, Counter()
    for (_, view, (row, column), _), verdict in play(tutor.start(RULES, Plan(questions=130))):
        if len(view.hand) > 2 and len(codes[row][column]) == 2:
            assert view.actions == ("hit", "stay")
            assert "If you can't" in verdict.lesson
            fell_back[codes[row][column][0]] += 1
    assert set(fell_back) == {"D", "R"}


@pytest.mark.parametrize("topic", ["hard", "soft", "pairs"])
def test_a_topic_asks_only_its_own_hands(tutor, topic):
    asked = cells(play(tutor.start(RULES, Plan(Topic(topic), 12))))
    assert {row.split()[0] for row, _ in asked} == {topic.removesuffix("s")}


def test_my_misses_asks_those_alone_until_they_are_mended(tutor):
    empty = tutor.start(RULES, Plan(Topic.MISSES))
    assert (empty.ask(), empty.summary().headline) == (None, "You have no mistakes to practise.")
    missed = set(cells(play(tutor.start(RULES, Plan(questions=6)), worst)))
    assert set(cells(play(tutor.start(RULES, Plan(Topic.MISSES))))) == missed
    assert standing(tutor, "known") == missed


def test_known_hands_come_back_on_a_later_day_and_not_before(tutor, clock):
    known = set(cells(play(tutor.start(RULES, Plan(Topic.PAIRS, 8)))))
    assert not known & set(cells(play(tutor.start(RULES, Plan(Topic.PAIRS, 4)))))
    known = standing(tutor, "known")
    clock.now += 15 * DAY
    assert len(known & set(cells(play(tutor.start(RULES, Plan(Topic.PAIRS, 8)))))) == 4


@pytest.mark.parametrize(("hours_later", "is_due"), [(5, False), (12, True)])
def test_a_new_day_begins_in_the_morning_and_not_after_24_hours(tutor, clock, hours_later, is_due):
    clock.now = datetime(2027, 1, 4, 21).timestamp()
    missed = set(cells(play(tutor.start(RULES, Plan(Topic.PAIRS, 1)), worst)))
    play(tutor.start(RULES, Plan(Topic.MISSES)))
    clock.now += 3600 * hours_later
    assert standing(tutor, "known") == missed
    assert (tutor.start(RULES, Plan(Topic.PAIRS)).ask().cell in missed) == is_due


def test_what_was_learned_fades_and_falls_due(tutor, clock):
    assert (tutor.map(RULES).sentences, tutor.map(RULES).bars) == ([], [])
    play(tutor.start(RULES, Plan(questions=20)), worst)
    play(tutor.start(RULES, Plan(Topic.MISSES)))
    play(tutor.start(RULES, Plan(questions=20)))
    practised = tutor.map(RULES)
    clock.now += 300 * DAY
    later = tutor.map(RULES)
    assert practised.loss < later.loss
    assert not standing(tutor, "known")
    assert (practised.due, later.due) == (0, len(standing(tutor, "shaky")))


def test_a_new_rule_restarts_only_the_cells_whose_answer_changed(tutor):
    known = set(cells(play(tutor.start(RULES, Plan(questions=60)))))
    other = Blackjack(surrender=False).rules
    changed = {(row, up) for row, up in known if chart(RULES).rows[row][up].startswith("R")}
    assert changed
    assert standing(tutor, "known", other) >= known - changed
    assert changed <= standing(tutor, "unseen", other)


def test_the_summary_has_the_score_and_the_rules_missed(tutor):
    sitting = tutor.start(RULES, Plan(questions=4))
    rule = sitting.answer(worst(sitting.ask().view)).lesson.removeprefix("Rule: ")
    play(sitting)
    summary = sitting.summary()
    assert summary.headline == "You got 3 of 4 right (75%)."
    assert summary.rules == (rule,)


def test_the_summary_lists_a_rule_once_though_its_fall_back_was_missed_too():
    two, three = (rule_of_thumb(position(RULES, hand, 10)) for hand in ([10, 5], [10, 2, 3]))
    assert two != three
    assert to_remember({two: 0.2, three: 0.1}) == (three,)


def test_the_summary_lists_a_rule_once_though_both_of_its_sides_were_missed(tutor):
    sitting, missed = tutor.start(RULES, Plan(Topic.SOFT, 50)), set()
    while question := sitting.ask():
        slips = question.cell[0] in ("soft 13", "soft 14") and len(question.view.hand) == 2
        feedback = sitting.answer("stay" if slips else chart_move(question.view))
        missed |= set() if feedback.right else {feedback.lesson}
    assert len(missed) == 3
    rule = "Double soft 13 or 14 when the dealer shows 5 or 6. Otherwise, hit."
    assert sitting.summary().rules == (rule,)


def answer_three(session, topic):
    practice, asked = session.practice, set()
    view = practice.start(Plan(topic, 3))
    while view.question:
        asked.add(view.question.cell)
        practice.act(chart_move(view.question.view))
        view = practice.go_on()
    return asked


def test_answers_are_remembered_from_run_to_run_unless_seeded(start):
    first = start("blackjack")
    known = answer_three(first, Topic.ALL)
    first.close()
    seeded = start("blackjack", seed=5)
    assert not standing(seeded.practice, "known")
    answer_three(seeded, Topic.PAIRS)
    seeded.close()
    assert standing(start("blackjack").practice, "known") == known


def test_a_mistake_at_the_table_is_asked_first(start):
    session = start("classic")
    while session.deal().view.hand.total != 20:
        session.act(chart_move(session.view))
    missed = chart_cell(session.view)
    session.act("hit")
    assert session.practice.start().question.cell == missed
