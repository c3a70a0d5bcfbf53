"""How long the table's animations and pauses last, in milliseconds."""

from twentyone.app.replay import Event
from twentyone.app.turn import Turn

STEP = {
    Event.CLEAR: 140,
    Event.SHUFFLE: 800,
    Event.DEAL: 170,
    Event.SPLIT: 240,
    Event.DRAW: 280,
    Event.TURN: 340,
    Event.DEALER_DRAW: 360,
}

SETTLING = 850
"""A result's glow, chips and score. Nothing waits for it."""

# Presses this soon after something appears were made before it could be seen, and are dropped.
TO_SEE_CARDS = 250
"""Only when they appear all at once: cards that slid in have been seen on their way."""
TO_SEE_A_RESULT = 300
"""On top of that."""
TO_SEE_A_MATCH_END = 1500
"""In place of both, or the habit of pressing Enter would wipe the closing screen."""


def pause_after(turn: Turn, abruptly: bool) -> int:
    """How long the player needs to take in a Turn. `abruptly` if its cards came all at once."""
    if turn.ends_the_match:
        return TO_SEE_A_MATCH_END
    return TO_SEE_CARDS * abruptly + TO_SEE_A_RESULT * turn.view.settled
