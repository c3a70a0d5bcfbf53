"""How large a panel beside the table is, and its text."""

from PySide6.QtCore import QSize

from twentyone.window.widgets.text import letter_size

MOST_OF_THE_WINDOW = 0.4
ROOMY, NARROWEST = 22, 13
"""The panel's width, in letters."""


def panel_size(window: QSize, text_scale: float) -> tuple[int, float]:
    """The panel's width, and the letter that fits it."""
    letter = letter_size(window, text_scale)
    width = int(min(letter * ROOMY, window.width() * MOST_OF_THE_WINDOW))
    return width, min(letter, width / NARROWEST)
