"""All that the table paints. The picture is a function of this value and a size."""

from dataclasses import dataclass
from typing import NamedTuple

from twentyone.app.match import Match
from twentyone.rules.view import Outcome, Rules, View


class Look(NamedTuple):
    """The names of felts and backs are those of the settings."""

    felt: str = "green"
    back: str = "red"
    four_colours: bool = False
    text_scale: float = 1
    high_contrast: bool = False


USUAL_LOOK = Look()


class Verdict(NamedTuple):
    """On an answer in practice."""

    headline: str
    detail: str
    good: bool


@dataclass(frozen=True)
class TableDisplay:
    view: View
    rules: Rules
    """For the felt. Between rounds these may be newer than the View's."""
    last_outcome: Outcome | None = None
    remark: str = ""
    """A hint or a refusal, which takes the middle of the table until the next move."""
    next_bet: int = 0
    show_count: bool = False
    just_shuffled: bool = False
    reading: str = ""
    """The whole table in words. The cards make room for it."""
    match: Match | None = None
    heading: tuple[str, str] | None = None
    """Left and right, in place of the score and the chips, on a table that is only an exercise."""
    verdict: Verdict | None = None
    look: Look = USUAL_LOOK

    @property
    def prose(self) -> str:
        """Sentences that take the middle of the table, from the rules or the result."""
        return self.reading or self.remark

    @property
    def closes_a_match(self) -> bool:
        return self.match is not None and self.match.is_over and self.view.settled
