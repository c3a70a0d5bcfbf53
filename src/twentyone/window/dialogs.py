"""The help pages and the house-rules dialog."""

from html import escape
from importlib.metadata import version

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QGridLayout,
    QLabel,
    QTextBrowser,
    QVBoxLayout,
    QWidget,
)

from twentyone.app.seat import Seat
from twentyone.app.stakes import all_moves, takes_bets
from twentyone.app.tables.spec import Page
from twentyone.app.words.moves import MOVES
from twentyone.app.words.table import rules_change
from twentyone.rules.table import Choice
from twentyone.rules.view import View
from twentyone.window import theme

Buttons = QDialogButtonBox.StandardButton


def plain_buttons(buttons: QDialogButtonBox.StandardButton) -> QDialogButtonBox:
    """A dialog's buttons without the desktop's icons, which don't suit the palette."""
    box = QDialogButtonBox(buttons)
    for button in box.buttons():
        button.setIcon(QIcon())
    return box


class HelpPage(QDialog):
    """Not modal, so that it can stay open beside the game."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.text = QTextBrowser()
        self.text.setFrameShape(QTextBrowser.Shape.NoFrame)
        # With a caret, a screen reader can move through the text.
        self.text.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByKeyboard
            | Qt.TextInteractionFlag.TextSelectableByMouse
        )
        close = plain_buttons(Buttons.Close)
        close.rejected.connect(self.close)
        column = QVBoxLayout(self)
        column.setContentsMargins(18, 12, 12, 12)
        column.addWidget(self.text)
        column.addWidget(close)
        self.resize(560, max(440, parent.height() - 80))

    def show_page(self, title: str, body: str) -> None:
        self.setWindowTitle(title)
        self.text.setAccessibleName(title)
        self.text.setHtml(f"<h2>{escape(title)}</h2>{body}")
        self.show()
        self.raise_()
        self.activateWindow()


def _gold(text: str) -> str:
    return f'<b style="color: {theme.GOLD.name()}">{escape(text)}</b>'


def paragraphs(page: Page) -> str:
    return "".join(f"<p>{_gold(heading)}<br>{escape(text)}</p>" for heading, text in page)


def key_list(view: View, menu_keys: dict[str, str]) -> str:
    moves = [MOVES[action] for action in all_moves(view)]
    keys = {move.key: f"{move.label}: {move.meaning}" for move in moves}
    keys["Enter or Space"] = "Deal"
    if takes_bets(view):
        keys |= {"0 to 9": "Type a bet", "Up, Down": "Raise or lower the bet by 5"}
    keys |= menu_keys | {
        "Tab": "Move between the buttons and panels",
        "Esc": "Close a notice, leave full screen",
    }
    rows = (f"<tr><td>{_gold(key)}</td><td>{escape(does)}</td></tr>" for key, does in keys.items())
    return f'<table cellpadding="3">{"".join(rows)}</table>'


def about() -> str:
    return paragraphs(
        [
            (f"Version {version('game-of-21')}", "Free software under the MIT licence."),
            ("Just a game", "Play chips only. No network, no accounts."),
        ]
    )


class HouseRulesDialog(QDialog):
    def __init__(self, seat: Seat, parent: QWidget) -> None:
        super().__init__(parent)
        spec, rules = seat.spec, seat.table.rules
        self.setWindowTitle(f"{spec.title} house rules")
        self._spec, self._rules = spec, rules
        self.boxes: dict[str, QComboBox] = {}
        grid = QGridLayout(self)
        grid.setContentsMargins(18, 14, 18, 12)
        grid.setHorizontalSpacing(18)
        grid.setVerticalSpacing(8)
        for row, rule in enumerate(spec.house_rules):
            box = self.boxes[rule.name] = QComboBox()
            box.addItems(list(rule.choices.values()))
            box.setCurrentText(rule.choices[getattr(rules, rule.name)])
            box.setAccessibleName(rule.label)
            box.setAccessibleDescription(rule.explanation)
            label = QLabel(f"{_gold(rule.label)}<br>{escape(rule.explanation)}")
            label.setWordWrap(True)
            label.setBuddy(box)
            grid.addWidget(label, row, 0)
            grid.addWidget(box, row, 1)
        buttons = plain_buttons(Buttons.Ok | Buttons.Cancel | Buttons.RestoreDefaults)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        buttons.button(Buttons.RestoreDefaults).clicked.connect(self._restore_defaults)
        grid.addWidget(QLabel(rules_change(seat.table.view)), grid.rowCount(), 0, 1, 2)
        grid.addWidget(buttons, grid.rowCount(), 0, 1, 2)
        grid.setColumnStretch(0, 1)
        self.resize(600, self.heightForWidth(600))

    def changes(self) -> dict[str, Choice]:
        """Only what was changed here, so that a flag of this run isn't saved by the way."""
        chosen = {
            rule.name: list(rule.choices)[self.boxes[rule.name].currentIndex()]
            for rule in self._spec.house_rules
        }
        return {
            name: value for name, value in chosen.items() if value != getattr(self._rules, name)
        }

    def _restore_defaults(self) -> None:
        for rule in self._spec.house_rules:
            self.boxes[rule.name].setCurrentText(rule.choices[getattr(self._spec.rules, rule.name)])
