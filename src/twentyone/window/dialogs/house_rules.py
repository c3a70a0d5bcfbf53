"""The house rules of the table, with what they are worth as they are changed."""

from dataclasses import asdict, replace
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from twentyone.app.session import Session
from twentyone.app.words.table import rules_change
from twentyone.odds import Chart
from twentyone.rules.house_rules import Choice, HouseRule
from twentyone.window.dialogs.frame import Dialog
from twentyone.window.dialogs.parts import DropDown, Row, Switch, label, leave_unread, line_up
from twentyone.window.widgets.latest_result import LatestResult

SETTLE_MS = 200
"""Someone who arrows through a list passes many rules that they don't want the edge of."""
MOST_IN_ONE_COLUMN = 6
ALL_AT_ONCE = "Sets all the rules, as a casino of that kind has them."
WORKING = "Working out the edge…"
NO_EDGE = "The edge couldn't be worked out."
HOUSE_EDGE = "The house edge is {edge:.2%}, if you play your best."
YOUR_EDGE = "Your edge is {edge:.2%}, if you play your best."


class HouseRulesDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session) -> None:
        spec = session.spec
        columns = 2 if len(spec.house_rules) > MOST_IN_ONE_COLUMN else 1
        super().__init__(
            parent, f"{spec.title} house rules", rules_change(session.view), 2 + 36 * columns
        )
        self._spec, self._session, self._before = spec, session, session.next_rules
        self.rules = self._own = self._before
        """`_own` is the last that was made by hand, which looking at a preset must not lose."""
        self.controls = {rule.name: self._control_for(rule) for rule in spec.house_rules}
        self._rows = {
            rule.name: Row(rule.label, rule.explanation, self.controls[rule.name])
            for rule in spec.house_rules
        }
        titles = {preset.rules: preset.title for preset in spec.presets.values()}
        self.presets = DropDown(titles | {None: "Your own"})
        self.presets.chosen.connect(lambda rules: self._use(rules or self._own))
        first = [Row("Kind of game", ALL_AT_ONCE, self.presets)] if spec.presets else []
        self.add_grid([*first, *self._rows.values()], columns)
        line_up(self.findChildren(DropDown))
        self.edge = label(WORKING, "strong")
        leave_unread(self.edge)
        self.foot.insertWidget(0, self.edge)
        self.add_primary("Use these rules")
        self.add_cancel()
        self.add_other("&Defaults", lambda: self._use(spec.rules()))
        self._answer = LatestResult(self, lambda: self.edge.setText(NO_EDGE))
        self._settled = QTimer(self, singleShot=True, interval=SETTLE_MS)
        self._settled.timeout.connect(self._ask_for_the_edge)
        self._use(self.rules)
        (self.presets if spec.presets else next(iter(self.controls.values()))).setFocus()

    def changes(self) -> dict[str, Choice]:
        """Only what was changed here, so that a flag of this run isn't saved by the way."""
        before = asdict(self._before)
        return {name: value for name, value in asdict(self.rules).items() if value != before[name]}

    def done(self, result: int) -> None:
        self._settled.stop()
        self._answer.forget()
        super().done(result)

    def _control_for(self, rule: HouseRule) -> Switch | DropDown:
        is_yes_or_no = all(isinstance(choice, bool) for choice in rule.choices)
        control = Switch() if is_yes_or_no else DropDown(rule.choices)
        control.chosen.connect(lambda value: self._change(rule.name, value))
        return control

    def _change(self, name: str, value: Choice) -> None:
        self._own = replace(self.rules, **{name: value})
        self._use(self._own)

    def _use(self, rules: Any) -> None:
        already, overruled = self._spec.overruled(self.rules), self._spec.overruled(rules)
        self.speech.say(*(reason for name, reason in overruled.items() if name not in already))
        self.rules = rules
        for name, control in self.controls.items():
            control.show_value(getattr(rules, name))
            self._rows[name].rule_out(overruled.get(name, ""))
        is_preset = any(rules == preset.rules for preset in self._spec.presets.values())
        self.presets.show_value(rules if is_preset else None)
        self._answer.forget()
        self.edge.setText(WORKING)
        self._settled.start()

    def _ask_for_the_edge(self) -> None:
        self._answer.wait_for(self._session.chart(self.rules), self._show_edge)

    def _show_edge(self, best_play: Chart) -> None:
        sentence = HOUSE_EDGE if best_play.value < 0 else YOUR_EDGE
        self.edge.setText(sentence.format(edge=abs(best_play.value)))
        self.speech.say(self.edge.text())


def ask_house_rules(parent: QWidget, session: Session) -> dict[str, Choice]:
    dialog = HouseRulesDialog(parent, session)
    return dialog.changes() if dialog.ask() else {}
