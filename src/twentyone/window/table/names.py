"""What a screen reader finds on the table, and where."""

from PySide6.QtCore import QRectF

from twentyone.app.tables import spec_of
from twentyone.app.words import match as match_words
from twentyone.app.words import spoken
from twentyone.app.words import table as words
from twentyone.app.words.hands import describe_dealer, describe_hand
from twentyone.window.table.display import TableDisplay
from twentyone.window.table.layout import DEALER, Layout


def named_places(display: TableDisplay, layout: Layout) -> list[tuple[QRectF, str]]:
    view = display.view
    named = [
        (layout.header, _header(display)),
        (layout.hands[DEALER], describe_dealer(view)),
        (layout.message, display.prose or _middle(display)),
        *((layout.hands[n], describe_hand(view, n)) for n in range(len(view.hands))),
    ]
    if display.match:
        named.append((layout.left_side, match_words.standing(display.match)))
    if view.shoe:
        named.append((layout.right_side, words.shoe(view, display.show_count)))
    return named


def _header(display: TableDisplay) -> str:
    last_hand = words.LAST_HAND[display.last_outcome] if display.last_outcome else ""
    return spoken(display.heading or (words.score(display.view), last_hand))


def _middle(display: TableDisplay) -> str:
    if display.verdict:
        return spoken(display.verdict[:2])
    main, small_print = spec_of(display.rules).felt(display.rules)
    return spoken(words.message(display.view) or (*main, *small_print))
