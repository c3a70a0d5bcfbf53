"""The dialogs: house rules, a match or a challenge of one's own, and the help."""

from functools import partial

from twentyone.app.coach.chart_words import game_value
from twentyone.app.match import USUAL_TARGET
from twentyone.app.tables import rules_form
from twentyone.app.words import dialogs as said
from twentyone.app.words import help as help_words
from twentyone.app.words.challenge import FINISH_FIRST
from twentyone.rules.house_rules import HouseRule
from twentyone.rules.view import IllegalAction
from web.bridge import words
from web.bridge.html import Content, Html, button, each, join, picked, select, tag
from web.bridge.messages import Handlers
from web.bridge.page import Page


def open_dialog(page: Page, title: str, *contents: Content, focus: str = "dialog-title") -> None:
    heading = tag("h2", title, id="dialog-title", tabindex=-1)
    top = tag("div.row.title", heading, button(words.CLOSE, "close"))
    page.show(dialog=join(top, contents), focus=focus)


def ask_for_a_match(page: Page) -> None:
    _ask(page, said.MATCH, "start_match", value=USUAL_TARGET, inputmode="numeric")


def ask_for_a_challenge(page: Page) -> None:
    _ask(page, said.CHALLENGE, "start_challenge", autocapitalize="characters")


def _ask(page: Page, form: said.Form, press: str, **more: object) -> None:
    field = tag("input", id="answer", autocomplete="off", aria_describedby="note", **more)
    parts = [
        tag("p", form.intro),
        tag("label", form.label, field),
        tag("small", form.note, id="note"),
        tag("p.bad", id="refusal"),
        tag("button.gold", form.start),
    ]
    open_dialog(page, form.title, tag("form", parts, data_submit=press), focus="answer")


def show_rules(page: Page) -> None:
    spec = page.session.spec
    paragraphs = [[tag("h3", head), tag("p", text)] for head, text in spec.page(page.session.rules)]
    open_dialog(page, help_words.RULES_TITLE.format(table=spec.title), paragraphs)


def show_keys(page: Page, practising: bool, others: dict[str, str]) -> None:
    listed = help_words.keys(page.session.view, practising, others, page.session.preferences.casino)
    rows = [tag("tr", tag("th", key, scope="row"), tag("td", use)) for key, use in listed.items()]
    open_dialog(page, help_words.KEYS_TITLE, tag("table", rows))


class HouseRulesDialog:
    def __init__(self, page: Page) -> None:
        self._page, self._session = page, page.session
        self.form = rules_form.RulesForm(page.session.spec, page.session.next_rules)

    def open(self) -> Handlers:
        """Gives the presses that its rows make."""
        if self._session.in_challenge:
            raise IllegalAction(FINISH_FIRST)
        self._show("dialog-title")
        rows = {
            f"rule {rule.name}": partial(self._choose, rule) for rule in self.form.spec.house_rules
        }
        return {"preset": self._choose_preset, "defaults": self._use_defaults, **rows}

    def _choose_preset(self, name: str) -> None:
        self.form.choose_preset(name)
        self._show()

    def _use_defaults(self, _: str) -> None:
        self.form.use_defaults()
        self._show()

    def _choose(self, rule: HouseRule, value: str) -> None:
        self.form.choose(rule.name, picked(rule.choices, value))
        self._show()

    def _show(self, focus: str = "") -> None:
        form, rules = self.form, self.form.rules
        presets = select("preset", form.presets, form.preset)
        rows = [
            form.presets and _row(rules_form.PRESETS_LABEL, presets, rules_form.PRESETS_EXPLAINED),
            map(self._rule_row, form.spec.house_rules),
            tag("p", rules_form.WORKING, id="worth"),
            tag(
                "div.row",
                button(rules_form.USE, "use_rules", look="gold"),
                button(rules_form.DEFAULTS, "defaults"),
            ),
        ]
        open_dialog(self._page, form.title, rows, focus=focus)
        self._page.ask_odds(
            "worth",
            lambda: self._session.ask.chart(rules),
            lambda chart: self._page.show(worth=join(game_value(rules, chart))),
        )

    def _rule_row(self, rule: HouseRule) -> Html:
        why_not, chosen = self.form.ruled_out.get(rule.name), getattr(self.form.rules, rule.name)
        choices = select(f"rule {rule.name}", rule.choices, chosen, disabled=bool(why_not))
        return _row(rule.label, choices, why_not or rule.explanation)


def _row(label: str, choices: Html, note: str) -> Html:
    return tag("div", tag("label", label, choices), each("small", note))
