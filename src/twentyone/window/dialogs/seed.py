"""Asks for a deal code (a seed), so that a whole class gets the same deals."""

from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from twentyone.app.session import Session
from twentyone.app.words.dialogs import NOT_A_SEED
from twentyone.window.dialogs.frame import Dialog
from twentyone.window.dialogs.parts import NumberField, ReadingBox, Row, label, rule

INTRO = "Everyone who types the same number gets the same cards. The score starts again."
AT_BLACKJACK = (
    "At Blackjack, the cards stay the same only while everyone makes the same moves. "
    "Your saved chips don't change."
)
RULES_APPLY = "Your saved house rules still apply. Check that everyone has these."


class SeedAnswer(NamedTuple):
    seed: int | None
    """None means random cards again."""


class SeedDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent, "Same deals for everyone", INTRO, width_in_ems=36)
        self.field = NumberField(session.seed, width_in_ems=10)
        if session.preferences.casino:
            self.body.addWidget(label(AT_BLACKJACK))
        self.body.addLayout(Row("Deal code", "Any whole number that you all agree on.", self.field))
        self.body.addWidget(rule())
        self.body.addWidget(label(RULES_APPLY))
        spec, rules = session.spec, session.next_rules
        self.rules = ReadingBox(f"{spec.title} house rules", lines=len(spec.house_rules))
        self.rules.setPlainText(
            "\n".join(f"{name}: {value}" for name, value in spec.in_force(rules).items())
        )
        self.body.addWidget(label(self.rules.accessibleName(), "strong"))
        self.body.addWidget(self.rules)
        self.add_primary("Deal")
        self.add_cancel()
        if session.seed is not None:
            self.add_other("&Random cards again", self._go_back_to_random)
        self.field.setFocus()

    def accept(self) -> None:
        if self.field.number is None:
            self.refuse(NOT_A_SEED, self.field)
        else:
            super().accept()

    def _go_back_to_random(self) -> None:
        self.field.clear()
        super().accept()


def ask_seed(parent: QWidget, session: Session) -> SeedAnswer | None:
    dialog = SeedDialog(parent, session)
    return SeedAnswer(dialog.field.number) if dialog.ask() else None
