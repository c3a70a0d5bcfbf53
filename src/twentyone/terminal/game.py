"""Reads commands and plays them."""

import sys
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module

from twentyone.app import wording
from twentyone.app.coach import worker
from twentyone.app.coach.opinion import opinion
from twentyone.app.coach.review import NO_HANDS
from twentyone.app.replay import steps
from twentyone.app.session import Session
from twentyone.app.tables import TABLES
from twentyone.odds import chart, chart_cell
from twentyone.rules.chips import read_bet
from twentyone.rules.view import Action, IllegalAction, View
from twentyone.terminal.plain import PlainScreen

MOVE_WORDS = {
    word: action for action, move in wording.MOVES.items() for word in (action, move.key.lower())
} | {
    "stand": Action.STAY,
    "yes": Action.INSURE,
    "insurance": Action.INSURE,
    "no": Action.DECLINE,
    "no insurance": Action.DECLINE,
}
QUIT_WORDS = ("q", "quit", "exit")
MISTAKES_LISTED = 8
OUTCOME_STYLES = {"win": "bold green", "draw": "bold yellow", "lose": "bold red"}


def _is_interactive() -> bool:
    return sys.stdin is not None and sys.stdin.isatty() and sys.stdout.isatty()


class TerminalGame:
    def __init__(self, session: Session, screen: PlainScreen, coach: bool, count: bool) -> None:
        self._session = session
        self._screen = screen
        self._say = screen.say
        self._coach = coach
        self._count = count
        self._commands: dict[str, tuple[Callable[[], None], str]] = {
            "deal": (self._deal, "deal the next hand (or just press Enter)"),
            "new": (self._new_game, "clear the table and start a new game"),
            "look": (self._look, "show the table again"),
            "hint": (self._hint, "name the best move, and why"),
            "coach": (self._toggle_coach, "show the odds before every move, or stop"),
            "review": (self._review, "sum up your results, luck and mistakes"),
            "chart": (self._chart, "show the best move for every hand"),
            "count": (self._toggle_count, "show the Hi-Lo count of a shoe, or stop"),
            "rules": (self._rules, "explain the rules"),
            "table": (self._next_table, "go to the other table"),
            "help": (self._help, "list the commands"),
        }

    def run(self) -> None:
        if _is_interactive():
            with suppress(ImportError):  # Windows consoles edit lines by themselves
                import_module("readline")  # gives input() arrow keys and a history
        try:
            self._sit_down()
            while (line := self._ask()) not in QUIT_WORDS:
                try:
                    self._obey(line)
                except IllegalAction as refusal:
                    self._say(str(refusal))
        except (EOFError, KeyboardInterrupt):
            self._say()

    def _ask(self) -> str:
        self._session.settings.print_notices()
        self._say(self._choices(), "cyan")
        sys.stdout.flush()
        if sys.stdin is None:
            raise EOFError
        # Piped answers aren't echoed, so a prompt would end up in front of the next line.
        line = input("> " if _is_interactive() else "")
        return " ".join(line.lstrip("\ufeff").lower().split())

    def _choices(self) -> str:
        view = self._session.view
        others = "" if view.actions else " Or new, help, quit (q)."
        return wording.choices(view, self._session.bet) + others

    def _obey(self, line: str) -> None:
        word, _, rest = line.partition(" ")
        takes_bets = self._session.view.chips is not None
        name = {"": "deal", "?": "hint", "new game": "new"}.get(line, line)
        if line in MOVE_WORDS:
            self._act(MOVE_WORDS[line])
        elif name in self._commands:
            self._commands[name][0]()
        elif word == "table" and rest in TABLES:
            self._move_to(rest)
        elif takes_bets and word in ("bet", "deal"):
            self._deal(read_bet(rest))
        elif takes_bets and any(character.isdigit() for character in line):
            self._deal(read_bet(line))
        else:
            self._say(f"{line[:40]!r} is not a command. Type help for the list.")

    def _sit_down(self) -> None:
        session = self._session
        self._say(f"Game of 21: the {session.seat.kind.title} table. Type help for help.", "bold")
        for line in wording.felt(session.rules):
            self._say(f"{line}.", "dim")
        if session.deals_at_once:
            self._deal()
        else:
            self._look()

    def _deal(self, bet: int | None = None) -> None:
        before = self._session.view
        if wording.is_broke(before):
            self._say(wording.score(self._session.refill()))
        else:
            self._show(before, self._session.deal(bet))

    def _act(self, action: Action) -> None:
        self._show(self._session.view, self._session.act(action))

    def _new_game(self) -> None:
        self._show(self._session.view, self._session.new_game())
        self._say(wording.new_game(self._session.view.game))
        self._say(wording.score(self._session.view))

    def _show(self, before: View, after: View) -> None:
        self._say()
        self._screen.show_play(steps(before, after))
        if peek := wording.after_insurance(before, after):
            self._say(peek)
        if after.outcome:
            self._say(wording.result(after), OUTCOME_STYLES[after.outcome])
            self._say(f"{wording.reason(after)}.")
            self._say(wording.score(after))
        last_move = self._session.seat.last_move
        if self._coach and last_move and (note := last_move.result().note):
            self._say(f"Coach: {note}", "italic")
        self._show_what_comes_next()

    def _show_what_comes_next(self) -> None:
        view = self._session.view
        for line in wording.afterwards(view, self._count):
            self._say(line)
        if self._coach and view.actions:
            self._advise(in_full=True)

    def _look(self) -> None:
        view = self._session.view
        if view.hand.cards:
            self._screen.show_table(view)
        self._say(wording.score(view))
        self._show_what_comes_next()

    def _hint(self) -> None:
        if self._session.view.actions:
            self._advise(in_full=False)
        else:
            self._say(wording.NO_DECISION)

    def _advise(self, in_full: bool) -> None:
        answer = worker.submit(opinion, self._session.view).result()
        self._say(answer.hint, "yellow")
        for line in answer.details() if in_full else ():
            self._say(line)

    def _toggle_coach(self) -> None:
        self._coach = not self._coach
        self._say(f"The coach is {'on' if self._coach else 'off'}.")
        self._show_what_comes_next()

    def _toggle_count(self) -> None:
        if not self._session.view.shoe:
            self._say("There is nothing to count here: any card can come again.")
            return
        self._count = not self._count
        self._session.settings.save({"count": self._count})
        self._say(f"The count is {'on' if self._count else 'off'}.")
        self._show_what_comes_next()

    def _review(self) -> None:
        report = self._session.report().result()
        if not report.outcomes:
            self._say(NO_HANDS)
            return
        report = report._replace(costliest=report.costliest[:MISTAKES_LISTED])
        self._say(report.hands, "bold")
        self._screen.show_line(report)
        self._say(report.accuracy)
        for label, amount in report.account.items():
            self._say(f"  {label + ':':<25}{amount:>12}")
        self._say(f"{report.mistakes_heading}{':' if report.mistakes else '.'}", "bold")
        for mistake in report.costliest:
            self._say(f"  {mistake}")

    def _chart(self) -> None:
        view = self._session.view
        self._screen.show_chart(view.rules, chart(view.rules), chart_cell(view))

    def _rules(self) -> None:
        for heading, paragraph in self._session.seat.kind.page(self._session.rules):
            self._say()
            self._say(heading, "bold")
            self._say(paragraph)

    def _next_table(self) -> None:
        names = list(TABLES)
        self._move_to(names[(names.index(self._session.seat.kind.name) + 1) % len(names)])

    def _move_to(self, name: str) -> None:
        self._session.move_to(name)
        self._say()
        self._sit_down()

    def _help(self) -> None:
        view = self._session.view
        entries = {
            f"{wording.MOVES[action].key.lower()}, {action}": wording.MOVES[action].meaning
            for action in wording.all_moves(view)
        }
        if view.chips is not None:
            entries["25, bet 25"] = "bet that many chips and deal"
        entries |= {name: meaning for name, (_, meaning) in self._commands.items()}
        if not view.shoe:
            del entries["count"]
        for words, meaning in (entries | {"q, quit": "leave the game"}).items():
            self._say(f"  {words:<14}{meaning}")
