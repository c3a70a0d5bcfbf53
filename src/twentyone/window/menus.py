"""The menu bar, and with it every key that isn't a move."""

import sys
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from twentyone.app.settings.schema import TEXT_SIZES
from twentyone.app.tables import TABLES
from twentyone.window.commands import Commands
from twentyone.window.play_screen import PlayScreen
from twentyone.window.presenter import Presenter

NATIVE = QKeySequence.SequenceFormat.NativeText


def full_screen_keys() -> list[QKeySequence]:
    """The platform's own, and F11 wherever the system leaves it free."""
    own, f11 = QKeySequence.keyBindings(QKeySequence.StandardKey.FullScreen), QKeySequence("F11")
    return own if sys.platform == "darwin" else [f11, *(key for key in own if key != f11)]


class Menus:
    def __init__(
        self,
        window: QMainWindow,
        menus: Sequence[QMenu],
        game: Presenter,
        play: PlayScreen,
        do: Commands,
    ) -> None:
        self._window, self._game = window, game
        self.commands = do

        menu = menus[0]  # Game
        self._add(menu, "&New game", game.new_game, "Ctrl+N")
        self._add(menu, "Play a &match…", do.play_match, "Ctrl+M")
        self.leave_match = self._add(menu, "&Leave the match", do.leave_match)
        self._add(menu, "&Same deals for everyone…", do.use_seed)
        menu.addSeparator()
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
                ("chart", "Strate&gy chart", "G"),
                ("review", "P&rogress", "V"),
            )
        }
        self.to_panel = self._add(menu, "Go &to the panel or the table", play.switch_focus, "F6")
        menu.addSeparator()
        self.feedback = self._add(
            menu, "Fee&dback on each move", partial(game.toggle, "feedback"), "F", True
        )
        self.count = self._add(menu, "Hi-&Lo count", do.toggle_count, "L", True)
        menu.addSeparator()
        self._add(menu, "Use my card &pictures…", do.use_pictures)
        self.built_in = self._add(menu, "Use the &built-in cards", do.use_built_in_cards)
        menu.addSeparator()
        self.larger = self._add(menu, "Larger te&xt", partial(do.resize_text, 1))
        self.larger.setShortcuts(["Ctrl++", "Ctrl+="])
        self.smaller = self._add(menu, "S&maller text", partial(do.resize_text, -1), "Ctrl+-")
        self.sound = self._add(menu, "&Sound", game.toggle_sound, "M", True)
        self.animation = self._add(menu, "&Animation", do.toggle_animation, "", True)
        self.full_screen = self._add(menu, "&Full screen", do.toggle_full_screen, "", True)
        self.full_screen.setShortcuts(full_screen_keys())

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
        self.leave_match.setEnabled(game.session.seat.match is not None)
        self.to_panel.setEnabled(game.session.preferences.panel is not None)
        self.larger.setEnabled(game.session.preferences.text_size < TEXT_SIZES[-1])
        self.smaller.setEnabled(game.session.preferences.text_size > TEXT_SIZES[0])
        self.sound.setChecked(game.session.preferences.sound)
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
