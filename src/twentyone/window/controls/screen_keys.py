"""The keys that mean the same at play and in practice."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from twentyone.app.words.moves import MOVES
from twentyone.rules.view import Action

MOVE_KEYS = {ord(move.key): action for action, move in MOVES.items()}
ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
MODIFIER_KEYS = (Qt.Key.Key_Shift, Qt.Key.Key_Control, Qt.Key.Key_Alt, Qt.Key.Key_Meta)
PLAIN_MODIFIERS = Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.KeypadModifier


def is_plain(event: QKeyEvent) -> bool:
    """Whether this is an ordinary key, and not a shortcut or the start of one."""
    return event.key() not in MODIFIER_KEYS and not event.modifiers() & ~PLAIN_MODIFIERS


def take_key(
    event: QKeyEvent, table: QWidget, go_on: Callable[[], None], act: Callable[[Action], None]
) -> None:
    """Acts on a key, or else leaves it to the window."""
    key, focused = event.key(), table.window().focusWidget()
    if key in ENTER_KEYS and isinstance(focused, QAbstractButton):
        focused.click()
    elif key in (*ENTER_KEYS, Qt.Key.Key_Space):
        go_on()
    elif key in MOVE_KEYS:
        act(MOVE_KEYS[key])
    elif key == Qt.Key.Key_Escape:
        table.setFocus()
        event.ignore()  # the window may have a notice to close
    else:
        event.ignore()
