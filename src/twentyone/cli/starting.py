"""The game's start: in a window if one can open, and in the terminal if not."""

import logging
import os
import signal
import subprocess
import sys
from contextlib import closing
from typing import Any, NoReturn

import click

from twentyone.app.challenge import read_code
from twentyone.app.jobs import ThreadJobs
from twentyone.app.practice.plan import Plan
from twentyone.app.session import Session
from twentyone.app.settings import Settings
from twentyone.app.settings.preferences import Preferences
from twentyone.app.tables import MATCH_TABLE
from twentyone.app.turn import Turn
from twentyone.cli import console
from twentyone.cli.options import chosen_rules, read_cards
from twentyone.rules.view import IllegalAction
from twentyone.terminal import open_screen
from twentyone.terminal.game import TerminalGame
from twentyone.terminal.plain import print_notices
from twentyone.window.system.diagnosis import why_import_failed

SETTING_FLAGS = ("feedback", "sound", "count", "animation", "speed")


def start_game(
    *,
    terminal: bool,
    plain: bool,
    coach: bool,
    match: int | None,
    challenge: str | None,
    seed: int | None,
    cards: str | None,
    table: str | None,
    **flags: Any,
) -> None:
    settings = {name: flags.pop(name) for name in SETTING_FLAGS}  # the rest are house rules
    read_cards(cards or "", "--cards")
    if match and table not in (None, MATCH_TABLE.name):
        raise click.UsageError("A match is played at the Classic table. Leave out --table.")
    if challenge is not None:
        _check_challenge(challenge, table, match, seed, cards, *flags.values())
    table = MATCH_TABLE.name if match or challenge is not None else table
    panels = ["coach"] if coach else None
    preferences = Preferences.read(Settings(), panels=panels, terminal_coach=coach, **settings)
    session = open_session(preferences, table, flags, seed=seed, cards=cards)
    with closing(session):
        if challenge is not None:
            opening = session.start_challenge(challenge)
        else:
            opening = session.start_match(match) if match else session.sit_down()
        if terminal or plain:
            TerminalGame(session, open_screen(plain)).run(opening)
        else:
            in_window(session, opening)
    tell_last_notices(session)


def tell_last_notices(session: Session) -> None:
    """Such as rounds that couldn't be saved. With no console, they come in a message box."""
    if notices := session.take_notices():
        console.tell("\n".join(notices))


def _check_challenge(code: str, table: str | None, *other_flags: object) -> None:
    try:
        read_code(code)
    except IllegalAction as refusal:
        raise click.BadParameter(str(refusal), param_hint="--challenge") from refusal
    if table not in (None, MATCH_TABLE.name) or any(flag is not None for flag in other_flags):
        raise click.UsageError(
            "A challenge is the same for everyone, at the Classic table. "
            "Leave out --table, --match, --seed, --cards and house rules."
        )


def open_session(
    preferences: Preferences,
    table: str | None,
    rule_flags: dict[str, Any],
    *,
    seed: int | None = None,
    cards: str | None = None,
) -> Session:
    try:
        spec = preferences.table(table)
        rules = chosen_rules(spec, rule_flags, preferences.casino)
        return Session(preferences, spec.name, rules=rules, seed=seed, cards=cards, jobs=ThreadJobs)
    except (ValueError, click.UsageError) as error:
        print_notices(preferences.settings.take_notices())
        raise click.UsageError(str(error)) from error


def in_window(session: Session, opening: Turn | Plan) -> None:
    def fall_back(cause: str) -> NoReturn:
        if not console.has_console():
            console.give_up(f"The window can't open: {cause}")
        logging.getLogger(__name__).error("No window: %s", cause)
        print(f"No window: {cause}\nPlaying in the terminal instead.", file=sys.stderr)
        print_notices(session.take_notices())
        _restart_in_terminal()

    # Python never sees Ctrl+C while Qt waits for events, so let the system end the process.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        from twentyone.window.launch import launch  # a seam: the terminal needs no Qt
    except ImportError as error:
        fall_back(why_import_failed(error))
    launch(session, opening, fall_back)


def _restart_in_terminal() -> NoReturn:
    # Qt is about to abort the process, so the only way on is to become a new one.
    sys.stderr.flush()
    command = [sys.executable, *sys.orig_argv[1:], "--terminal"]
    if os.name == "nt":  # exec there hands the console back to the shell
        os._exit(subprocess.call(command))
    os.execv(sys.executable, command)
