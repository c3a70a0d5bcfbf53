"""The version, and the licences of the game and of all that it is built on."""

from PySide6.QtWidgets import QWidget

from twentyone.app.system.licences import Component, components, game_version
from twentyone.window.dialogs.frame import Dialog
from twentyone.window.dialogs.parts import DropDown, ReadingBox, Row
from twentyone.window.dialogs.style import em

INTRO = "Version {version}. Free software. It uses no real money, internet or accounts."
NO_TEXT = "This part came without the text of its licence."


class AboutDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, "Game of 21", INTRO.format(version=game_version()), 48)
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


def show_about(parent: QWidget) -> None:
    AboutDialog(parent).ask()
