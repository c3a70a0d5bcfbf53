"""The dialog that asks for one thing: a match's length, a challenge's code or a deal code."""

from typing import Any

from PySide6.QtWidgets import QLineEdit, QWidget

from twentyone.app.words.dialogs import Form
from twentyone.rules.view import IllegalAction
from twentyone.window.dialogs.frame import Dialog
from twentyone.window.dialogs.parts import NumberField, Row, label


class QuestionDialog(Dialog):
    def __init__(self, parent: QWidget, form: Form, number: int | None = None) -> None:
        super().__init__(parent, form.title, form.intro, width_in_ems=36)
        self._form = form
        self.answer: Any = None
        self.field = NumberField(number, width_in_ems=8) if form.wants_a_number else QLineEdit()
        self.body.addLayout(Row(form.label, form.note, self.field))
        if form.footnote:
            self.body.addWidget(label(form.footnote))
        self.add_primary(form.start)
        self.add_cancel()
        self.field.setFocus()

    def accept(self) -> None:
        try:
            self.answer = self._form.read(self.field.text())
        except IllegalAction as refusal:
            self.refuse(str(refusal), self.field)
        else:
            super().accept()
