"""The dialogs that start a match to any number of wins, and a challenge with a code."""

from PySide6.QtWidgets import QLineEdit, QWidget

from twentyone.app.challenge import read_code
from twentyone.app.match import TARGETS, USUAL_TARGET
from twentyone.app.words.dialogs import CHALLENGE, MATCH
from twentyone.app.words.match import BAD_TARGET
from twentyone.rules.view import IllegalAction
from twentyone.window.dialogs.frame import Dialog
from twentyone.window.dialogs.parts import NumberField, Row


class MatchDialog(Dialog):
    def __init__(self, parent: QWidget, target: int) -> None:
        super().__init__(parent, MATCH.title, MATCH.intro)
        self.field = NumberField(target, width_in_ems=6)
        self.body.addLayout(Row(MATCH.label, MATCH.note, self.field))
        self.add_primary(MATCH.start)
        self.add_cancel()
        self.field.setFocus()

    def accept(self) -> None:
        if self.field.number in TARGETS:
            super().accept()
        else:
            self.refuse(BAD_TARGET, self.field)


def ask_match(parent: QWidget, target: int = USUAL_TARGET) -> int | None:
    dialog = MatchDialog(parent, target)
    return dialog.field.number if dialog.ask() else None


class ChallengeDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, CHALLENGE.title, CHALLENGE.intro)
        self.field, self.code = QLineEdit(), ""
        self.body.addLayout(Row(CHALLENGE.label, CHALLENGE.note, self.field))
        self.add_primary(CHALLENGE.start)
        self.add_cancel()
        self.field.setFocus()

    def accept(self) -> None:
        try:
            self.code = read_code(self.field.text())
        except IllegalAction as refusal:
            self.refuse(str(refusal), self.field)
        else:
            super().accept()


def ask_challenge(parent: QWidget) -> str | None:
    dialog = ChallengeDialog(parent)
    return dialog.code if dialog.ask() else None
