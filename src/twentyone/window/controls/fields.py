"""Boxes for a number, which is typed while the focus stays on the table.

If the focus moved, a screen reader would name the box, and then the table, before every result.
"""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from twentyone.window.system.keyboard import SIGNED_NUMBERS
from twentyone.window.system.speech import Speech
from twentyone.window.widgets import theme


class TableField(QLineEdit):
    """A box for a number. It leaves letters, Space, Enter, Up and Down to the window."""

    characters = "0123456789-.,"
    """A point too, so that "2.5" is refused rather than read as 25."""

    def __init__(self, parent: QWidget, name: str, length: int) -> None:
        super().__init__(parent, maxLength=length, alignment=Qt.AlignmentFlag.AlignCenter)
        self.is_fresh = True
        """The next digit replaces the text. A selection would do that, but Orca talks about it."""
        self.setAccessibleName(name)
        self.setAcceptDrops(False)

    def take_key(self, event: QKeyEvent) -> bool:
        """Offers a key pressed elsewhere in the window."""
        if is_taken := self._is_typing(event):
            self.keyPressEvent(event)
        return is_taken

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() != QEvent.Type.KeyRelease:
            printable = event.text() and event.text().isprintable()
            is_an_arrow = event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down)
            if is_an_arrow or (printable and not self._is_typing(event)):
                event.ignore()
                return False
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        replaces, self.is_fresh = self.is_fresh and self._is_typing(event), False
        if replaces or event.key() == Qt.Key.Key_Delete:
            self.setText(event.text() if event.text().isprintable() else "")
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setStyleSheet(f"""
        QLineEdit {{
            border: 1px solid {theme.GOLD.name()}; border-radius: 6px;
            font-weight: bold; font-size: {round(min(self.height() / 2, self.width() / 3)) or 1}px;
        }}
        QLineEdit:focus {{ border: 2px solid {theme.CREAM.name()} }}
        """)

    def _is_typing(self, event: QKeyEvent) -> bool:
        return event.key() in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete) or (
            len(event.text()) == 1 and event.text() in self.characters
        )


class CountField(TableField):
    characters = TableField.characters + "+−"

    def __init__(self, parent: QWidget, speech: Speech) -> None:
        super().__init__(parent, "Count", length=4)
        self.setInputMethodHints(SIGNED_NUMBERS)
        self.textChanged.connect(speech.say)
        self.hide()

    def offer(self, is_wanted: bool, table: QWidget) -> None:
        """Shows the box empty, or hides it."""
        if self.hasFocus() and not is_wanted:
            table.setFocus()
        if self.isHidden():
            self.clear()
        self.setVisible(is_wanted)
