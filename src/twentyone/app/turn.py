"""What a call to the Session gives back: all that a front end has to show and to say."""

from dataclasses import dataclass

from twentyone.app.challenge import Challenge
from twentyone.app.match import Match
from twentyone.app.replay import Event, Step
from twentyone.app.words.table import Message, score
from twentyone.rules.record import Move, RoundRecord
from twentyone.rules.view import View


@dataclass(frozen=True, kw_only=True)
class Turn:
    steps: tuple[Step, ...]
    news: str = ""
    """Said first, such as that a new game begins."""
    cards: tuple[str, ...] = ()
    """The steps in words, for a front end that doesn't draw them."""
    remark: str = ""
    """What the cards can't show, such as how the dealer's peek went."""
    result: Message | None = None
    tells_score: bool = False
    standing: tuple[str, ...] = ()
    """Whatever else bears on the next move."""
    prompt: str = ""
    match: Match | None = None
    challenge: Challenge | None = None
    move: Move | None = None
    """The move that the player has just made, for the coach to judge. A challenge gives none."""
    record: RoundRecord | None = None
    """The round that the steps show ending. `Seat.records` has every one."""

    @property
    def view(self) -> View:
        return self.steps[-1].view

    @property
    def story(self) -> list[str]:
        """What has happened, in the order that a voice should say it: the verdict comes first."""
        verdict, reason = self.result or ("", "")
        points = score(self.view) if self.tells_score and not self.match else ""
        said = (self.news, verdict, *self.cards, self.remark, reason, points, *self.standing)
        return [sentence for sentence in said if sentence]

    @property
    def sentences(self) -> list[str]:
        return [*self.story, self.prompt] if self.prompt else self.story

    @property
    def ends_the_match(self) -> bool:
        return self.match is not None and self.match.is_over

    @property
    def ends_the_challenge(self) -> bool:
        return bool(self.record and self.challenge and self.challenge.is_over)

    def has(self, event: Event) -> bool:
        return any(step.event is event for step in self.steps)
