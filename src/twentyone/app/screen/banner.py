"""What the band across the middle of the table says: the rules, a remark or the result."""

from enum import StrEnum, auto
from typing import NamedTuple

from twentyone.app.screen.hand_look import HandLook, round_look
from twentyone.app.screen.state import TableState
from twentyone.app.stakes import takes_bets
from twentyone.app.tables import spec_of
from twentyone.app.words import challenge as challenge_words
from twentyone.app.words import match as match_words
from twentyone.app.words import spoken
from twentyone.app.words import table as words
from twentyone.rules.chips import MAX_BET, MIN_BET

BET_LIMITS = f"Bets {MIN_BET} to {MAX_BET}"


class BannerKind(StrEnum):
    RULES = auto()
    """Printed on the felt itself, while there is nothing else to say."""
    PROSE = auto()
    """A hint, a reminder or the table read out. It has no headline."""
    MESSAGE = auto()
    """A round's result, news, or a question such as "Insurance?"."""
    ANSWER = auto()
    """Whether an answer in practice was right."""
    CLOSING = auto()
    """The end of a match or a challenge."""


class Banner(NamedTuple):
    kind: BannerKind
    headline: str
    detail: str = ""
    small_print: tuple[str, ...] = ()
    look: HandLook | None = None
    """Its colours. None is plain."""

    @property
    def spoken(self) -> str:
        return spoken([self.headline, self.detail, *self.small_print])


def banner(state: TableState) -> Banner:
    usual = _without_the_reminder(state)
    if not state.reminder:
        return usual
    if usual.kind is BannerKind.CLOSING:
        return usual._replace(small_print=(state.reminder,))
    if usual.kind is BannerKind.MESSAGE:
        return usual._replace(detail=state.reminder)
    return Banner(BannerKind.PROSE, "", state.reminder)


def _without_the_reminder(state: TableState) -> Banner:
    view, spec = state.view, spec_of(state.rules)
    if state.question:
        return Banner(BannerKind.MESSAGE, *state.question)
    if state.remark:
        return Banner(BannerKind.PROSE, "", state.remark)
    if answer := state.answer:
        look = HandLook.WON if answer.right else HandLook.BUST
        return Banner(BannerKind.ANSWER, answer.headline, answer.detail, look=look)
    if state.is_an_ending:
        return _closing(state)
    if message := words.message(view):
        return Banner(BannerKind.MESSAGE, *message, look=round_look(view))
    if news := state.news:
        return Banner(BannerKind.MESSAGE, news.headline.removesuffix("."), news.detail or spec.aim)
    main_rules, other_rules = spec.felt(state.rules)
    limits = (BET_LIMITS,) if takes_bets(view) else ()
    return Banner(BannerKind.RULES, spec.aim, small_print=(*main_rules, *limits, *other_rules))


def _closing(state: TableState) -> Banner:
    """The banner that ends a match or a challenge. A win or a perfect score gets the best look."""
    last_hand = (f"The last hand: {spoken([words.result(state.view).detail])}",)
    if state.challenge and (result := state.challenge.result):
        look = None if result.mistakes else HandLook.BLACKJACK
        return Banner(BannerKind.CLOSING, *challenge_words.closing(result), last_hand, look)
    assert state.match
    look = HandLook.BLACKJACK if state.match.is_won else HandLook.LOST
    return Banner(BannerKind.CLOSING, *match_words.closing(state.match), last_hand, look)
