"""What the band across the middle of the table says: the rules, a remark or the result."""

from enum import StrEnum, auto
from typing import NamedTuple

from twentyone.app.screen.hand_look import HandLook, round_look
from twentyone.app.screen.state import TableState
from twentyone.app.tables import spec_of
from twentyone.app.words import match as match_words
from twentyone.app.words import spoken
from twentyone.app.words import table as words


class BannerKind(StrEnum):
    RULES = auto()
    """Printed on the felt itself, while there is nothing else to say."""
    PROSE = auto()
    """A hint, a refusal or the table read out. It has no headline."""
    MESSAGE = auto()
    """A round's result, or a question such as "Insurance?"."""
    ANSWER = auto()
    """Whether an answer in practice was right."""
    CLOSING = auto()
    """The end of a match."""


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
    view = state.view
    if state.prose:
        return Banner(BannerKind.PROSE, "", state.prose)
    if answer := state.answer:
        look = HandLook.WON if answer.right else HandLook.BUST
        return Banner(BannerKind.ANSWER, answer.headline, answer.detail, look=look)
    if state.match and state.closes_a_match:
        look = HandLook.BLACKJACK if state.match.is_won else HandLook.LOST
        last_hand = (spoken(words.result(view)),)
        return Banner(BannerKind.CLOSING, *match_words.closing(state.match), last_hand, look)
    if message := words.message(view):
        return Banner(BannerKind.MESSAGE, *message, look=round_look(view))
    main, small_print = spec_of(state.rules).felt(state.rules)
    return Banner(BannerKind.RULES, " · ".join(main), small_print=small_print)
