import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtTest import QTest
from seeing import look_at

from twentyone.app.numbers import signed_chips
from twentyone.app.practice.chart_sitting import ChartSitting
from twentyone.app.practice.plan import Plan, Topic
from twentyone.app.practice.view import Phase
from twentyone.app.words.moves import MOVES
from twentyone.odds import advise, chart_cell, chart_move
from twentyone.rules.view import hi_lo
from twentyone.window.practice import counting


class Learner:
    def __init__(self, player, screen):
        self.player, self.screen, self.practice = player, screen, screen.practice
        self.heard = player.heard

    @property
    def question(self):
        return self.practice.view.question

    def press(self, *keys):
        for key in keys:
            self.player.jab(key)
            self.player.wait_for_the_coach()

    def click(self, button):
        QTest.mouseClick(button, Qt.MouseButton.LeftButton)
        self.player.wait_for_the_coach()

    def choose(self, field, label):
        chooser = self.screen.side.choices.choosers[field]
        next(action for action in chooser.menu().actions() if action.text() == label).trigger()
        self.player.wait_for_the_coach()

    def answer(self, right=True):
        values = advise(self.question.view).values
        move = chart_move(self.question.view) if right else min(values, key=values.get)
        self.press(MOVES[move].key)

    def sees(self):
        return look_at(self.screen).words


@pytest.fixture
def practise(sit):
    def open_practice(table="blackjack", plan=None, seed=1):
        player = sit(table, seed=seed)
        player.window.screens.practise(plan)
        player.wait_for_the_coach()
        return Learner(player, player.window.screens.practice)

    return open_practice


@pytest.mark.parametrize("table", ["classic", "blackjack"])
def test_a_sitting_by_keys_is_spoken_and_ends_with_a_summary(practise, table):
    learner = practise(table, Plan(questions=3))
    at_the_table = learner.player.view
    assert "all hands. Question 1 of 3. Your hand: " in learner.heard[-1]
    learner.answer(right=False)
    assert learner.heard[-1].startswith("Not quite. Rule: ")
    assert learner.heard[-1].endswith("Press Enter to go on.")
    assert " costs " in learner.screen.caption.text()
    assert not learner.screen.table.display.answer.right
    for _ in range(2):
        learner.press("Return")
        assert learner.screen.table.display.answer is None
        learner.answer()
        assert learner.heard[-1].startswith("Right. Rule: ")
    learner.press("Space")
    assert learner.heard[-1].startswith("You got 2 of 3 right (67%).")
    assert "To remember" in learner.sees()
    learner.press("Down", "Down")
    assert learner.heard[-1].startswith(learner.practice.view.map.headline)
    learner.press("Return")
    assert learner.question.title == "Question 1 of 3"
    assert learner.player.view == at_the_table


def test_a_question_takes_one_answer_and_cannot_be_skipped(practise):
    learner = practise("classic")
    first = learner.question
    learner.press("Return", "D", "5")
    learner.player.hold(Qt.Key.Key_H)
    learner.player.wait_for_the_coach()
    assert (learner.question, learner.practice.view.phase) == (first, Phase.ASKING)
    learner.player.jab("H")
    learner.press("S", "H")
    assert learner.practice.view.score.endswith(" of 1 right")


def test_a_move_that_this_hand_lacks_is_refused_in_words(practise):
    learner = practise(plan=Plan(Topic.HARD))
    learner.press("P")
    assert learner.heard[-1] == learner.screen.caption.text() == "You can't split this hand."


def test_the_map_beside_a_question_marks_it_and_shows_no_move(practise):
    learner = practise()
    page = learner.screen.side.page
    learner.answer()
    learner.press("Return")
    assert page.map.grid.mark == learner.question.cell
    painted = set(look_at(page.map.grid).words.split())
    assert "✓" in painted
    assert not painted & set("HSDPR")
    assert page.lines()[0].text == "You know the best move for 1 of the 330 hands."


def test_the_mouse_alone_chooses_answers_and_finishes(practise):
    learner = practise()
    choices, rail = learner.screen.side.choices, learner.screen.rail
    learner.choose("topic", "Pairs")
    learner.choose("questions", "No end")
    assert (learner.question.title, learner.question.cell[0][:4]) == ("Question 1", "pair")
    learner.click(rail.moves[chart_move(learner.question.view)])
    learner.click(choices.finish)
    assert "You got 1 of 1 right" in learner.sees()
    learner.choose("table", "Classic")
    assert (choices.choosers["topic"].text(), learner.question.view.actions) == (
        "All hands",
        ("hit", "stay"),
    )
    assert not rail.moves["double"].isVisible()


def test_with_no_misses_enter_goes_on_to_all_hands(practise):
    learner = practise(plan=Plan(Topic.MISSES))
    assert "You have no mistakes" in learner.heard[-1]
    learner.press("Return")
    assert learner.practice.view.phase is Phase.ASKING


def test_coming_back_carries_on_unless_the_rules_have_changed(practise):
    learner = practise()
    first = learner.question
    learner.screen.open()
    assert learner.question is first
    learner.player.presenter.session.change_rules({"hole_card": False})
    learner.screen.open()
    learner.player.wait_for_the_coach()
    assert not learner.question.view.face_down


def test_a_mistake_made_between_two_visits_is_asked_on_coming_back(practise):
    learner = practise("classic", seed=None)
    session = learner.player.presenter.session
    learner.press("Ctrl+1")
    while session.view.hand.total != 20:
        session.act(chart_move(session.view))
        session.deal()
    missed = chart_cell(session.view)
    session.act("hit")
    learner.player.window.screens.practise()
    learner.player.wait_for_the_coach()
    assert learner.question.cell == missed


@pytest.mark.parametrize("job", ["ask", "answer"])
def test_practice_goes_on_after_a_job_has_failed(practise, monkeypatch, job):
    with monkeypatch.context() as broken:
        broken.setattr(ChartSitting, job, lambda *_: 1 / 0)
        learner = practise()
        learner.press("S")
    assert any("The coach failed" in words for words in learner.heard)
    learner.press("Return")
    learner.answer()
    assert learner.practice.view.feedback.right


def test_an_answer_and_a_new_question_each_have_a_sound(practise, monkeypatch):
    learner, played = practise(), []
    monkeypatch.setattr(learner.player.presenter.sounds, "play", played.append)
    learner.answer(right=False)
    learner.press("Return")
    learner.answer()
    assert played == ["loss", "card", "win"]


@pytest.mark.parametrize("topic", [Topic.HARD, Topic.PAIRS])
def test_the_whole_panel_is_in_sight_at_the_default_size(practise, qtbot, topic):
    learner = practise(plan=Plan(topic))
    learner.player.window.resize(960, 680)
    for _ in range(17):
        learner.answer()
        learner.press("Return")
    learner.answer(right=False)
    side = learner.screen.side
    assert side.page.map.outlook.text().startswith("1 hand is due for another try. Your mistakes")
    grid = side.page.map.grid
    qtbot.waitUntil(lambda: grid.visibleRegion().boundingRect() == grid.rect())
    assert side.page.map.headline.visibleRegion().boundingRect() == side.page.map.headline.rect()


def test_the_test_shows_no_verdict_and_no_map_until_its_end(practise):
    learner = practise()
    learner.choose("topic", "Am I ready?")
    for _ in range(40):
        assert not learner.screen.side.page.map.isVisible()
        assert " right" not in learner.sees()
        learner.answer()
    assert "You are ready!" in learner.sees()


def test_hint_gives_a_clue_but_is_greyed_in_the_test(practise):
    learner = practise()
    hint = learner.player.window.strip.commands["hint"]
    learner.click(hint)
    assert "chance that the dealer goes over" in learner.screen.caption.text()
    learner.choose("topic", "Am I ready?")
    assert not hint.isEnabled()
    learner.click(hint)
    assert learner.screen.caption.text().startswith("There are no hints in the test")
    learner.choose("topic", "Pairs")
    assert hint.isEnabled()


def test_progress_shows_what_was_practised(practise, qtbot):
    learner = practise()
    learner.answer()
    learner.press("Ctrl+2", "V")
    page = learner.player.window.play.side.page
    line = "Practice: you got 1 of your last 1 right."
    qtbot.waitUntil(lambda: line in [each.text for each in page.lines()])


def test_an_index_play_shows_its_count_on_the_felt(practise):
    learner = practise(plan=Plan(Topic.INDICES))
    while learner.question.cell[0] != "insurance":
        learner.press("H", "Return")
    assert learner.question.true_count.rstrip(".") in learner.sees()
    assert not learner.screen.rail.moves["hit"].isVisible()
    learner.click(learner.screen.rail.moves["insure"])
    assert "Insure from a true count of +3" in learner.sees()


def test_the_tray_holds_the_decks_that_are_gone(practise, monkeypatch):
    trays = []
    monkeypatch.setattr(counting, "paint_tray", lambda *arguments: trays.append(arguments[-1]))
    learner = practise(plan=Plan(Topic.TRUE_COUNT))
    assert "left." not in learner.sees().split("This tray")[0]
    assert trays[-1] == (6 - learner.question.decks, 6)


def test_a_timed_deck_is_turned_by_enter_and_then_takes_a_count(practise):
    learner = practise(plan=Plan(Topic.RUNNING_COUNT))
    learner.choose("dealing", "Timed, in pairs")
    learner.press(*["Return"] * 26, *str(learner.question.right_answer), "Return")
    assert "Right. The running count is" in learner.heard[-1]
    assert learner.screen.caption.text().startswith("You took ")


def test_cards_go_by_one_at_a_time_and_the_count_is_typed(practise, qtbot):
    learner = practise(plan=Plan(Topic.RUNNING_COUNT, pace=0.001))
    question = learner.question
    learner.press("Return")
    qtbot.waitUntil(lambda: learner.practice.view.wants_a_count)
    named = learner.heard[-1 - len(question.cards) : -1]
    assert named == [f"{card.name.split()[0].capitalize()}." for card in question.cards]
    learner.press(*"2.5")
    assert learner.screen.count.field.text() == "2.5"
    learner.press("Return")
    assert learner.heard[-1].startswith("Type a whole number")
    learner.press("9", "Backspace", *str(question.counts[-1]), "Return")
    assert learner.heard[-1].startswith("Right. The running count is")
    working = (
        f"{signed_chips(hi_lo(card.value))} {signed_chips(count)}"
        for card, count in zip(question.cards, question.counts, strict=True)
    )
    assert " ".join(working) in learner.sees()
    assert question.counts[-1] != 0
    learner.press("Return", "Return")
    qtbot.waitUntil(lambda: learner.practice.view.wants_a_count)
    learner.press("Up")  # from where the count stood, not from 0
    assert learner.screen.count.field.text() == signed_chips(question.counts[-1] + 1)


def test_cards_wait_while_practice_is_out_of_sight(practise):
    learner = practise(plan=Plan(Topic.RUNNING_COUNT, pace=10))
    learner.press("Return", "3")
    assert (learner.practice.view.passed, learner.screen.count.field.text()) == (1, "")
    learner.screen.hide()
    learner.player.wait_for_the_coach()
    assert learner.practice.view.phase is Phase.READY


def test_choosing_a_pace_keeps_the_question(practise):
    learner = practise(plan=Plan(Topic.RUNNING_COUNT))
    question = learner.question
    learner.choose("pace", "Every 3 s")
    learner.press("Return")
    assert (learner.question, learner.practice.view.seconds_to_next_card) == (question, 3)


def test_a_count_is_typed_and_spoken_with_the_focus_on_the_table(practise):
    learner = practise(plan=Plan(Topic.TRUE_COUNT))
    assert learner.player.window.focusWidget() is learner.screen.felt
    learner.press("Up")
    learner.screen.rail.up.setFocus()
    learner.press("7")
    assert learner.heard[-2:] == ["+1.", "7."]
    assert learner.player.window.focusWidget() is learner.screen.felt


def test_the_arrows_set_a_true_count(practise):
    learner = practise(plan=Plan(Topic.TRUE_COUNT))
    true = int(learner.question.running // learner.question.decks)
    learner.press("Up", "Down", *["Up" if true > 0 else "Down"] * abs(true), "Return")
    assert learner.heard[-1].startswith("Right. The true count is")


@pytest.mark.parametrize("topic", [Topic.ALL, Topic.RUNNING_COUNT, Topic.TRUE_COUNT])
def test_no_size_faults_a_painter(practise, qtbot, topic):
    learner = practise(plan=Plan(topic, 1, pace=0.001))
    screen, phases = learner.screen, set()
    parts = (screen.count, screen.summary, screen.caption, screen.rail, screen.side.page.map.grid)
    while Phase.OVER not in phases:
        phases.add(learner.practice.view.phase)
        for size in (QSize(1, 1), QSize(41, 3), QSize(3, 500), QSize(2000, 12)):
            screen.fit(size, 2)
            for part in parts:
                part.resize(size)
                part.grab()  # pytest-qt fails the test if a painter raises
        learner.press("Up", "H" if learner.practice.view.phase is Phase.ASKING else "Return")
        if learner.practice.view.wants_a_count:
            learner.press("1", "Return")
        qtbot.waitUntil(lambda: learner.practice.view.phase is not Phase.PASSING)
    assert Phase.ANSWERED in phases
