"""The challenge in words: how it starts, how far it has got, and how it ended."""

from twentyone.app.challenge import HANDS, Challenge, ChallengeResult
from twentyone.app.numbers import POINTS, in_unit
from twentyone.app.words import spoken
from twentyone.app.words.hands import total
from twentyone.app.words.table import Message
from twentyone.rules.cards import RANK_LABELS
from twentyone.rules.record import RoundRecord
from twentyone.rules.view import Action

TASK = f"Make the best move in {HANDS} hands, with no hints."
NO_HELP = "There is no help during a challenge. You will see your mistakes at the end."
FINISH_FIRST = "Finish the challenge first, or leave it."
NO_CHALLENGE = "There is no challenge to leave."
LEFT = "You have left the challenge."
PLAY_ON = "Press Enter to go back to the usual game."
MISTAKES, NO_MISTAKES = "Your mistakes", "No mistakes. Nobody could have played it better."
COPY, COPIED = "Copy my result", "Copied, ready to paste: {line}"
SEE_LAST, BACK = "See my last challenge", "See all my progress"
MISTAKE = {
    Action.HIT: "You hit. Staying was better.",
    Action.STAY: "You stayed. Hitting was better.",
}
SAME_POINTS = "Best play got the same from these cards."
FEWER_POINTS = "Best play got {best} from the same cards."
MORE_POINTS = "Best play got only {best} from the same cards, so you were lucky."


def begins(code: str) -> str:
    return f"Challenge {code} begins."


def heading(challenge: Challenge) -> str:
    return f"Hand {challenge.hand} of {HANDS}"


def best_moves(result: ChallengeResult) -> str:
    return f"{result.best_moves} of {HANDS} best moves"


def points(result: ChallengeResult) -> str:
    yours, best = result.score.player, result.best_score.player
    beside = SAME_POINTS if yours == best else FEWER_POINTS if yours < best else MORE_POINTS
    return f"You got {in_unit(yours, POINTS)}. {beside.format(best=best)}"


def closing(result: ChallengeResult) -> Message:
    return Message(best_moves(result), points(result))


def mistakes_heading(result: ChallengeResult) -> str:
    return MISTAKES if result.mistakes else NO_MISTAKES


def mistake(number: int, record: RoundRecord) -> Message:
    view, played = record.moves[0]
    up_card = RANK_LABELS[view.dealer.cards[0].rank]
    return Message(f"Hand {number}: {total(view.hand)} against {up_card}", MISTAKE[played])


def title(result: ChallengeResult) -> str:
    """The start of the line to share. Programs read it, so it must keep its shape."""
    return f"Challenge {result.code}: {best_moves(result)}"


def share_line(result: ChallengeResult) -> str:
    yours, best = in_unit(result.score.player, POINTS), result.best_score.player
    line = f"{title(result)}, {yours} (best play got {best})"
    return f"{line}, not a first try" if result.is_retry else line


def standing(challenge: Challenge) -> str:
    if challenge.result:
        return spoken(["The challenge is over", *closing(challenge.result)])
    return spoken([heading(challenge)])
