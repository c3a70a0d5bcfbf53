"""The few plain lines that Progress opens with: all your play, at every table."""

from collections.abc import Mapping, Set
from datetime import date, timedelta
from typing import NamedTuple

from twentyone.app.challenge import HANDS

ONE_DAY = timedelta(days=1)


class Overview(NamedTuple):
    hands: int = 0
    hands_won: int = 0
    most_wins_in_a_row: int = 0
    matches: int = 0
    matches_won: int = 0
    challenges: Mapping[str, int] = {}
    """The best moves made, by code. Only the first try counts, since it shows the answers."""
    days: Set[date] = frozenset()
    """Those with a finished hand or an answer in practice."""

    def lines(self, today: date) -> list[str]:
        """The record in sentences. One that would only say 0 is left out."""
        todays, best = self.challenges.get(str(today)), max(self.challenges.values(), default=0)
        # A run of days is still alive while today's play may be yet to come.
        days = self._run_up_to(today) or self._run_up_to(today - ONE_DAY)
        last_days = [day for day in self.days if day + ONE_DAY not in self.days]
        most_days = max(map(self._run_up_to, last_days), default=0)
        is_shown = {
            f"Hands: {self.hands:,} played, {self.hands_won:,} won.": self.hands,
            f"Matches: {self.matches:,} played, {self.matches_won:,} won.": self.matches,
            f"Challenges: {len(self.challenges):,} finished.": self.challenges,
            f"Today's challenge: {todays} of {HANDS}.": todays is not None,
            "Today's challenge: not played yet.": todays is None and self.hands,
            f"You have played {days:,} days in a row.": days > 1,
            f"Your best challenge: {best} of {HANDS}.": self.challenges,
            f"Most wins in a row: {self.most_wins_in_a_row:,}.": self.most_wins_in_a_row > 1,
            f"Most days in a row: {most_days:,}.": most_days > max(days, 1),
        }
        return [line for line in is_shown if is_shown[line]]

    def _run_up_to(self, last: date) -> int:
        length = 0
        while last - length * ONE_DAY in self.days:
            length += 1
        return length
