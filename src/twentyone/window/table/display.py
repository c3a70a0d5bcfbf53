"""All that the table paints. The picture is a function of this value and a size."""

from dataclasses import dataclass

from twentyone.rules.view import Outcome, Rules, View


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
