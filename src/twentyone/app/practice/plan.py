"""What the player has asked to practise."""

from enum import StrEnum
from typing import NamedTuple

from twentyone.app.numbers import Unit, in_unit
from twentyone.app.settings.preferences import NO_CASINO
from twentyone.app.tables import spec_of
from twentyone.app.tables.blackjack import BLACKJACK
from twentyone.rules.cards import ACE, Card, Suit
from twentyone.rules.view import Action, IllegalAction, Rules


class Topic(StrEnum):
    ALL = "all"
    HARD = "hard"
    SOFT = "soft"
    PAIRS = "pairs"
    MISSES = "misses"
    TEST = "test"
    RUNNING_COUNT = "running"
    TRUE_COUNT = "true"
    INDICES = "indices"


DRILLS = (Topic.RUNNING_COUNT, Topic.TRUE_COUNT)
"""The topics whose answer is a number."""
COUNTING = (*DRILLS, Topic.INDICES)
TITLES = {
    Topic.ALL: "All hands",
    Topic.HARD: "Hard hands",
    Topic.SOFT: "Soft hands",
    Topic.PAIRS: "Pairs",
    Topic.MISSES: "My misses",
    Topic.TEST: "Am I ready?",
    Topic.RUNNING_COUNT: "Running count",
    Topic.TRUE_COUNT: "True count",
    Topic.INDICES: "Index plays",
}
HOW_TO = {
    Topic.TEST: "40 questions from all over the chart. You see your result at the end.",
    Topic.RUNNING_COUNT: "Add 1 for each 2 to 6, nothing for 7 to 9, and take 1 off for each "
    "ten-card or ace.",
    Topic.TRUE_COUNT: "Divide the running count by the decks left, and round down: 2.5 makes 2, "
    "and -2.5 makes -3.",
    Topic.INDICES: "A few hands change their best move with the count. The true count at which "
    "a hand changes is called its index.",
}
WHY = {
    Topic.RUNNING_COUNT: "Low cards help the dealer, and high cards help you. The more low cards "
    "have gone, the higher the count, and the better the rest of the shoe is for you.",
    Topic.TRUE_COUNT: "A running count of +6 means little with six decks to come, and much with "
    "one. Each point of the true count is worth about half a chip in every 100 that you bet.",
    Topic.INDICES: "The most valuable come first. Each is asked above its index and below it.",
}
GREETING = "Practice at the {table} table: {topic}."
TEST_GREETING = "Am I ready? A test at the {table} table."
DRILL_GREETING = "Counting practice: {topic}."
NO_SUCH_HANDS = {
    Topic.INDICES: "The {table} table has no shoe to count, so no move changes with the count.",
    Topic.PAIRS: "Pairs can't be split at the {table} table, so they count as hard or soft hands.",
    Topic.SOFT: "An ace has only one value under these {table} rules, so no hand is soft.",
}
CHOICE_NAMES = {
    "topic": "Topic",
    "table": "Table",
    "dealing": "Dealing",
    "questions": "Length",
    "pace": "Pace",
}
USUAL_LENGTH, TEST_LENGTH = 20, 40
LENGTHS = (10, 20, 50, 100)
PACES = (3, 2, 1.5, 1, 0.7, 0.5, 0.3)
FASTEST_PACE, SLOWEST_PACE = 0.2, 10.0
QUESTIONS = Unit("question", "questions")


class Dealing(NamedTuple):
    """How the cards of the running count go by."""

    at_a_time: int = 1
    whole_deck: bool = False
    """The player turns the cards, against the clock."""


DEALINGS = {
    Dealing(): "One by one",
    Dealing(2): "In pairs",
    Dealing(1, whole_deck=True): "Timed deck",
    Dealing(2, whole_deck=True): "Timed, in pairs",
}


class Plan(NamedTuple):
    """The choices for a sitting, which is one run of questions."""

    topic: Topic = Topic.ALL
    questions: int | None = None
    """None goes on until the player stops."""
    pace: float = 1.5
    """Seconds for each card of the running count."""
    dealing: Dealing = Dealing()

    @property
    def times_a_deck(self) -> bool:
        return self.topic is Topic.RUNNING_COUNT and self.dealing.whole_deck

    @property
    def fixed_length(self) -> int | None:
        """The number of questions, for a sitting whose length can't be chosen."""
        return TEST_LENGTH if self.topic is Topic.TEST else 1 if self.times_a_deck else None

    @property
    def length(self) -> int | None:
        return self.fixed_length or self.questions

    @property
    def lengths(self) -> dict[int | None, str]:
        """The numbers of questions to choose from, with their labels."""
        lengths = sorted({*LENGTHS, self.questions or USUAL_LENGTH})
        return {**{length: in_unit(length, QUESTIONS) for length in lengths}, None: "No end"}

    @property
    def paces(self) -> dict[float, str]:
        return {pace: f"Every {pace:g} s" for pace in sorted({*PACES, self.pace}, reverse=True)}


def greeting(rules: Rules, plan: Plan) -> str:
    usual = DRILL_GREETING if plan.topic in DRILLS else GREETING
    template = TEST_GREETING if plan.topic is Topic.TEST else usual
    return template.format(table=spec_of(rules).title, topic=TITLES[plan.topic].lower())


def topics(rules: Rules) -> list[Topic]:
    """The topics that these rules have hands for."""
    ace_and_two = rules.hand((Card(ACE, Suit.SPADES), Card(2, Suit.SPADES)))
    has = {Topic.PAIRS: Action.SPLIT in rules.moves, Topic.SOFT: ace_and_two.soft}
    has[Topic.INDICES] = spec_of(rules) is BLACKJACK
    return [topic for topic in Topic if has.get(topic, True)]


def after(plan: Plan, questions_left: int | None) -> Plan:
    """The plan for the next sitting. After a test, or once "My misses" runs out, all hands."""
    is_spent = plan.topic is Topic.TEST or (plan.topic is Topic.MISSES and questions_left != 0)
    return plan._replace(topic=Topic.ALL) if is_spent else plan


def check_plan(rules: Rules, plan: Plan, casino: bool = True) -> None:
    if plan.topic in COUNTING and not casino:
        raise IllegalAction(NO_CASINO)
    if plan.topic not in topics(rules):
        raise IllegalAction(NO_SUCH_HANDS[plan.topic].format(table=spec_of(rules).title))
