"""The `practice` command."""

import math
from contextlib import closing
from typing import Any

import click

from twentyone.app.practice.plan import (
    COUNTING,
    FASTEST_PACE,
    SLOWEST_PACE,
    Dealing,
    Plan,
    Topic,
    check_plan,
)
from twentyone.app.settings import Settings
from twentyone.app.settings.preferences import Preferences
from twentyone.cli.options import check_one_format, table_options
from twentyone.cli.starting import in_window, open_session, tell_last_notices
from twentyone.rules.view import IllegalAction
from twentyone.terminal import open_screen
from twentyone.terminal.practice import TerminalPractice

OF_HANDS = Topic.ALL, Topic.HARD, Topic.SOFT, Topic.PAIRS, Topic.MISSES
HANDS = click.Choice([topic.value for topic in OF_HANDS], case_sensitive=False)
COUNTS = click.Choice([topic.value for topic in COUNTING], case_sensitive=False)


@click.command()
@click.option("--hands", type=HANDS, help="Which hands to ask about.  [default: all]")
@click.option(
    "--drill",
    type=COUNTS,
    help="Drill a count, or the index plays, instead.",
)
@click.option("--test", is_flag=True, help="Am I ready? 40 questions, marked at the end.")
@click.option("--in-pairs", is_flag=True, help="Deal the running count two cards at a time.")
@click.option("--whole-deck", is_flag=True, help="Time the running count through a whole deck.")
@click.option(
    "--pace",
    type=click.FloatRange(FASTEST_PACE, SLOWEST_PACE),
    default=Plan().pace,
    show_default=True,
    metavar="SECONDS",
    help="How long each card shows in the running count.",
)
@click.option("--questions", type=click.IntRange(1), metavar="N", help="End after N questions.")
@click.option("--seed", type=int, help="Repeat the same questions. The answers don't count.")
@click.option("--terminal", is_flag=True, help="Practise in the terminal, not in a window.")
@click.option("--plain", is_flag=True, help="Practise in the terminal, in plain sentences.")
@table_options
def practice(
    hands: str | None,
    drill: str | None,
    test: bool,
    in_pairs: bool,
    whole_deck: bool,
    pace: float,
    questions: int | None,
    seed: int | None,
    terminal: bool,
    plain: bool,
    table: str | None,
    **rule_flags: Any,
) -> None:
    """Learn the best move for every hand, or learn to count."""
    check_one_format(hands=hands, drill=drill, test=test)
    check_one_format(**{"test": test, "whole-deck": whole_deck, "questions": questions})
    if (in_pairs or whole_deck) and drill != Topic.RUNNING_COUNT:
        raise click.UsageError("--in-pairs and --whole-deck are for --drill running.")
    if math.isnan(pace):  # which no range refuses
        raise click.BadParameter("write a number of seconds, such as 1.5.", param_hint="--pace")
    topic = Topic.TEST if test else Topic(hands or drill or Topic.ALL)
    plan = Plan(topic, questions, pace, Dealing(2 if in_pairs else 1, whole_deck))
    session = open_session(Preferences.read(Settings()), table, rule_flags, seed=seed)
    with closing(session):
        casino = session.preferences.casino
        try:
            check_plan(session.rules, plan, casino)
        except IllegalAction as refusal:
            way_out = "Add --aces 1or11." if topic is Topic.SOFT else "Add --table blackjack."
            is_a_way = casino or topic is Topic.SOFT
            raise click.UsageError(
                f"{refusal} {way_out}" if is_a_way else str(refusal)
            ) from refusal
        if terminal or plain:
            TerminalPractice(session, open_screen(plain)).run(plan)
        else:
            in_window(session, plan)
    tell_last_notices(session)
