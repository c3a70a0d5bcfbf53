"""The player's place at one table. It keeps their hand while they are at another."""

from twentyone.app.challenge import Challenge, ChallengeResult
from twentyone.app.match import Match
from twentyone.app.progress.review import Review
from twentyone.app.stakes import outcome_of_cards
from twentyone.app.tables.spec import TableSpec
from twentyone.rules.chips import FIRST_BET
from twentyone.rules.record import Move, RoundRecord
from twentyone.rules.table import Table
from twentyone.rules.view import Outcome, Rules


class Seat:
    def __init__(self, spec: TableSpec, table: Table, challenge_code: str = "") -> None:
        self.spec, self.table = spec, table
        self._challenge_code = challenge_code
        self.challenge_result: ChallengeResult | None = None
        self.bet = FIRST_BET
        self.match_target: int | None = None
        self.moves: list[Move] = []
        """Those of the round on the table."""
        self.records: list[RoundRecord] = []
        self.review = Review(spec)

    @property
    def rules(self) -> Rules:
        """The house rules of the hand in play, or else of the next one."""
        rules: Rules = self.table.view.rules if self.table.view.actions else self.table.rules
        return rules

    @property
    def in_challenge(self) -> bool:
        """A challenge is being played, so there is no help, and no way to drop a hand."""
        return self.challenge is not None and not self.challenge.is_over

    @property
    def last_outcome(self) -> Outcome | None:
        finished = (past.last for past in reversed(self.records) if not past.abandoned)
        return next(map(outcome_of_cards, finished), None)

    @property
    def match(self) -> Match | None:
        return Match(self.match_target, self.table.view.tally) if self.match_target else None

    @property
    def challenge(self) -> Challenge | None:
        if not self._challenge_code:
            return None
        return Challenge(self._challenge_code, self.table.view.round, self.challenge_result)

    def close_round(self) -> RoundRecord:
        self.records.append(RoundRecord(self.spec.name, tuple(self.moves), self.table.view))
        return self.records[-1]
