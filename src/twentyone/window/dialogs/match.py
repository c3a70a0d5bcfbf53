"""Asks how many wins a match is played to."""

from PySide6.QtWidgets import QWidget

from twentyone.app.match import TARGETS, USUAL_TARGET
from twentyone.app.words.match import BAD_TARGET
from twentyone.window.dialogs.frame import Dialog
from twentyone.window.dialogs.parts import NumberField, Row

INTRO = "Play Classic against the computer. The first to win this many hands wins the match."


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
