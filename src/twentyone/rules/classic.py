"""The Game of 21: two cards each, one choice, and the nearer to 21 wins a point."""

from dataclasses import dataclass
from decimal import Decimal

from twentyone.rules import cards as ranks
from twentyone.rules.cards import Card
from twentyone.rules.decks import EndlessDeck
from twentyone.rules.house_rules import check_choices, house_rule
from twentyone.rules.table import CopiesItsParts, check_move, check_round_is_over
from twentyone.rules.view import TARGET, Action, Hand, Outcome, View

COMPUTER_DRAWS_UP_TO = 16
POINTS = {Outcome.WIN: Decimal(1), Outcome.DRAW: Decimal(0), Outcome.LOSE: Decimal(-1)}


@dataclass(frozen=True)
class ClassicRules:
    aces: str = house_rule(
        default="1or11",
        label="Aces count",
        explanation='With "1 or 11", an ace counts 11 unless that takes the hand over 21.',
        choices={"1or11": "1 or 11", "1": "1", "11": "11"},
    )
    faces: str = house_rule(
        default="10",
        label="Faces count",
        explanation="The jack, queen and king count 10 each, or else 11, 12 and 13.",
        choices={"10": "10", "rank": "11, 12 and 13"},
    )

    moves = (Action.HIT, Action.STAY)
    most_cards = 3
    hole_card = True

    def __post_init__(self) -> None:
        check_choices(self)

    def value(self, rank: int) -> int:
        """What the number 1 to 13 counts. An ace that may be either starts as 1."""
        match rank:
            case ranks.ACE if self.aces == "11":
                return 11
            case ranks.JACK | ranks.QUEEN | ranks.KING if self.faces == "10":
                return 10
            case _:
                return rank

    def hand(self, cards: tuple[Card, ...], bet: int | None = None) -> Hand:
        total = sum(self.value(card.rank) for card in cards)
        has_ace = any(card.rank == ranks.ACE for card in cards)
        # Only one ace can ever count 11: two would make 22.
        soft = self.aces == "1or11" and has_ace and total + 10 <= TARGET
        return Hand(cards, total + 10 if soft else total, soft)


def must_draw(computer: Hand) -> bool:
    # Even against a bust player: going over too turns its win into a draw.
    return computer.total <= COMPUTER_DRAWS_UP_TO


def outcome(player: Hand, computer: Hand) -> Outcome:
    if player.total == computer.total or (player.bust and computer.bust):
        result = Outcome.DRAW
    elif player.bust:
        result = Outcome.LOSE
    elif computer.bust or player.total > computer.total:
        result = Outcome.WIN
    else:
        result = Outcome.LOSE
    return result


class Classic(CopiesItsParts):
    """A table for the Game of 21.

    >>> table = Classic(cards="10 9 6 7 5 K")
    >>> table.deal().hand.total
    16
    >>> table.act(Action.HIT).hand.outcome
    <Outcome.WIN: 'win'>
    """

    def __init__(
        self,
        *,
        aces: str | int = ClassicRules.aces,
        faces: str | int = ClassicRules.faces,
        seed: int | None = None,
        cards: str | None = None,
    ) -> None:
        self.rules = ClassicRules(str(aces), str(faces))
        self._deck = EndlessDeck(2 * self.rules.most_cards, seed, cards or "")
        self._view = View(self.rules)

    @property
    def view(self) -> View:
        return self._view

    def deal(self) -> View:
        """Start a round: two cards each, the computer's second face down."""
        check_round_is_over(self._view)
        self._deck.start_round()
        first, face_up, second, self._face_down = (self._deck.draw() for _ in range(4))
        player = self.rules.hand((first, second))
        self._view = self._view._replace(
            rules=self.rules,
            round=self._view.round + 1,
            hands=(player,),
            dealer=self.rules.hand((face_up,)),
            face_down=True,
            actions=self.rules.moves,
            net=None,
        )
        return self._settle(player) if player.bust else self._view

    def act(self, action: Action) -> View:
        """Hit or stay. The computer then plays, and the round is settled."""
        check_move(self._view, action)
        player = self._view.hand
        if action == Action.HIT:
            player = self._plus(player, self._deck.draw())
        return self._settle(player)

    def new_game(self) -> View:
        """Clear the table and start a new tally. The score stays."""
        view = self._view
        self._view = View(self.rules, round=view.round, score=view.score, game=view.game + 1)
        return self._view

    def _plus(self, hand: Hand, card: Card) -> Hand:
        return self._view.rules.hand((*hand.cards, card))

    def _settle(self, player: Hand) -> View:
        computer = self._plus(self._view.dealer, self._face_down)
        if must_draw(computer):
            computer = self._plus(computer, self._deck.draw())
        result = outcome(player, computer)
        self._view = self._view._replace(
            hands=(player._replace(outcome=result),),
            dealer=computer,
            face_down=False,
            actions=(),
            net=POINTS[result],
            score=self._view.score.after(result),
            tally=self._view.tally.after(result),
        )
        return self._view

    def __repr__(self) -> str:
        return f"Classic(aces={self.rules.aces!r}, faces={self.rules.faces!r})"
