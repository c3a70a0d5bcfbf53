"""The few plain lines that Progress opens with: all your play, at every table."""

from collections.abc import Mapping, Set
from datetime import date, timedelta
from typing import NamedTuple

from twentyone.app.challenge import HANDS as CHALLENGE_HANDS

ONE_DAY = timedelta(days=1)
HANDS = "Hands: {played:,} played, {won:,} won."
MATCHES = "Matches: {played:,} played, {won:,} won."
CHALLENGES = "Challenges: {finished:,} finished."
TODAY = "Today's challenge: {best_moves} of {hands}."
NOT_YET_TODAY = "Today's challenge: not played yet."
DAYS_IN_A_ROW = "You have played {days:,} days in a row."
BEST_CHALLENGE = "Your best challenge: {best_moves} of {hands}."
BEST_RUN = "Most wins in a row: {wins:,}."
BEST_DAYS = "Most days in a row: {days:,}."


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
        lines = []
        if self.hands:
            lines.append(HANDS.format(played=self.hands, won=self.hands_won))
        if self.matches:
            lines.append(MATCHES.format(played=self.matches, won=self.matches_won))
        if self.challenges:
            lines.append(CHALLENGES.format(finished=len(self.challenges)))
        if (best_moves := self.challenges.get(today.isoformat())) is not None:
            lines.append(TODAY.format(best_moves=best_moves, hands=CHALLENGE_HANDS))
        elif self.hands or self.challenges:
            lines.append(NOT_YET_TODAY)
        if (days := self.days_in_a_row(today)) > 1:
            lines.append(DAYS_IN_A_ROW.format(days=days))
        return lines + self._personal_bests(today)

    def days_in_a_row(self, today: date) -> int:
        """The days played in a row, up to today, or up to yesterday if today is still to come."""
        return self._run_up_to(today) or self._run_up_to(today - ONE_DAY)

    def _run_up_to(self, last: date) -> int:
        length = 0
        while last - length * ONE_DAY in self.days:
            length += 1
        return length

    def _personal_bests(self, today: date) -> list[str]:
        lines = []
        if self.challenges:
            best_moves = max(self.challenges.values())
            lines.append(BEST_CHALLENGE.format(best_moves=best_moves, hands=CHALLENGE_HANDS))
        if self.most_wins_in_a_row > 1:
            lines.append(BEST_RUN.format(wins=self.most_wins_in_a_row))
        last_days = [day for day in self.days if day + ONE_DAY not in self.days]
        most_days = max(map(self._run_up_to, last_days), default=0)
        if most_days > max(self.days_in_a_row(today), 1):
            lines.append(BEST_DAYS.format(days=most_days))
        return lines
