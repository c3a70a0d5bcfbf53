"""What every dialog has: a heading, a body that scrolls if it must, and a row of buttons."""

import math
from collections.abc import Callable, Sequence

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QGridLayout,
    QLayout,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from twentyone.window.dialogs.parts import label, rule
from twentyone.window.dialogs.style import em, style_sheet
from twentyone.window.system.placement import room_on_screen
from twentyone.window.system.speech import Speech, let_the_reader_catch_up

Role = QDialogButtonBox.ButtonRole
WIDEST_MARGIN = 24


def margin() -> int:
    return min(WIDEST_MARGIN, round(em() * 1.6))


def _room(dialog: QWidget) -> QRect:
    return room_on_screen(_owner(dialog))


def _owner(dialog: QWidget) -> QWidget:
    return (dialog.parentWidget() or dialog).window()


def place(dialog: QWidget, size: QSize) -> None:
    """Puts a dialog over the middle of its parent, as near to `size` as the screen allows."""
    room = _room(dialog)
    frame = QRect(room.topLeft(), size.boundedTo(room.size()))
    frame.moveCenter(_owner(dialog).geometry().center())
    frame.moveLeft(max(room.left(), min(frame.left(), room.right() + 1 - frame.width())))
    frame.moveTop(max(room.top(), min(frame.top(), room.bottom() + 1 - frame.height())))
    dialog.setGeometry(frame)


class Shell(QDialog):
    """A dialog with our style and a row of buttons at its foot. `column` holds the rest."""

    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setStyleSheet(style_sheet())
        self.speech = Speech(self)
        self.column, self.foot = QVBoxLayout(), QVBoxLayout()
        self._buttons = QDialogButtonBox()
        self.foot.setContentsMargins(margin(), 12, margin(), 14)
        self.foot.setSpacing(10)
        self.foot.addWidget(self._buttons)
        whole = QVBoxLayout(self)
        whole.setContentsMargins(0, 0, 0, 0)
        whole.setSpacing(0)
        whole.addLayout(self.column, 1)
        whole.addWidget(rule())
        whole.addLayout(self.foot)

    def bring_up(self) -> None:
        """Shows a dialog that can stay open beside the game."""
        self.setStyleSheet(style_sheet())  # the size of text may have changed since it was made
        let_the_reader_catch_up()
        self.show()
        self.raise_()
        self.activateWindow()

    def add_primary(self, text: str) -> QPushButton:
        """The gold button, which Enter presses too. It calls `accept`."""
        button = self._add_button(text, Role.AcceptRole, self.accept)
        button.setDefault(True)
        return button

    def add_cancel(self) -> QPushButton:
        return self._add_button("Cancel", Role.RejectRole, self.reject)

    def add_other(self, text: str, run: Callable[[], object]) -> QPushButton:
        return self._add_button(text, Role.ResetRole, run)

    def _add_button(self, text: str, role: Role, run: Callable[[], object]) -> QPushButton:
        button = DialogButton(text, autoDefault=False)
        button.setProperty("kind", "strong" if role == Role.AcceptRole else "plain")
        self._buttons.addButton(button, role)
        button.clicked.connect(lambda: run())
        return button


class DialogButton(QPushButton):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter presses the button that has the focus, even if another is the gold one."""
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)


class Dialog(Shell):
    """A dialog that asks something. Fill `body`, add buttons, then call `ask`."""

    def __init__(
        self, parent: QWidget, title: str, intro: str = "", width_in_ems: int = 32
    ) -> None:
        super().__init__(parent, title)
        self._width = width_in_ems * em()
        self._page = QWidget()
        self.body = QVBoxLayout(self._page)
        self.body.setContentsMargins(margin(), margin() - 6, margin(), margin() - 6)
        self.body.setSpacing(round(em() * 0.7))
        self.body.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.body.addWidget(label(title, "heading"))
        if intro:
            self.body.addWidget(label(intro))
        self.scroller = QScrollArea(widgetResizable=True)
        self.scroller.setFrameShape(QScrollArea.Shape.NoFrame)
        self.scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.scroller.setWidget(self._page)
        self.column.addWidget(self.scroller)
        self._problem = label(kind="problem")
        self.foot.insertWidget(0, self._problem)
        self._problem.hide()

    def add_grid(self, rows: Sequence[QLayout], columns: int) -> None:
        """Adds rows down one column and then the next. A narrow screen gets one column."""
        if self._width > _room(self).width():
            columns, self._width = 1, min(self._width, 40 * em())
        grid, depth = QGridLayout(), math.ceil(len(rows) / columns)
        grid.setHorizontalSpacing(2 * em())
        self.body.addLayout(grid)
        for index, each in enumerate(rows):
            grid.addLayout(each, index % depth, index // depth)
            grid.setColumnStretch(index // depth, 1)

    def refuse(self, problem: str, field: QLineEdit) -> None:
        """Says why the dialog stays open, and goes back to what must be mended."""
        self._problem.setText(problem)
        if self._problem.isHidden():
            self._problem.show()
            self.fit()
        field.setFocus()
        field.selectAll()
        self.scroller.ensureWidgetVisible(field)
        self.speech.say(problem)

    def fit(self) -> None:
        self.ensurePolished()
        width = min(max(self._width, self.foot.minimumSize().width()), _room(self).width())
        foot = max(self.foot.heightForWidth(width), self.foot.minimumSize().height())
        place(self, QSize(width, self.body.heightForWidth(width) + foot + 2))

    def ask(self) -> bool:
        """Shows the dialog until it is closed, and says whether it was accepted."""
        self.fit()
        let_the_reader_catch_up()
        accepted = self.exec()
        self.deleteLater()
        return bool(accepted)
