"""The menu bar, and with it every key that isn't a move."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from twentyone.app.tables import TABLES
from twentyone.window.commands import Commands
from twentyone.window.presenter import Presenter

NATIVE = QKeySequence.SequenceFormat.NativeText


class Menus:
    def __init__(self, window: QMainWindow, game: Presenter, do: Commands) -> None:
        self._window, self._game = window, game
        self.commands = do
        menus = window.menuBar().findChildren(QMenu)[-4:]

        menu = menus[0]  # Game
        self._add(menu, "&New game", game.new_game, "Ctrl+N")
        self._add(menu, "&Hint", game.hint, "?")
        self._add(menu, "&Read the table aloud", game.read_table, "T")
        menu.addSeparator()
        self._add(menu, "&Quit", window.close, "Ctrl+Q")

        menu = menus[1]  # Table
        group = QActionGroup(window)
        self.tables = {}
        for number, spec in enumerate(TABLES.values(), 1):
            go = partial(game.move_to, spec.name)
            self.tables[spec.name] = self._add(menu, f"&{spec.title}", go, f"Ctrl+{number}", True)
            group.addAction(self.tables[spec.name])
        menu.addSeparator()
        self._add(menu, "&House rules…", do.edit_house_rules, "Ctrl+R")

        menu = menus[2]  # View
        self.panels = {
            name: self._add(menu, text, partial(game.toggle_panel, name), key, True)
            for name, text, key in (
                ("coach", "&Coach", "C"),
                ("review", "Re&view", "V"),
                ("chart", "Strate&gy chart", "G"),
            )
        }
        self.feedback = self._add(
            menu, "Fee&dback on each move", partial(do.toggle, "feedback"), "F", True
        )
        self.count = self._add(menu, "Hi-&Lo count", do.toggle_count, "L", True)
        menu.addSeparator()
        self._add(menu, "Use my card &pictures…", do.use_pictures)
        self.built_in = self._add(menu, "Use the &built-in cards", do.use_built_in_cards)
        menu.addSeparator()
        self.animation = self._add(menu, "&Animation", do.toggle_animation, "", True)
        self.full_screen = self._add(menu, "&Full screen", do.toggle_full_screen, "F11", True)

        menu = menus[3]  # Help
        self._add(menu, "&Rules", do.show_rules, "F1")
        self._add(menu, "&Keys", lambda: do.show_keys(self.keys()), "F2")
        self._add(menu, "&About", do.show_about)

        game.arrived.connect(self._catch_up)
        game.preferences_changed.connect(self._catch_up)
        for menu in menus:
            menu.aboutToShow.connect(self._catch_up)
        self._catch_up()

    def keys(self) -> dict[str, str]:
        """Each key that works now, as this system writes it, and what it does."""
        return {
            action.shortcut().toString(NATIVE): action.text().replace("&", "").rstrip("…")
            for action in self._window.actions()
            if action.isEnabled() and not action.shortcut().isEmpty()
        }

    def _catch_up(self) -> None:
        """Bring the ticks into line with the game."""
        window, game = self._window, self._game
        faces = game.table.cards.faces
        self.tables[game.session.seat.spec.name].setChecked(True)
        self.feedback.setChecked(game.session.preferences.feedback)
        self.count.setEnabled(game.session.view.shoe is not None)
        self.count.setChecked(game.session.preferences.count)
        self.animation.setChecked(game.animated)
        self.full_screen.setChecked(window.isFullScreen())
        self.built_in.setEnabled(faces.is_custom or bool(faces.problem))
        for name, action in self.panels.items():
            action.setChecked(game.session.preferences.panel == name)

    def _add(
        self, menu: QMenu, text: str, run: Callable[[], object], key: str = "", tick: bool = False
    ) -> QAction:
        action = menu.addAction(text)
        action.setShortcut(key)
        action.setAutoRepeat(False)
        action.setCheckable(tick)
        action.triggered.connect(lambda: run())
        action.triggered.connect(self._game.may_have_notices)  # such as a setting not saved
        self._window.addAction(action)  # so that the key works where the menu bar is hidden
        return action
