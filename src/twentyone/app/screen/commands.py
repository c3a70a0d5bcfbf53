"""The commands above the table, such as New game, and the question that comes before some."""

from dataclasses import replace
from typing import NamedTuple

from twentyone.app.challenge import HANDS
from twentyone.app.match import USUAL_TARGET
from twentyone.app.session import Session
from twentyone.app.stakes import chips_at_stake, takes_bets
from twentyone.app.turn import Turn
from twentyone.app.words.challenge import FINISH_FIRST, NO_HELP
from twentyone.app.words.table import Message
from twentyone.rules.view import IllegalAction

BET_AT_STAKE = "Finish this hand first. Your bet is on the table."
END_THE_MATCH = Message("End the match?", "It isn't over yet, so nobody would win it")
LEAVE_THE_CHALLENGE = Message("Leave the challenge?", "You would have to start again from hand 1")


class Command(NamedTuple):
    label: str
    tip: str
    why_not: str = ""
    """Why it can't be used now. Empty if it can."""
    is_on: bool = False

    @property
    def is_enabled(self) -> bool:
        return not self.why_not


def commands(session: Session) -> dict[str, Command]:
    """The commands by name, from left to right."""
    in_challenge = session.in_challenge
    finish, no_help = (FINISH_FIRST, NO_HELP) if in_challenge else ("", "")
    at_stake = BET_AT_STAKE if chips_at_stake(session.view) else ""
    is_coached = session.preferences.panel == "coach" and not in_challenge
    return {
        "match": Command("Match", f"First to {USUAL_TARGET} wins", finish, _in_match(session)),
        "challenge": Command("Challenge", f"Today's {HANDS} hands", "", in_challenge),
        "new game": Command("New game", "Start a new game (Ctrl+N)", finish or at_stake),
        "hint": Command("Hint", "The best move, and why (?)", no_help),
        "coach": Command("Coach", "The odds of every move (C)", no_help, is_coached),
    }


def question_before(command: str, session: Session) -> Message | None:
    """What to ask first, if "match", "challenge" or "new game" would cut something short."""
    if command == "challenge":
        return LEAVE_THE_CHALLENGE if session.in_challenge else None
    return END_THE_MATCH if _in_match(session) else None


def run_command(command: str, session: Session) -> Turn:
    """Runs a command. A second press of Match or Challenge leaves it."""
    if command == "challenge":
        return session.leave_challenge() if session.in_challenge else session.start_challenge()
    if command == "match" and not _in_match(session):
        return session.start_match(USUAL_TARGET)
    return _new_game(session)


def _new_game(session: Session) -> Turn:
    if chips_at_stake(session.view):  # or it would take back any bad hand
        raise IllegalAction(BET_AT_STAKE)
    turn = session.new_game()
    if session.match:
        session.leave_match()
    return turn if takes_bets(turn.view) else replace(session.deal(), news=turn.news)


def _in_match(session: Session) -> bool:
    return session.match is not None and not session.match.is_over
