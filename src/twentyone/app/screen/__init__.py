"""What the table shows, as plain frozen values. The window paints them, and so does the web page.

A front end keeps one `TableState`, and draws `screen_of(state)` whenever it changes.
"""

from typing import NamedTuple

from twentyone.app.screen.banner import Banner, banner
from twentyone.app.screen.buttons import Buttons, buttons
from twentyone.app.screen.labels import (
    BetLabels,
    HandLabel,
    Header,
    ShoeLabels,
    bet_labels,
    dealer_label,
    hand_label,
    header,
    shoe_labels,
)
from twentyone.app.screen.state import TableState


class Screen(NamedTuple):
    """Every word and button on the table, from the top down."""

    header: Header
    dealer: HandLabel
    banner: Banner
    hands: tuple[HandLabel, ...]
    bet: BetLabels | None
    shoe: ShoeLabels | None
    buttons: Buttons


def screen_of(state: TableState) -> Screen:
    view = state.view
    return Screen(
        header(state),
        dealer_label(view),
        banner(state),
        tuple(hand_label(view, index) for index in range(len(view.hands))),
        bet_labels(state),
        shoe_labels(state),
        buttons(state),
    )
