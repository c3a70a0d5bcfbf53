"""What the player has asked to practise."""

from enum import StrEnum
from typing import NamedTuple

from twentyone.app.numbers import Unit, in_unit
from twentyone.app.tables import spec_of
from twentyone.rules.cards import ACE, Card, Suit
from twentyone.rules.view import Action, IllegalAction, Rules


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
NO_SUCH_HANDS = {
    Topic.PAIRS: "Pairs can't be split at the {table} table, so they count as hard or soft hands.",
    Topic.SOFT: "An ace has only one value under these {table} rules, so no hand is soft.",
}
USUAL_LENGTH = 20
LENGTHS = (10, 20, 50, 100)
PACES = (3, 2, 1.5, 1, 0.7, 0.5, 0.3)
FASTEST_PACE, SLOWEST_PACE = 0.2, 10.0
QUESTIONS = Unit("question", "questions")


class Plan(NamedTuple):
    topic: Topic = Topic.ALL
    questions: int | None = None
    """None goes on until the player stops."""
    pace: float = 1.5
    """Seconds for each card of the running count."""

    @property
    def lengths(self) -> dict[int | None, str]:
        """The numbers of questions to choose from, with their labels."""
        lengths = sorted({*LENGTHS, self.questions or USUAL_LENGTH})
        return {**{length: in_unit(length, QUESTIONS) for length in lengths}, None: "No end"}

    @property
    def paces(self) -> dict[float, str]:
        return {pace: f"{pace:g} s a card" for pace in sorted({*PACES, self.pace}, reverse=True)}


def greeting(rules: Rules, plan: Plan) -> str:
    template = DRILL_GREETING if plan.topic in DRILLS else GREETING
    return template.format(table=spec_of(rules).title, topic=TITLES[plan.topic].lower())


def topics(rules: Rules) -> list[Topic]:
    """Those that these rules have hands for."""
    ace_and_two = rules.hand((Card(ACE, Suit.SPADES), Card(2, Suit.SPADES)))
    has = {Topic.PAIRS: Action.SPLIT in rules.moves, Topic.SOFT: ace_and_two.soft}
    return [topic for topic in Topic if has.get(topic, True)]


def fitted(plan: Plan, rules: Rules) -> Plan:
    """For a plan that was made under other rules, which may have had more topics."""
    return plan if plan.topic in topics(rules) else plan._replace(topic=Topic.ALL)


def after(plan: Plan, questions_left: int | None) -> Plan:
    """The plan for the next sitting. After "My misses" has run out, it is all hands."""
    is_spent = plan.topic is Topic.MISSES and questions_left != 0
    return plan._replace(topic=Topic.ALL) if is_spent else plan


def check_plan(rules: Rules, plan: Plan) -> None:
    if plan.topic not in topics(rules):
        raise IllegalAction(NO_SUCH_HANDS[plan.topic].format(table=spec_of(rules).title))
