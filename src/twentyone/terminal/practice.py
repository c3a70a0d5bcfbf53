"""Practice, line by line."""

import sys
import time
from contextlib import suppress

from twentyone.app.practice.chart_map import Knowledge
from twentyone.app.practice.chart_sitting import Question
from twentyone.app.practice.counting import CountQuestion
from twentyone.app.practice.plan import HOW_TO, TITLES, Plan, Topic, check_plan, greeting
from twentyone.app.practice.view import Phase, PracticeView
from twentyone.app.session import Session
from twentyone.app.tables import spec_of
from twentyone.app.words import spoken
from twentyone.rules.view import IllegalAction
from twentyone.terminal.plain import PlainScreen
from twentyone.terminal.reading import MOVE_WORDS, QUIT_WORDS, allow_editing, ask, is_interactive

HOW_TO_GET_HELP = "Type help for help."
NOT_AN_ANSWER = "{line!r} is not an answer. Type help for the list."
NO_MAP = "This topic has no map. Type all to practise hands."
MAP_MARKS = {Knowledge.KNOWN: "+", Knowledge.SHAKY: "?", Knowledge.UNSEEN: "·"}
MAP_LEGEND = "+ means you know it, ? needs practice, and · was not asked yet."
UP_A_LINE = "\x1b[A"
COMMANDS = {
    "look": "show the question again",
    "map": "show which hands you know",
    "q, quit": "stop, and see how you did",
}


class TerminalPractice:
    def __init__(self, session: Session, screen: PlainScreen) -> None:
        self._session, self._practice = session, session.practice
        self._screen, self._say = screen, screen.say

    def run(self, plan: Plan) -> None:
        allow_editing()
        self._begin(self._practice.start(plan))
        with suppress(EOFError, KeyboardInterrupt):
            while self._practice.view.question:
                self._take_line(self._practice.view)
        self._sum_up(self._practice.finish())

    def _begin(self, view: PracticeView) -> None:
        self._say(spoken([greeting(view.rules, view.plan), HOW_TO_GET_HELP]), "bold")
        for phrases in spec_of(view.rules).felt(view.rules) if view.moves else ():
            self._say(spoken(phrases), "dim")
        if view.plan.topic in HOW_TO:
            self._say(HOW_TO[view.plan.topic], "dim")
        if view.map and view.map.due:
            self._say(view.map.reviews)
        self._show_question(view)

    def _show_question(self, view: PracticeView) -> None:
        if not view.question:
            return
        self._say()
        self._say(view.question.title, "bold")
        if isinstance(view.question, CountQuestion):
            self._say(spoken(view.question.lead))
        else:
            self._screen.show_cards(view.question.turn)
        if view.phase is Phase.READY and not is_interactive():  # nobody is there to get ready
            self._pass_cards()

    def _pass_cards(self) -> None:
        """Where it can, each card takes the place of the last, so that they can't be reread."""
        view, dots = self._practice.go_on(), ""
        while view.phase is Phase.PASSING:
            if self._screen.draws:
                dots += "·"
                print(f"\r{dots} {' '.join(map(str, view.face_up))}    ", end="", flush=True)
            else:
                print(spoken(view.news), flush=True)
            if is_interactive() and view.seconds_to_next_card:
                time.sleep(view.seconds_to_next_card)
            elif is_interactive():
                self._wait_for_enter()
            view = self._practice.next_card()
        if dots:
            print(f"\r{dots}         ")

    def _wait_for_enter(self) -> None:
        if sys.stdin.readline().strip().lower() in QUIT_WORDS:
            raise EOFError
        if self._screen.draws:
            print(UP_A_LINE, end="")

    def _take_line(self, view: PracticeView) -> None:
        line = ask(self._session, self._screen, view.prompt)
        try:
            self._obey(line, view)
        except IllegalAction as refusal:
            self._say(str(refusal))

    def _obey(self, line: str, view: PracticeView) -> None:
        if line == "look":
            self._show_question(view)
        elif line in ("map", "chart"):
            self._show_map(view)
        elif line == "help":
            self._help(view)
        elif line in ("hint", "?"):
            self._say(self._practice.hint().remark)
        elif line in list(Topic):
            self._change_to(Topic(line), view)
        elif view.phase is Phase.READY:
            self._pass_cards()
        elif view.wants_a_count:
            self._show_feedback(self._practice.go_on(line))
        elif line in MOVE_WORDS:
            self._show_feedback(self._practice.act(MOVE_WORDS[line]))
        elif line:
            self._say(NOT_AN_ANSWER.format(line=line[:40]))

    def _show_feedback(self, view: PracticeView) -> None:
        if view.remark:
            self._say(view.remark)
            return
        if feedback := view.feedback:
            self._say_lines(feedback.sentences, "bold green" if feedback.right else "bold red")
            view = self._practice.go_on()
        self._show_question(view)

    def _change_to(self, topic: Topic, view: PracticeView) -> None:
        check_plan(view.rules, Plan(topic), self._session.preferences.casino)
        if view.score:
            self._sum_up(self._practice.finish())
        self._say()
        self._begin(self._practice.change_topic(topic))

    def _sum_up(self, view: PracticeView) -> None:
        assert view.summary
        self._say()
        self._say_lines(view.summary.sentences, "bold")

    def _say_lines(self, lines: list[str], style_of_the_first: str) -> None:
        self._say(lines[0], style_of_the_first)
        for line in lines[1:]:
            self._say(line)

    def _show_map(self, view: PracticeView) -> None:
        if not view.map or not isinstance(view.question, Question):
            raise IllegalAction(NO_MAP)
        found = view.map
        if self._screen.draws:
            marks = {cell: MAP_MARKS[standing] for cell, standing in found.standings.items()}
            self._screen.show_grid(found.chart, marks, view.question.cell)
            self._say(MAP_LEGEND)
        else:
            for line in found.in_words(found.chart.rows):
                self._say(line)
        self._say(spoken(found.sentences))

    def _help(self, view: PracticeView) -> None:
        topics = {topic.value: TITLES[topic] for topic in view.topics}
        self._screen.show_help(view.moves, topics | COMMANDS)
