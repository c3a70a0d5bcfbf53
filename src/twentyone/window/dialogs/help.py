"""The windows of the Help menu: the rules, the keys, and About with the licences."""

import sys
from html import escape

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from twentyone.app.system.licences import Component, components, game_version
from twentyone.app.tables.spec import Page
from twentyone.app.words.help import keys
from twentyone.rules.view import View
from twentyone.window.dialogs.frame import Dialog, Shell, margin, place
from twentyone.window.dialogs.parts import DropDown, ReadingBox, Row
from twentyone.window.dialogs.style import em, style_sheet
from twentyone.window.widgets import theme

ABOUT = "Version {version}. Free software. It uses no real money, internet or accounts."
NO_TEXT = "This part came without the text of its licence."
WIDTH_IN_EMS = 42
KEY_COLUMN_IN_EMS = 10
WINDOW_KEYS = {
    "Ctrl+F2" if sys.platform == "darwin" else "Alt+G": "Open the menus, then use the arrow keys",
    "Tab": "Move between the buttons and the panel",
    "Esc": "Close a notice, or leave full screen",
}


class HelpPage(Shell):
    """A window that shows one page of help. It can stay open beside the game."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, "")
        self.text = ReadingBox()
        self.column.addWidget(self.text)
        self.add_primary("Close")

    def show_page(self, title: str, body: str) -> None:
        self.setStyleSheet(style_sheet())  # the size of text may have changed since the last page
        self.setWindowTitle(title)
        self.text.setAccessibleName(title)
        self.text.ensurePolished()
        self.text.setTabStopDistance(KEY_COLUMN_IN_EMS * em())
        self.text.document().setDocumentMargin(margin())
        self.text.setHtml(_heading(title) + body)
        self._fit()
        self.bring_up()
        self.text.setFocus()

    def _fit(self) -> None:
        width = WIDTH_IN_EMS * em()
        page = self.text.document().clone(self)
        page.setTextWidth(width - em())
        height = round(page.size().height()) + self.foot.sizeHint().height() + 2
        page.deleteLater()
        place(self, QSize(width, height))


class AboutDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, "Game of 21", ABOUT.format(version=game_version()), 48)
        parts = components()
        self.parts = DropDown({part: f"{part.name} {part.version}" for part in parts})
        self.parts.setMaximumWidth(18 * em())
        self.parts.chosen.connect(self._show_licence)
        self.body.addLayout(Row("Licences", "The game, and what it is built on.", self.parts))
        self.text = ReadingBox("Licence", lines=14)
        self.body.addWidget(self.text, 1)
        self._show_licence(parts[0])
        self.add_primary("Close")
        self.parts.setFocus()

    def _show_licence(self, part: Component) -> None:
        self.text.setPlainText(f"{part.name}: {part.licence}\n\n{part.text or NO_TEXT}")


def _heading(title: str) -> str:
    families = ", ".join(f"'{family}'" for family in theme.DISPLAY_FAMILIES)
    look = f"font-family: {families}; font-size: {round(em() * 1.6)}px; color: {theme.GOLD.name()}"
    return f'<p style="{look}">{escape(title)}</p>'


def _gold(text: str) -> str:
    return f'<b style="color: {theme.GOLD.name()}">{escape(text)}</b>'


def paragraphs(page: Page) -> str:
    return "".join(
        f'<p style="margin: {em()}px 0 2px 0">{_gold(heading)}</p>'
        f'<p style="margin: 0; line-height: 112%; white-space: pre-wrap">{escape(text)}</p>'
        for heading, text in page
    )


def key_list(view: View, menu_keys: dict[str, str], practising: bool, casino: bool = True) -> str:
    listed = keys(view, practising, WINDOW_KEYS | menu_keys, casino)
    # No table: a screen reader would read only the cell that the caret is in.
    indent = KEY_COLUMN_IN_EMS * em()
    look = f"margin: 5px 0 0 {indent}px; text-indent: -{indent}px; white-space: pre-wrap"
    return "".join(
        f'<p style="{look}">{_gold(key)}\t{escape(does)}</p>' for key, does in listed.items()
    )
