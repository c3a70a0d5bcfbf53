"""The dialogs that start a match to any number of wins, and a challenge with a code."""

from PySide6.QtWidgets import QLineEdit, QWidget

from twentyone.app.challenge import HANDS, read_code
from twentyone.app.match import TARGETS, USUAL_TARGET
from twentyone.app.words.match import BAD_TARGET
from twentyone.rules.view import IllegalAction
from twentyone.window.dialogs.frame import Dialog
from twentyone.window.dialogs.parts import NumberField, Row

INTRO = "Play Classic against the computer. The first to win this many hands wins the match."
CHALLENGE = f"{HANDS} hands, with no hints. Everyone with the same code gets the same cards."


class MatchDialog(Dialog):
    def __init__(self, parent: QWidget, target: int) -> None:
        super().__init__(parent, "Play a match", INTRO)
        self.field = NumberField(target, width_in_ems=6)
        limits = f"From {TARGETS[0]} to {TARGETS[-1]}. A draw doesn't count."
        self.body.addLayout(Row("Wins needed", limits, self.field))
        self.add_primary("Start the match")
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
        super().__init__(parent, "Challenge with a code", CHALLENGE)
        self.field, self.code = QLineEdit(), ""
        self.body.addLayout(
            Row("Code", "Any word or number. Leave it empty for today's.", self.field)
        )
        self.add_primary("Start the challenge")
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
