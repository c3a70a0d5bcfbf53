"""The `practice` command."""

import math
from contextlib import closing
from typing import Any

import click

from twentyone.app.practice.plan import DRILLS, FASTEST_PACE, SLOWEST_PACE, Plan, Topic, check_plan
from twentyone.app.settings import Settings
from twentyone.app.settings.preferences import Preferences
from twentyone.cli.options import table_options
from twentyone.cli.starting import in_window, open_session
from twentyone.rules.view import IllegalAction
from twentyone.terminal import open_screen
from twentyone.terminal.plain import print_notices
from twentyone.terminal.practice import TerminalPractice

HANDS = click.Choice([topic.value for topic in Topic if topic not in DRILLS], case_sensitive=False)
COUNTS = click.Choice([topic.value for topic in DRILLS], case_sensitive=False)


@click.command()
@click.option("--hands", type=HANDS, help="Which hands to ask about.  [default: all]")
@click.option("--drill", type=COUNTS, help="Drill the running count or the true count instead.")
@click.option(
    "--pace",
    type=click.FloatRange(FASTEST_PACE, SLOWEST_PACE),
    default=Plan().pace,
    show_default=True,
    metavar="SECONDS",
    help="How long each card shows in the running count.",
)
@click.option("--questions", type=click.IntRange(1), metavar="N", help="End after N questions.")
@click.option("--seed", type=int, help="Repeat a sitting. It neither uses nor changes your map.")
@click.option("--terminal", is_flag=True, help="Practise in the terminal, not in a window.")
@click.option("--plain", is_flag=True, help="Practise in the terminal, in plain sentences.")
@table_options
def practice(
    hands: str | None,
    drill: str | None,
    pace: float,
    questions: int | None,
    seed: int | None,
    terminal: bool,
    plain: bool,
    table: str | None,
    **rule_flags: Any,
) -> None:
    """Learn the best move for every hand, or learn to count."""
    if hands and drill:
        raise click.UsageError("Choose --hands or --drill, not both.")
    if math.isnan(pace):  # which no range refuses
        raise click.BadParameter("write a number of seconds, such as 1.5.", param_hint="--pace")
    plan = Plan(Topic(hands or drill or Topic.ALL), questions, pace)
    session = open_session(Preferences.read(Settings()), table, rule_flags, seed=seed)
    with closing(session):
        try:
            check_plan(session.rules, plan)
        except IllegalAction as refusal:
            raise click.UsageError(f"{refusal} Add --table blackjack.") from refusal
        if terminal or plain:
            TerminalPractice(session, open_screen(plain)).run(plan)
        else:
            in_window(session, plan)
    print_notices(session.take_notices())
