"""The menu bar, and with it every key that isn't a move."""

import sys
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from twentyone.app.settings.schema import TEXT_SIZES
from twentyone.app.stakes import can_count
from twentyone.window import switches
from twentyone.window.controls.notice import NoticeBar
from twentyone.window.controls.strip import PLACES
from twentyone.window.play.presenter import Presenter
from twentyone.window.screens import Screens

if TYPE_CHECKING:
    from twentyone.window.commands import Commands

NATIVE = QKeySequence.SequenceFormat.NativeText
PANELS = {
    "coach": ("&Coach", "C"),
    "chart": ("Strate&gy chart", "G"),
    "review": ("P&rogress", "V"),
}


def full_screen_keys() -> list[QKeySequence]:
    """The platform's own, and F11 wherever the system leaves it free."""
    own, f11 = QKeySequence.keyBindings(QKeySequence.StandardKey.FullScreen), QKeySequence("F11")
    return own if sys.platform == "darwin" else [f11, *(key for key in own if key != f11)]


class Menus:
    def __init__(
        self,
        window: QMainWindow,
        menus: Sequence[QMenu],
        presenter: Presenter,
        screens: Screens,
        notices: NoticeBar,
    ) -> None:
        self._window, self._presenter, self._screens, self._notices = (
            window,
            presenter,
            screens,
            notices,
        )
        self._all = QMenu(window.menuBar())
        fillers = (self._fill_game, self._fill_table, self._fill_view, self._fill_help)
        for menu, fill in zip(menus, fillers, strict=True):
            fill(menu)
            menu.aboutToShow.connect(self._catch_up)
            self._all.addMenu(menu)
        for change in (presenter.opening, presenter.arrived, presenter.preferences_changed):
            change.connect(self._catch_up)
        screens.stack.currentChanged.connect(lambda: self._catch_up())
        self._catch_up()

    @cached_property
    def commands(self) -> "Commands":
        from twentyone.window.commands import Commands  # a seam: most runs open no dialog

        return Commands(self._window, self._presenter, self._screens, self._notices)

    def pop_up(self, point: QPoint) -> None:
        """Its top right corner goes to `point`."""
        self._all.popup(point - QPoint(self._all.sizeHint().width(), 0))

    def toggle_full_screen(self) -> None:
        self._window.setWindowState(self._window.windowState() ^ Qt.WindowState.WindowFullScreen)

    def keys(self) -> dict[str, str]:
        """Each key that works now, as this system writes it, and what it does."""
        return {
            action.shortcut().toString(NATIVE): action.text().replace("&", "").rstrip("…")
            for action in self._window.actions()
            if action.isEnabled() and not action.shortcut().isEmpty()
        }

    def _fill_game(self, menu: QMenu) -> None:
        add = partial(self._add, menu)
        add("&New game", self._screens.new_game, "Ctrl+N")
        add("Play a &match…", lambda: self.commands.play_match())
        self.leave_match = add("&Leave the match", self._presenter.leave_match)
        add("&Same deals for everyone…", lambda: self.commands.use_seed())
        menu.addSeparator()
        add("&Hint", self._screens.hint, "?")
        add("&Read the table", self._screens.read_table, "T")
        menu.addSeparator()
        add("&Quit", self._window.close, "Ctrl+Q")

    def _fill_table(self, menu: QMenu) -> None:
        group = QActionGroup(self._window)
        self.places = {}
        for number, (name, title) in enumerate(PLACES.items(), 1):
            go = partial(self._screens.go_to, name)
            self.places[name] = self._add(menu, f"&{title}", go, f"Ctrl+{number}", tick=True)
            group.addAction(self.places[name])
        menu.addSeparator()
        self._add(menu, "&House rules…", lambda: self.commands.edit_house_rules(), "Ctrl+R")

    def _fill_view(self, menu: QMenu) -> None:
        presenter, add, tick = (
            self._presenter,
            partial(self._add, menu),
            partial(self._add, menu, tick=True),
        )
        self.panels = {
            name: tick(text, partial(switches.toggle_panel, presenter, name), key)
            for name, (text, key) in PANELS.items()
        }
        self.to_panel = add("Go &to the panel, or back", self._screens.switch_focus, "F6")
        self.feedback = tick(
            "Fee&dback on each move", partial(switches.toggle_feedback, presenter), "F"
        )
        self.count = tick("Hi-L&o count", presenter.toggle_count, "L")
        menu.addSeparator()
        add("F&elt and cards…", lambda: self.commands.choose_look())
        add("Use my card &pictures…", lambda: self.commands.use_pictures())
        self.built_in = add("Use the &built-in cards", lambda: self.commands.use_built_in_cards())
        menu.addSeparator()
        self.larger = add("&Larger text", partial(switches.resize_text, presenter, 1))
        self.larger.setShortcuts([QKeySequence("Ctrl++"), QKeySequence("Ctrl+=")])
        self.smaller = add("S&maller text", partial(switches.resize_text, presenter, -1), "Ctrl+-")
        self.sound = tick("&Sound", partial(switches.toggle_sound, presenter), "M")
        self.animation = tick("&Animation", partial(switches.toggle_animation, presenter))
        self.full_screen = tick("&Full screen", self.toggle_full_screen)
        self.full_screen.setShortcuts(full_screen_keys())

    def _fill_help(self, menu: QMenu) -> None:
        self._add(menu, "&Rules", lambda: self.commands.show_rules(), "F1")
        self._add(menu, "&Keys", lambda: self.commands.show_keys(self.keys()), "F2")
        self._add(menu, "&About", lambda: self.commands.show_about())

    def _catch_up(self) -> None:
        """Bring the ticks into line with the game."""
        session, faces = self._presenter.session, self._presenter.table.cards.faces
        preferences, playing = session.preferences, not self._screens.is_practising
        self.places[self._screens.place].setChecked(True)
        for name, action in self.panels.items():
            action.setChecked(preferences.panel == name)
            action.setEnabled(playing)
        self.feedback.setChecked(preferences.feedback)
        self.count.setChecked(preferences.count)
        self.sound.setChecked(preferences.sound)
        self.animation.setChecked(self._presenter.animated)
        self.full_screen.setChecked(self._window.isFullScreen())
        self.feedback.setEnabled(playing)
        self.count.setEnabled(playing and can_count(session.view))
        self.leave_match.setEnabled(playing and session.match is not None)
        self.to_panel.setEnabled(not playing or preferences.panel is not None)
        self.larger.setEnabled(preferences.text_size < TEXT_SIZES[-1])
        self.smaller.setEnabled(preferences.text_size > TEXT_SIZES[0])
        self.built_in.setEnabled(faces.is_custom or bool(faces.problem))

    def _add(
        self, menu: QMenu, text: str, run: Callable[[], object], key: str = "", tick: bool = False
    ) -> QAction:
        action = menu.addAction(text)
        action.setShortcut(key)
        action.setAutoRepeat(False)
        action.setCheckable(tick)
        action.triggered.connect(lambda: run())
        action.triggered.connect(self._presenter.may_have_notices)  # such as a setting not saved
        self._window.addAction(action)  # so that the key works where the menu bar is hidden
        return action
