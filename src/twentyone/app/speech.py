"""What a screen reader says about a Turn: in full, or in brief for a practised listener."""

from typing import NamedTuple

from twentyone.app import keeping_count
from twentyone.app.match import Match
from twentyone.app.numbers import CHIPS, chips, in_unit
from twentyone.app.replay import Event
from twentyone.app.settings.preferences import Preferences
from twentyone.app.stakes import chips_in_hand, is_broke, takes_bets
from twentyone.app.turn import Turn
from twentyone.app.words import challenge as challenge_words
from twentyone.app.words import match as match_words
from twentyone.app.words import spoken
from twentyone.app.words import table as words
from twentyone.app.words.hands import opponent, total
from twentyone.app.words.narration import has_doubled
from twentyone.rules.cards import ACE, Card
from twentyone.rules.view import Action, Hand, Outcome, View

VERDICTS = {Outcome.WIN: "You win", Outcome.DRAW: "A draw", Outcome.LOSE: "You lose"}
INSURANCE = "Insurance?"
NO_CARDS = "There are no cards on the table"


class Telling(NamedTuple):
    """What is said of a Turn. Any feedback on the move goes between its two parts."""

    story: str
    prompt: str


def tell(turn: Turn, preferences: Preferences) -> Telling:
    view = turn.view
    if not preferences.is_brief or not view.hand.cards:
        return Telling(spoken(turn.story), turn.prompt)
    story = [turn.news, "Shuffled" if turn.has(Event.SHUFFLE) else "", turn.remark]
    story += _result(turn) if view.settled else _draws(turn)
    story += _standing(turn)
    if preferences.count and not preferences.ask_count and view.shoe_to_count:
        story += [f"{name} {figure}" for name, figure in words.counts(view.shoe_to_count).items()]
    if view.actions:
        prompt = _question(turn)
    else:  # that Enter deals never changes, so it goes unsaid
        is_unusual = turn.ends_the_match or turn.ends_the_challenge or is_broke(view)
        prompt = turn.prompt if is_unusual or turn.prompt == keeping_count.PROMPT else ""
    return Telling(spoken(story), prompt)


def totals(view: View) -> str:
    """Your total and the dealer's, such as `16 against 10`."""
    if not view.hand.cards:
        return NO_CARDS
    if view.settled:
        yours = " and ".join(map(_total, view.hands))
        return f"{yours} against {_total(view.dealer)}"
    yours, up_card = str(total(view.hand)), _name(view.dealer.cards[0], view)
    if Action.SPLIT in view.actions:
        yours = _pair(view)
    if view.hands[1:]:
        return f"Hand {view.active + 1}: {yours} against {up_card}"
    return f"{yours} against {up_card}"


def chips_or_score(view: View, match: Match | None, next_bet: int) -> str:
    """What the player has: chips at a table with bets, and otherwise the score."""
    if not takes_bets(view):
        return match_words.standing(match) if match else words.score(view)
    bet = sum(hand.bet or 0 for hand in view.hands) if view.actions else next_bet
    return f"{in_unit(chips_in_hand(view), CHIPS)}. Bet {bet}"


def _result(turn: Turn) -> list[str]:
    view = turn.view
    verdict = VERDICTS[view.outcome or Outcome.DRAW]
    if view.bet and view.net:
        verdict = f"You win {chips(view.net)}" if view.net > 0 else f"You lose {chips(-view.net)}"
    elif view.bet and (view.insurance or view.hands[1:]):
        verdict = "You break even"
    yours = theirs = ""
    if turn.has(Event.DEAL) or not turn.record:  # the player hasn't heard these cards yet
        yours = f"You: {' and '.join(map(_total, view.hands))}"
    if view.dealer.cards[1:]:
        theirs = f"{opponent(view)} {_total(view.dealer)}"
    return [verdict, *_draws(turn), yours, theirs]


def _draws(turn: Turn) -> list[str]:
    """The player's new cards, such as `3 makes 15`."""
    said = ["Split"] if turn.has(Event.SPLIT) else []
    for view in (view for event, view in turn.steps if event is Event.DRAW):
        hand = view.hand
        if has_doubled(view):
            said.append("Doubled")
        elif len(hand.cards) == 2:
            said.append(f"Hand {view.active + 1}")
        figure = _total(hand) if hand.bust else total(hand)
        said.append(f"{_name(hand.cards[-1], view)} makes {figure}")
    return said


def _question(turn: Turn) -> str:
    """What the next move is about. The dealer's card doesn't change, so it is said only once."""
    view = turn.view
    if turn.has(Event.DRAW) or (turn.move and turn.remark):  # the story has said enough
        return spoken([_pair(view) if Action.SPLIT in view.actions else ""])
    return spoken([totals(view), INSURANCE if Action.INSURE in view.actions else ""])


def _pair(view: View) -> str:
    return f"Pair of {_name(view.hand.cards[0], view)}s"


def _standing(turn: Turn) -> list[str]:
    view, match = turn.view, turn.match
    if turn.challenge and (view.actions or turn.ends_the_challenge):
        return [challenge_words.standing(turn.challenge)]
    if match and match.is_over:
        return [match_words.standing(match)]
    if match and view.settled:
        score = f"Match {match.score.player} to {match.score.computer}"
        return [score, match_words.MATCH_POINT if match.is_match_point else ""]
    return [words.OUT_OF_CHIPS if is_broke(view) else words.cut_bet(view)]


def _total(hand: Hand) -> str:
    """A finished hand's total. That it is soft no longer matters."""
    if hand.blackjack:
        return "blackjack"
    return f"{hand.total}, bust" if hand.bust else str(hand.total)


def _name(card: Card, view: View) -> str:
    """A card by what it counts, so a king is usually `10`."""
    return "ace" if card.rank == ACE else str(view.rules.hand((card,)).total)
