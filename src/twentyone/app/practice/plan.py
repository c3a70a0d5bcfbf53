"""What the player has asked to practise."""

from enum import StrEnum
from typing import NamedTuple

from twentyone.app.tables import spec_of
from twentyone.rules.view import Action, Rules


class Topic(StrEnum):
    ALL = "all"
    HARD = "hard"
    SOFT = "soft"
    PAIRS = "pairs"
    MISSES = "misses"
    RUNNING_COUNT = "running"
    TRUE_COUNT = "true"


DRILLS = (Topic.RUNNING_COUNT, Topic.TRUE_COUNT)
TITLES = {
    Topic.ALL: "All hands",
    Topic.HARD: "Hard hands",
    Topic.SOFT: "Soft hands",
    Topic.PAIRS: "Pairs",
    Topic.MISSES: "My misses",
    Topic.RUNNING_COUNT: "Running count",
    Topic.TRUE_COUNT: "True count",
}
GREETING = "Practice at the {table} table: {topic}."
DRILL_GREETING = "Counting practice: {topic}."
FASTEST_PACE, SLOWEST_PACE = 0.2, 10.0


class Plan(NamedTuple):
    topic: Topic = Topic.ALL
    questions: int | None = None
    """None goes on until the player stops."""
    pace: float = 1.5
    """Seconds for each card of the running count."""


def greeting(rules: Rules, plan: Plan) -> str:
    template = DRILL_GREETING if plan.topic in DRILLS else GREETING
    return template.format(table=spec_of(rules).title, topic=TITLES[plan.topic].lower())


def topics(rules: Rules) -> list[Topic]:
    """Pairs are a topic only where they may be split."""
    return [topic for topic in Topic if topic is not Topic.PAIRS or Action.SPLIT in rules.moves]
