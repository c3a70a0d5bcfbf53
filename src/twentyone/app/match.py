"""A match: one game at the Classic table, played until one side has enough wins."""

from dataclasses import dataclass

from twentyone.rules.view import Score

TARGETS = range(1, 100)
USUAL_TARGET = 5


@dataclass(frozen=True)
class Match:
    target: int
    score: Score

    @property
    def is_over(self) -> bool:
        return max(self.score) >= self.target

    @property
    def is_match_point(self) -> bool:
        return max(self.score) == self.target - 1 > 0

    @property
    def is_won(self) -> bool:
        return self.score.player >= self.target
