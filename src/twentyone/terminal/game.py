"""The game in a terminal: reads each command, plays it, and prints what happened."""

from collections.abc import Callable

from twentyone.app.coach.index_words import rules_for
from twentyone.app.match import USUAL_TARGET
from twentyone.app.session import Session
from twentyone.app.stakes import all_moves, can_count, outcome_of_cards, takes_bets
from twentyone.app.tables import TABLES
from twentyone.app.turn import Turn
from twentyone.app.words import spoken, switches
from twentyone.app.words.dialogs import read_target
from twentyone.app.words.table import score
from twentyone.odds import chart_cell
from twentyone.rules.chips import read_bet
from twentyone.rules.record import Move
from twentyone.rules.view import IllegalAction, Outcome
from twentyone.terminal.history import show_challenge, show_progress
from twentyone.terminal.plain import PlainScreen
from twentyone.terminal.reading import MOVE_WORDS, allow_editing, ask

BETWEEN_HANDS = "Or type new, help or quit."
IN_A_CHALLENGE = "Or type leave, help or quit."
OUTCOME_STYLES = {Outcome.WIN: "bold green", Outcome.DRAW: "bold yellow", Outcome.LOSE: "bold red"}


class TerminalGame:
    def __init__(self, session: Session, screen: PlainScreen) -> None:
        self._session = session
        self._screen = screen
        self._say = screen.say
        self._preferences = session.preferences
        self._commands: dict[str, tuple[Callable[[], None], str]] = {
            "deal": (self._deal, "deal the next hand (or just press Enter)"),
            "new": (lambda: self._show(session.new_game()), "start a new game"),
            "match": (self._match, f"play to {USUAL_TARGET} wins (or match 10, or match off)"),
            "challenge": (self._challenge, "play today's 20 hands (or challenge CODE, or leave)"),
            "look": (lambda: self._show(session.look()), "show the table again"),
            "hint": (self._hint, "show the best move, and why"),
            "coach": (self._toggle_coach, "show the odds before every move, or stop showing them"),
            "feedback": (self._toggle_feedback, "say if each move was right, or stop saying it"),
            "review": (self._review, "show your results so far, and your mistakes"),
            "chart": (self._chart, "show the best move for every hand"),
            "count": (self._toggle_count, "show or hide the Hi-Lo count"),
            "rules": (self._rules, "explain the rules"),
            "table": (self._next_table, "go to the other table"),
            "help": (self._help, "list the commands"),
        }
        if not self._preferences.casino:
            del self._commands["table"]

    def run(self, opening: Turn) -> None:
        allow_editing()
        try:
            self._greet(opening)
            while True:
                try:
                    self._obey(self._ask())
                except IllegalAction as refusal:
                    self._say(str(refusal))
        except (EOFError, KeyboardInterrupt):
            self._say()

    def _ask(self) -> str:
        others = IN_A_CHALLENGE if self._session.in_challenge else BETWEEN_HANDS
        prompt = spoken([self._session.prompt, "" if self._session.view.actions else others])
        return ask(self._session, self._screen, prompt)

    def _obey(self, line: str) -> None:
        word, _, rest = line.partition(" ")
        may_bet = takes_bets(self._session.view)
        name = {"": "deal", "?": "hint", "new game": "new"}.get(line, line)
        if line in MOVE_WORDS:
            self._show(self._session.act(MOVE_WORDS[line]))
        elif self._session.wants_count and not word.isalpha():
            check = self._session.give_count(line)
            self._say(check.text, "green" if check.is_right else "red")
        elif line == "count ask":
            self._toggle_count(asking=True)
        elif name in self._commands:
            self._commands[name][0]()
        elif word == "table" and rest in TABLES:
            self._move_to(rest)
        elif word == "match":
            self._match(rest)
        elif word == "challenge":
            self._challenge(rest)
        elif line == "leave":
            self._show(self._session.leave_challenge())
        elif may_bet and word in ("bet", "deal"):
            self._deal(read_bet(rest))
        elif may_bet and any(character.isdigit() for character in line):
            self._deal(read_bet(line))
        else:
            self._say(f"{line[:40]!r} is not a command. Type help for the list.")

    def _greet(self, turn: Turn) -> None:
        spec = self._session.spec
        self._say(f"Game of 21: the {spec.title} table. Type help for help.", "bold")
        for phrases in ([spec.aim], *spec.felt(self._session.rules)):
            self._say(spoken(phrases), "dim")
        self._show(turn)

    def _deal(self, bet: int | None = None) -> None:
        self._show(self._session.deal(bet))

    def _match(self, typed: str = str(USUAL_TARGET)) -> None:
        session = self._session
        self._show(
            session.leave_match() if typed == "off" else session.start_match(read_target(typed))
        )

    def _challenge(self, code: str = "") -> None:
        self._show(self._session.start_challenge(code))

    def _show(self, turn: Turn) -> None:
        self._say()
        if turn.news:
            self._say(turn.news)
        self._screen.show_cards(turn)
        if turn.remark:
            self._say(turn.remark)
        outcome = outcome_of_cards(turn.view)
        if turn.record and turn.result and outcome:  # a result is told only once
            self._say(turn.result.headline, OUTCOME_STYLES[outcome])
            self._say(spoken([turn.result.detail]))
        if turn.tells_score:  # always in full, for the programs that read this line
            self._say(score(turn.view, always_the_game=True))
        for line in turn.standing:
            self._say(line)
        if turn.move:
            self._judge(turn.move)
        if turn.ends_the_challenge and self._session.last_challenge:
            show_challenge(self._screen, self._session.last_challenge)
        if self._preferences.terminal_coach and turn.view.actions and not turn.challenge:
            self._hint(in_full=True)

    def _judge(self, move: Move) -> None:
        feedback, coach = self._preferences.feedback, self._preferences.terminal_coach
        decision = self._session.ask.mark_move(move).result() if feedback or coach else None
        if decision and feedback:
            self._say(decision.feedback, "red" if decision.is_mistake else "green")
        elif decision and decision.note:
            self._say(f"Coach: {decision.note}", "italic")

    def _hint(self, in_full: bool = False) -> None:
        if answer := self._session.ask.hint().result():
            self._say(answer.hint, "yellow")
            for line in answer.details() if in_full else ():
                self._say(line)

    def _toggle_coach(self) -> None:
        self._preferences.toggle("terminal_coach")
        self._say(switches.COACH[self._preferences.terminal_coach])
        if self._preferences.terminal_coach and self._session.view.actions:
            self._hint(in_full=True)

    def _toggle_feedback(self) -> None:
        self._preferences.toggle("feedback")
        self._say(switches.FEEDBACK[self._preferences.feedback])

    def _toggle_count(self, asking: bool = False) -> None:
        self._say(self._session.toggle_count(asking).remark)

    def _review(self) -> None:
        if report := self._session.ask.review().result():
            show_progress(self._screen, report)

    def _chart(self) -> None:
        if answer := self._session.ask.chart_with_indices().result():
            (chart, plays), square = answer, chart_cell(self._session.view)
            self._screen.show_chart(self._session.rules, chart, square)
            for rule in rules_for(square, plays):
                self._say(rule)

    def _rules(self) -> None:
        for heading, paragraph in self._session.spec.page(self._session.rules):
            self._say()
            self._say(heading, "bold")
            self._say(paragraph)

    def _next_table(self) -> None:
        names = list(TABLES)
        self._move_to(names[(names.index(self._session.spec.name) + 1) % len(names)])

    def _move_to(self, name: str) -> None:
        self._say()
        self._greet(self._session.move_to(name))

    def _help(self) -> None:
        view = self._session.view
        entries = {"25, bet 25": "bet that many chips and deal"} if takes_bets(view) else {}
        entries |= {name: meaning for name, (_, meaning) in self._commands.items()}
        if not can_count(view):
            del entries["count"]
        elif self._preferences.count:
            entries["count ask"] = "ask you for the count now and then, or stop asking"
        self._screen.show_help(all_moves(view), entries | {"q, quit": "leave the game"})
        self._say("To practise instead, start the game as: twentyone practice --terminal", "dim")
