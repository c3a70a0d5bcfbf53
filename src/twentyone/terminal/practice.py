"""Practice, line by line."""

import shutil
import time
from itertools import zip_longest

from twentyone.app.practice.chart_map import ASSUMPTION, ChartMap, Standing
from twentyone.app.practice.counting import HOW_TO, PRESS_TO_START, CountQuestion, Drill, read_count
from twentyone.app.practice.outcome import NO_HINT, TO_REMEMBER, Verdict
from twentyone.app.practice.plan import TITLES, Plan, Topic, check_plan, greeting, topics
from twentyone.app.practice.sitting import Question, Sitting
from twentyone.app.session import Session
from twentyone.app.words import spoken
from twentyone.app.words.moves import MOVES
from twentyone.rules.cards import RANK_NAMES, Card
from twentyone.rules.view import IllegalAction
from twentyone.terminal.plain import PlainScreen, print_notices
from twentyone.terminal.reading import (
    MOVE_WORDS,
    QUIT_WORDS,
    allow_editing,
    is_interactive,
    read_line,
)

HOW_TO_GET_HELP = "Type help for help."
NOT_AN_ANSWER = "{line!r} is not an answer. Type help for the list."
NO_MAP = "The counting drills have no map. Type all to practise hands."
MAP_MARKS = {Standing.KNOWN: "+", Standing.SHAKY: "?", Standing.UNSEEN: "·"}
MAP_LEGEND = "+ is known, ? is shaky, · is unseen, and ▶ is this question."
COMMANDS = {
    "look": "show the question again",
    "map": "show which hands are known, shaky and unseen",
    "q, quit": "end the sitting, with a summary",
}


class TerminalPractice:
    def __init__(self, session: Session, screen: PlainScreen, plan: Plan) -> None:
        self._session, self._screen, self._say = session, screen, screen.say
        self._tutor, self._draws = session.tutor, screen.draws
        self._cards_to_pass: tuple[Card, ...] = ()
        self._start(plan)

    def run(self) -> None:
        allow_editing()
        try:
            while question := self._sitting.ask():
                self._show(question)
                self._take_answer(question)
        except (EOFError, KeyboardInterrupt):
            pass
        self._sum_up()

    def _start(self, plan: Plan) -> None:
        self._plan, self._sitting = plan, self._tutor.start(self._session.rules, plan)
        rules = self._session.rules
        self._say(spoken([greeting(rules, plan), HOW_TO_GET_HELP]), "bold")
        if isinstance(self._sitting, Drill):
            self._say(HOW_TO[plan.topic], "dim")
        else:
            for phrases in self._session.spec.felt(rules):
                self._say(spoken(phrases), "dim")

    def _show(self, question: Question | CountQuestion) -> None:
        self._say()
        self._say(question.title, "bold")
        self._cards_to_pass = question.cards if isinstance(question, CountQuestion) else ()
        if isinstance(question, CountQuestion):
            self._say(spoken(question.lead))
            if not is_interactive():  # nobody is there to get ready
                self._pass_cards()
        else:
            self._screen.show_cards(question.turn)

    def _pass_cards(self) -> None:
        """Where it can, each card takes the place of the last, so that they can't be reread."""
        cards, self._cards_to_pass = self._cards_to_pass, ()
        for number, card in enumerate(cards, 1):
            if self._draws:
                print(f"\r{'·' * number} {card}  ", end="", flush=True)
            else:
                print(f"{RANK_NAMES[card.rank].capitalize()}.", flush=True)
            if is_interactive():
                time.sleep(self._plan.pace)
        if cards and self._draws:
            print(f"\r{'·' * len(cards)}     ")

    def _read(self, prompt: str) -> str:
        self._session.wait_until_stored()
        print_notices(self._session.take_notices())
        self._say(prompt, "cyan")
        if (line := read_line()) in QUIT_WORDS:
            raise EOFError
        return line

    def _take_answer(self, question: Question | CountQuestion) -> None:
        sitting = self._sitting
        while sitting is self._sitting:
            try:
                line = self._read(PRESS_TO_START if self._cards_to_pass else question.prompt)
                if verdict := self._obey(line, question):
                    self._say(verdict.opening, "bold green" if verdict.right else "bold red")
                    for reason in verdict.reasons:
                        self._say(reason)
                    return
            except IllegalAction as refusal:
                self._say(str(refusal))

    def _obey(self, line: str, question: Question | CountQuestion) -> Verdict | None:
        if line == "look":
            self._show(question)
        elif line in ("map", "chart"):
            self._map(question)
        elif line == "help":
            self._help()
        elif line in ("hint", "?"):
            self._say(HOW_TO.get(self._plan.topic, NO_HINT))
        elif line in list(Topic):
            self._change_to(Topic(line))
        elif self._cards_to_pass:
            self._pass_cards()
        elif isinstance(self._sitting, Drill):
            return self._sitting.answer(read_count(line))
        elif line in MOVE_WORDS:
            return self._sitting.answer(MOVE_WORDS[line])
        elif line:
            self._say(NOT_AN_ANSWER.format(line=line[:40]))
        return None

    def _change_to(self, topic: Topic) -> None:
        plan = self._plan._replace(topic=topic, questions=self._sitting.tally.left)
        check_plan(self._session.rules, plan)
        if self._sitting.tally.answered:
            self._sum_up()
        self._say()
        self._start(plan)

    def _sum_up(self) -> None:
        summary = self._sitting.summary()
        self._say()
        self._say(summary.headline, "bold")
        for line in summary.lines:
            self._say(line)
        if summary.rules:
            self._say(TO_REMEMBER, "bold")
        for rule in summary.rules:
            self._say(f"  {rule}")

    def _map(self, question: Question | CountQuestion) -> None:
        if not isinstance(self._sitting, Sitting) or not isinstance(question, Question):
            raise IllegalAction(NO_MAP)
        found = self._sitting.map()
        self._say(ASSUMPTION)
        if self._draws:
            print("\n".join(_grid(found, question.cell)))
            self._say(MAP_LEGEND)
        else:
            for line in found.in_words:
                self._say(line)
        self._say(spoken([found.tally, found.cost_in_words]))

    def _help(self) -> None:
        moves = () if isinstance(self._sitting, Drill) else self._session.rules.moves
        entries = {f"{MOVES[move].key.lower()}, {move}": MOVES[move].meaning for move in moves}
        entries |= {
            topic: f"start a sitting on {TITLES[topic].lower()}"
            for topic in topics(self._session.rules)
        }
        for words, meaning in (entries | COMMANDS).items():
            self._say(f"  {words:<14}{meaning}")


def _grid(found: ChartMap, asked: tuple[str, str]) -> list[str]:
    """Hard totals beside the rest where there is room, so that it fits a screen of 24 lines."""
    columns = found.chart.columns

    def cell(row: str, up: str) -> str:
        return "▶" if (row, up) == asked else MAP_MARKS[found.standings[row, up]]

    def block(rows: list[str]) -> list[str]:
        lines = [("", columns), *((row, tuple(cell(row, up) for up in columns)) for row in rows)]
        return [f"{name:<7}" + "".join(f"{mark:>3}" for mark in marks) for name, marks in lines]

    rows, hard = list(found.chart.rows), len(found.chart.groups[0])
    left, right = block(rows[:hard]), block(rows[hard:])
    width = len(left[0]) + 3
    if not rows[hard:] or 2 * width > shutil.get_terminal_size().columns:
        return block(rows)
    return [one.ljust(width) + other for one, other in zip_longest(left, right, fillvalue="")]
