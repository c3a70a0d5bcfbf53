"""The menu bar, and with it every key that isn't a move."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMenu

from twentyone.app.tables import TABLES

if TYPE_CHECKING:
    from twentyone.window.main_window import MainWindow


class Menus:
    def __init__(self, window: "MainWindow") -> None:
        self._window = window
        self.keys: dict[str, str] = {}
        game, bar = window.game, window.menuBar()

        menu = bar.addMenu("&Game")
        self._add(menu, "&New game", game.new_game, "Ctrl+N")
        self._add(menu, "&Hint", game.hint, "?")
        self._add(menu, "&Read the table aloud", game.read_table, "T")
        menu.addSeparator()
        self._add(menu, "&Quit", window.close, "Ctrl+Q")

        menu = bar.addMenu("&Table")
        group = QActionGroup(window)
        self.tables = {}
        for number, kind in enumerate(TABLES.values(), 1):
            go = partial(game.move_to, kind.name)
            self.tables[kind.name] = self._add(menu, f"&{kind.title}", go, f"Ctrl+{number}", True)
            group.addAction(self.tables[kind.name])
        menu.addSeparator()
        self._add(menu, "&House rules…", window.edit_house_rules, "Ctrl+R")

        menu = bar.addMenu("&View")
        self.panels = {
            name: self._add(menu, text, partial(window.toggle_panel, name), key, True)
            for name, text, key in (
                ("coach", "&Coach", "C"),
                ("review", "Re&view", "V"),
                ("chart", "Strate&gy chart", "G"),
            )
        }
        self.count = self._add(menu, "Hi-&Lo count", window.toggle_count, "L", True)
        menu.addSeparator()
        self._add(menu, "Use my card &pictures…", window.use_pictures)
        self.built_in = self._add(menu, "Use the &built-in cards", window.use_built_in_cards)
        menu.addSeparator()
        self.animation = self._add(menu, "&Animation", window.toggle_animation, "", True)
        self.full_screen = self._add(menu, "&Full screen", window.toggle_full_screen, "F11", True)

        menu = bar.addMenu("&Help")
        self._add(menu, "&Rules", window.show_rules, "F1")
        self._add(menu, "&Keys", window.show_keys, "F2")
        self._add(menu, "&About", window.show_about)

    def _add(
        self, menu: QMenu, text: str, run: Callable[[], object], key: str = "", tick: bool = False
    ) -> QAction:
        action = menu.addAction(text)
        action.setShortcut(key)
        action.setAutoRepeat(False)
        action.setCheckable(tick)
        action.triggered.connect(lambda: run())
        self._window.addAction(action)  # so that the key works where the menu bar is hidden
        if key:
            self.keys[key] = text.replace("&", "").rstrip("…")
        return action
