"""The labels and controls that dialogs are made of."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal

from PySide6.QtCore import QPointF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QPen, QWheelEvent
from PySide6.QtWidgets import (
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QStyledItemDelegate,
    QTextEdit,
    QVBoxLayout,
    QWidget,
)

from twentyone.window.dialogs.style import em
from twentyone.window.system.speech import Speech, reader_is_old
from twentyone.window.widgets import theme

LabelKind = Literal["plain", "heading", "strong", "quiet", "problem"]


def label(text: str = "", kind: LabelKind = "plain") -> QLabel:
    """A label of plain text, which wraps rather than widen the dialog."""
    made = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=True)
    made.setProperty("kind", kind)
    made.setMinimumWidth(1)
    if kind == "heading":
        font = made.font()
        font.setFamilies(theme.DISPLAY_FAMILIES)
        made.setFont(font)
    return made


def leave_unread(label: QLabel) -> None:
    """Stops Orca reading this label as the dialog opens. It reads each one that has no buddy."""
    label.setBuddy(label)


def rule() -> QFrame:
    """A thin line across the dialog."""
    line = QFrame()
    line.setProperty("kind", "rule")
    line.setFixedHeight(1)
    return line


class Row(QHBoxLayout):
    """A name and its explanation on the left, and the control on the right."""

    def __init__(self, name: str, explanation: str, control: QWidget) -> None:
        super().__init__()
        self._control = control
        self._title, self._explanation = label(name, "strong"), label(explanation, "quiet")
        self._usual_text = explanation
        words = QVBoxLayout()
        words.setSpacing(0)
        words.addStretch()
        words.addWidget(self._title)
        words.addWidget(self._explanation)
        words.addStretch()
        self.setSpacing(em())
        self.addLayout(words, 1)
        self.addWidget(control)
        self._title.setBuddy(control)
        leave_unread(self._explanation)
        control.setAccessibleName(name)
        control.setAccessibleDescription(explanation)

    def rule_out(self, reason: str) -> None:
        """Turns the control off and says why, or with no reason turns it on again."""
        if self._explanation.isVisible():  # or the rows below would shift under the pointer
            self._explanation.setMinimumHeight(self._explanation.height())
        self._explanation.setText(reason or self._usual_text)
        self._control.setEnabled(not reason)


class ReadingBox(QTextEdit):
    """Text that can't be edited. It has a cursor, so a screen reader can go line by line."""

    def __init__(self, name: str = "", lines: int = 0) -> None:
        """With `lines`, it is a box that shows that many. Without, it fills its window."""
        super().__init__()
        self.setAccessibleName(name)
        if lines:
            self.setProperty("kind", "boxed")
            self.document().setDocumentMargin(em() * 0.6)
            most = self.screen().availableGeometry().height() * 0.45  # so that all of it shows
            self.setMinimumHeight(round(min((lines * 1.2 + 1.6) * em(), most)))
        self.setReadOnly(True)
        self.setTabChangesFocus(True)
        self.setFrameShape(QTextEdit.Shape.NoFrame)
        self.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByKeyboard
            | Qt.TextInteractionFlag.TextSelectableByMouse
        )

    def sizeHint(self) -> QSize:
        return self.minimumSize()


def line_up(controls: Sequence[QWidget]) -> None:
    """Makes them all as wide as the widest."""
    for control in controls:
        control.ensurePolished()
    for control in controls:
        control.setMinimumWidth(max(each.sizeHint().width() for each in controls))


class DropDown(QComboBox):
    """A list of choices, each shown by its text. `chosen` carries the value, not the text."""

    chosen = Signal(object)

    def __init__(self, choices: Mapping[Any, str]) -> None:
        super().__init__()
        self._values, self._speech = list(choices), Speech(self)
        self.addItems(list(choices.values()))
        self.activated.connect(lambda index: self.chosen.emit(self._values[index]))
        self.setItemDelegate(QStyledItemDelegate(self))  # the usual one ignores style sheets
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def show_value(self, value: object) -> None:
        self.setCurrentIndex(self._values.index(value))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        before = self.currentText()
        super().keyPressEvent(event)
        if self.currentText() != before and reader_is_old():  # it misses the change
            self._speech.say(self.currentText())

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # the wheel scrolls the dialog, and must not change a choice on its way

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        arm = em() * 0.3
        tip = QPointF(self.width() - em() * 1.1, (self.height() + arm) / 2)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(theme.CREAM if self.isEnabled() else theme.DIM, em() / 8))
            painter.drawPolyline([tip - QPointF(arm, arm), tip, tip + QPointF(arm, -arm)])


class NumberField(QLineEdit):
    """A box for a whole number. It takes any text, so that "2.5" is refused, not read as 25."""

    def __init__(self, number: int | None, width_in_ems: float) -> None:
        super().__init__("" if number is None else str(number))
        self.setInputMethodHints(Qt.InputMethodHint.ImhDigitsOnly)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setFixedWidth(round(em() * width_in_ems))
        self.selectAll()

    @property
    def number(self) -> int | None:
        try:
            return int(self.text())
        except ValueError:
            return None
