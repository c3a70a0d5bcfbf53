"""Makes every key work on every keyboard layout.

A Latin letter counts as itself, wherever the layout puts it. A key of another alphabet counts as
the letter that an American keyboard has in its place, and the top row counts as digits.
"""

import sys

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QWindow
from PySide6.QtWidgets import QApplication

ROWS = ("1234567890", "QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM")
PC_ROW_STARTS = (2, 16, 30, 44)
PC_PLACES = {
    code: letter
    for row, start in zip(ROWS, PC_ROW_STARTS, strict=True)
    for code, letter in enumerate(row, start)
}
X11_OFFSET = 8
MAC_KEYS = "ASDFHGZXCV BQWERYT123465 97 80 OU IP LJ K    NM"
MAC_PLACES = {code: letter for code, letter in enumerate(MAC_KEYS) if letter != " "}

LAST_LATIN = 0x2AF
STAND_INS = {("Q", ";"), ("Q", "/"), ("W", "'")}
"""Where the Greek and Hebrew layouts have punctuation on a letter's key."""
QUESTION_MARKS = "؟"

Modifier = Qt.KeyboardModifier
COMMAND = Modifier.ControlModifier | Modifier.AltModifier | Modifier.MetaModifier
SIGNED_NUMBERS = Qt.InputMethodHint.ImhFormattedNumbersOnly
NUMBERS_ONLY = Qt.InputMethodHint.ImhDigitsOnly | SIGNED_NUMBERS


def place_of(event: QKeyEvent) -> str:
    """The letter or digit that an American keyboard has on this key, if any."""
    if sys.platform == "darwin":
        return MAC_PLACES.get(event.nativeVirtualKey(), "")
    offset = 0 if sys.platform == "win32" else X11_OFFSET
    return PC_PLACES.get(event.nativeScanCode() - offset, "")


def meaning_of(event: QKeyEvent) -> str:
    """The key that the player means, or nothing if that is the key that Qt reports."""
    if not 0 < event.key() <= sys.maxunicode:  # arrows, function keys, dead keys
        return ""
    typed, place = chr(event.key()), place_of(event)
    if typed in QUESTION_MARKS:
        return "?"
    if place.isdigit():
        bare = not event.modifiers() & (Modifier.ShiftModifier | Modifier.GroupSwitchModifier)
        return place if bare and typed not in ROWS[0] and not _is_a_sign(typed, event) else ""
    return place if event.key() > LAST_LATIN or (place, typed) in STAND_INS else ""


def _is_a_sign(typed: str, event: QKeyEvent) -> bool:
    """Whether a key of the top row means + or -. A French keyboard has its minus on the 6."""
    if event.modifiers() & COMMAND:
        return typed == "-"
    widget = QApplication.focusWidget()
    while widget and not widget.inputMethodHints() & SIGNED_NUMBERS:
        widget = widget.parentWidget()
    return widget is not None and typed in "+-"


def _is_writing() -> bool:
    """Whether the focus is where words are typed, such as a file's name."""
    field = QApplication.focusWidget()
    return (
        field is not None
        and QApplication.activePopupWidget() is None
        and field.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
        and not field.inputMethodHints() & NUMBERS_ONLY
    )


class AnyLayout(QObject):
    """Turns each key into the one that the player means.

    It watches only the windows, since watching all of Qt's events from Python would be slow.
    """

    def __init__(self, app: QApplication) -> None:
        super().__init__(app)
        self._released = (0, 0)
        app.focusWindowChanged.connect(self._watch)

    def _watch(self, window: QWindow | None) -> None:
        if window:
            window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent):
            return False
        key_and_time = event.nativeScanCode(), event.timestamp()
        if event.type() == QEvent.Type.KeyRelease:
            self._released = key_and_time
        if event.type() != QEvent.Type.KeyPress:
            return False
        # X11 repeats a held key as a release and a press at the same instant. On a busy computer
        # Qt misses that, and a held H would take card after card.
        if key_and_time == self._released and all(key_and_time) and not event.isAutoRepeat():
            return True
        meant = meaning_of(event)
        if not meant or (_is_writing() and not event.modifiers() & COMMAND):
            return False
        target = (
            QApplication.activePopupWidget()
            or QApplication.focusWidget()
            or QApplication.activeWindow()
        )
        if target is None:
            return False
        text = "" if event.modifiers() & Modifier.ControlModifier else meant.lower()
        press = QKeyEvent(event.type(), ord(meant), event.modifiers(), text, event.isAutoRepeat())
        QApplication.sendEvent(target, press)  # Qt offers it to the shortcuts first
        return True
