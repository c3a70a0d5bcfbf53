"""The dialog for a table's house rules. It says what they are worth as they are changed."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from twentyone.app.coach.chart_words import game_value
from twentyone.app.session import Session
from twentyone.app.tables import rules_form as words
from twentyone.app.tables.rules_form import RulesForm
from twentyone.app.words.table import rules_change
from twentyone.odds import Chart
from twentyone.rules.house_rules import Choice
from twentyone.window.dialogs.frame import Dialog
from twentyone.window.dialogs.parts import DropDown, Row, label, leave_unread, line_up
from twentyone.window.widgets.latest_result import LatestResult

SETTLE_MS = 200
"""A pause before the odds are worked out, for someone who is arrowing through a list."""
MOST_IN_ONE_COLUMN = 6


class HouseRulesDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session) -> None:
        self.form = form = RulesForm(session.spec, session.next_rules)
        rules = form.spec.house_rules
        columns = 2 if len(rules) > MOST_IN_ONE_COLUMN else 1
        super().__init__(parent, form.title, rules_change(session.view), 14 + 30 * columns)
        self._session, self._ruled_out = session, form.ruled_out
        self.controls = {rule.name: DropDown(rule.choices) for rule in rules}
        self._rows = {
            rule.name: Row(rule.label, rule.explanation, self.controls[rule.name]) for rule in rules
        }
        self.presets = DropDown(form.presets)
        self.presets.chosen.connect(form.choose_preset)
        for name, control in self.controls.items():
            control.chosen.connect(partial(form.choose, name))
        rows = list(self._rows.values())
        if form.presets:
            rows.insert(0, Row(words.PRESETS_LABEL, words.PRESETS_EXPLAINED, self.presets))
        self.add_grid(rows, columns)
        lists = self.findChildren(DropDown)
        line_up(lists)
        for control in lists:
            control.chosen.connect(self._show_form)
        self.worth = label(kind="strong")
        leave_unread(self.worth)
        self.foot.insertWidget(0, self.worth)
        self.add_primary(words.USE)
        self.add_cancel()
        self.add_other(f"&{words.DEFAULTS}", form.use_defaults).clicked.connect(self._show_form)
        self._answer = LatestResult(self, lambda: self.worth.setText(words.FAILED))
        self._settled = QTimer(self, singleShot=True, interval=SETTLE_MS)
        self._settled.timeout.connect(self._ask_for_the_odds)
        self._show_form()
        lists[0].setFocus()

    def done(self, result: int) -> None:
        self._settled.stop()
        self._answer.forget()
        super().done(result)

    def _show_form(self) -> None:
        before, self._ruled_out = self._ruled_out, self.form.ruled_out
        self.speech.say(*(reason for name, reason in self._ruled_out.items() if name not in before))
        for name, control in self.controls.items():
            control.show_value(getattr(self.form.rules, name))
            self._rows[name].rule_out(self._ruled_out.get(name, ""))
        if self.form.presets:
            self.presets.show_value(self.form.preset)
        self._answer.forget()
        self.worth.setText(words.WORKING)
        self._settled.start()

    def _ask_for_the_odds(self) -> None:
        self._answer.wait_for(self._session.ask.chart(self.form.rules), self._show_worth)

    def _show_worth(self, best_play: Chart) -> None:
        self.worth.setText(game_value(self.form.rules, best_play))
        self.speech.say(self.worth.text())


def ask_house_rules(parent: QWidget, session: Session) -> dict[str, Choice]:
    dialog = HouseRulesDialog(parent, session)
    return dialog.form.changes() if dialog.ask() else {}
