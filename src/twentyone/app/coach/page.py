"""What the Coach panel shows."""

from collections.abc import Sequence
from typing import NamedTuple

from twentyone.app.coach.index_words import CountMode
from twentyone.app.coach.marks import mark_move
from twentyone.app.coach.opinion import Opinion, opinion
from twentyone.app.settings.preferences import Preferences
from twentyone.app.words import spoken
from twentyone.app.words.moves import MOVES
from twentyone.rules.record import Move
from twentyone.rules.view import Rules, View

TITLE = "Coach"
WORKING = "Working it out…"
BETWEEN_HANDS = "Deal a hand, and the coach will show you the best move."
LOOKING_BACK = "These were the odds for your last move, with {situation}."


class CoachPage(NamedTuple):
    """The panel's parts, from top to bottom. Any but `lead` may be empty."""

    mistake: str = ""
    """What the last move cost, if it was a mistake."""
    lead: str = BETWEEN_HANDS
    odds: Opinion | None = None
    last_close_call: str = ""

    def in_words(self, preferences: Preferences) -> str:
        """What a screen reader says as the page appears. It doesn't repeat the feedback."""
        said = [] if preferences.feedback else [self.mistake, self.last_close_call]
        if self.odds and self.odds.hint:
            best = MOVES[self.odds.advice.best].label
            said.append(f"{TITLE}: {best if preferences.is_brief else self.odds.hint}")
        return spoken(said)


def coach_page(
    view: View, moves: Sequence[Move], rules: Rules, count: CountMode = CountMode.OFF
) -> CoachPage:
    """The odds of the move to make or, once the hand is over, of the last one made."""
    page, decision = CoachPage(), mark_move(*moves[-1]) if moves else None
    if decision and decision.is_mistake:
        page = CoachPage(mistake=decision.note)
    elif decision:
        page = CoachPage(last_close_call=decision.note)
    if view.actions:
        odds = opinion(view, count)
        return page._replace(lead=spoken([odds.reason, odds.caveat]), odds=odds)
    if decision and view.settled and decision.view.rules == rules:
        lead = LOOKING_BACK.format(situation=decision.situation)
        return page._replace(lead=lead, odds=Opinion(decision.view, decision.advice))
    return page
