"""The menu bar, and with it every key that isn't a move."""

import sys
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QActionGroup, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from twentyone.app.settings.schema import BACKS, FELTS, TEXT_SIZES
from twentyone.app.stakes import can_count
from twentyone.app.words.switches import text_size
from twentyone.app.words.table import NOTHING_TO_COUNT
from twentyone.window import switches
from twentyone.window.controls.notice import NoticeBar
from twentyone.window.controls.strip import PLACES, PRACTICE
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
SPEEDS = {"normal": "&Normal", "fast": "&Fast", None: "No &motion"}
TO_THE_PANEL = "Move between the &table and the side panel"
NO_PANEL = "No side panel is open."


def full_screen_keys() -> list[QKeySequence]:
    """The keys for full screen: the system's own, and F11 if that is free."""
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
        self._window, self._presenter = window, presenter
        self._screens, self._notices = screens, notices
        fillers = (self._fill_game, self._fill_table, self._fill_view, self._fill_help)
        for menu, fill in zip(menus, fillers, strict=True):
            fill(menu)
            menu.aboutToShow.connect(self._catch_up)
        for change in (presenter.opening, presenter.arrived, presenter.preferences_changed):
            change.connect(self._catch_up)
        screens.changed.connect(self._catch_up)
        self._catch_up()

    @cached_property
    def commands(self) -> "Commands":
        from twentyone.window.commands import Commands  # a seam: most runs open no dialog

        return Commands(self._window, self._presenter, self._screens, self._notices)

    def why_greyed(self, event: QKeyEvent) -> str:
        """Why this key's command is greyed out. Empty if it isn't, or if the key has none."""
        key = QKeySequence("?" if event.text() == "?" else event.keyCombination())  # without Shift
        greyed = (each for each in self._window.actions() if key in each.shortcuts())
        return next((each.data() or "" for each in greyed), "")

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
        add, screens, session = partial(self._add, menu), self._screens, self._presenter.session
        self.new_game = add("&New game", partial(screens.run, "new game"), "Ctrl+N")
        menu.addSeparator()
        self.match = add("Play a &match…", lambda: self.commands.play_match())
        self.leave_match = add(
            "&Leave the match", lambda: self._presenter.show_change(session.leave_match())
        )
        self.todays_challenge = add("&Today's challenge", partial(screens.run, "challenge"))
        self.challenge = add("&Challenge with a code…", lambda: self.commands.play_challenge())
        self.leave_challenge = add("&Leave the challenge", partial(screens.run, "challenge"))
        self.seed = add("&Same deals for everyone…", lambda: self.commands.use_seed())
        menu.addSeparator()
        self.hint = add("&Hint", lambda: screens.in_charge.hint(), "?")
        add("&Read the table", lambda: screens.in_charge.read_table(), "T")
        add("Read just the t&otals", lambda: screens.in_charge.read_totals(), "A")
        has_chips = session.preferences.casino
        score = "Read the chi&ps or the score" if has_chips else "Read the scor&e"
        add(score, lambda: screens.in_charge.read_score(), "B")
        menu.addSeparator()
        add("Mark &work…", lambda: self.commands.marking.bring_up())
        add("&Quit", self._window.close, "Ctrl+Q")

    def _fill_table(self, menu: QMenu) -> None:
        group = QActionGroup(self._window)
        self.places, tables = {}, self._presenter.session.preferences.tables
        for number, (name, title) in enumerate(PLACES.items(), 1):
            go = partial(self._screens.go_to, name)
            self.places[name] = self._add(menu, f"&{title}", go, f"Ctrl+{number}", tick=True)
            group.addAction(self.places[name])
            self.places[name].setVisible(name in (*tables, PRACTICE))
        menu.addSeparator()
        self.rules = self._add(
            menu, "&House rules…", lambda: self.commands.edit_house_rules(), "Ctrl+R"
        )

    def _fill_view(self, menu: QMenu) -> None:
        """Fills View with three groups: help with the game, how it looks, and comfort."""
        presenter = self._presenter
        add, tick = partial(self._add, menu), partial(self._add, menu, tick=True)
        self.panels = {
            name: tick(text, partial(switches.toggle_panel, presenter, name), key)
            for name, (text, key) in PANELS.items()
        }
        feedback = partial(switches.toggle_feedback, presenter)
        self.feedback = tick("Fee&dback on each move", feedback, "F")
        self.count = tick("Hi-L&o count", partial(switches.toggle_count, presenter), "L")
        ask = partial(switches.toggle_count, presenter, asking=True)
        self.ask_count = tick("As&k me for the count", ask)
        self.to_panel = add(TO_THE_PANEL, self._screens.switch_focus, "F6")
        menu.addSeparator()
        self._fill_looks(menu.addMenu("F&elt"), cards=menu.addMenu("C&ards"))
        add("Use my card &pictures…", lambda: self.commands.use_pictures())
        menu.addSeparator()
        self._fill_speeds(menu.addMenu("&Speed"))
        self._fill_text_sizes(menu.addMenu("Te&xt size"))
        self.sound = tick("Sou&nd", partial(switches.toggle_sound, presenter), "M")
        brief = partial(switches.toggle_brief_speech, presenter)
        self.brief = tick("&Brief speech for a screen reader", brief)
        self.full_screen = tick("&Full screen", self.toggle_full_screen)
        self.full_screen.setShortcuts(full_screen_keys())

    def _fill_looks(self, felts: QMenu, cards: QMenu) -> None:
        """Adds the felts and the backs. Pointing at one tries it on the table."""
        presenter = self._presenter
        self.looks: dict[tuple[str, object], QAction] = {}
        for menu, preference, labels in (
            (felts, "felt", {name: f"{name.title()} felt" for name in FELTS}),
            (cards, "back", {name: f"{name.title()} backs" for name in BACKS}),
            (cards, "four_colours", {False: "Suits in two colours", True: "Suits in four colours"}),
        ):
            group = QActionGroup(self._window)
            for value, label in labels.items():
                choose = partial(presenter.choose, preference, value)
                action = self.looks[preference, value] = self._add(menu, label, choose, tick=True)
                action.hovered.connect(partial(presenter.preview, **{preference: value}))
                group.addAction(action)
            menu.addSeparator()
            menu.aboutToHide.connect(presenter.preview)
        self.built_in = self._add(
            cards, "Use the &built-in cards", lambda: self.commands.use_built_in_cards()
        )
        self._add(cards, "&Save the cards for a class…", lambda: self.commands.save_class_cards())

    def _fill_speeds(self, menu: QMenu) -> None:
        group = QActionGroup(self._window)
        self.speeds = {}
        for speed, label in SPEEDS.items():
            choose = partial(switches.set_speed, self._presenter, speed)
            self.speeds[speed] = group.addAction(self._add(menu, label, choose, tick=True))

    def _fill_text_sizes(self, menu: QMenu) -> None:
        resize = partial(switches.resize_text, self._presenter)
        self.larger = self._add(menu, "&Larger text", partial(resize, 1))
        self.larger.setShortcuts([QKeySequence("Ctrl++"), QKeySequence("Ctrl+=")])
        self.smaller = self._add(menu, "&Smaller text", partial(resize, -1), "Ctrl+-")

    def _fill_help(self, menu: QMenu) -> None:
        self._add(menu, "&Rules", lambda: self.commands.show_rules(), "F1")
        self._add(menu, "&Keys", lambda: self.commands.show_keys(self.keys()), "F2")
        self._add(menu, "&Manual", lambda: self.commands.manual.bring_up())
        self._add(menu, "&Examples…", lambda: self.commands.copy_examples())
        self._add(menu, "&About", lambda: self.commands.show_about())

    def _catch_up(self) -> None:
        self._tick()
        self._grey_out()

    def _tick(self) -> None:
        preferences = self._presenter.session.preferences
        self.places[self._screens.place].setChecked(True)
        for name, action in self.panels.items():
            action.setChecked(preferences.panel == name)
        for (preference, value), action in self.looks.items():
            action.setChecked(getattr(preferences, preference) == value)
        self.speeds[preferences.speed if self._presenter.animated else None].setChecked(True)
        self.feedback.setChecked(preferences.feedback)
        self.count.setChecked(preferences.count)
        self.ask_count.setChecked(preferences.ask_count)
        self.sound.setChecked(preferences.sound)
        self.brief.setChecked(preferences.is_brief)
        self.full_screen.setChecked(self._window.isFullScreen())

    def _grey_out(self) -> None:
        session, faces = self._presenter.session, self._presenter.table.cards.faces
        preferences, playing = session.preferences, not self._screens.is_practising
        why_not = {name: each.why_not for name, each in self._screens.commands().items()}
        _allow(why_not["new game"], self.new_game)
        _allow(why_not["hint"], self.hint)
        _allow(why_not["coach"], *self.panels.values(), self.feedback)
        _allow(why_not["match"], self.match, self.challenge, self.seed, self.rules)
        _allow(why_not["coach"] if can_count(session.view) else NOTHING_TO_COUNT, self.count)
        self.count.setVisible(preferences.casino)
        self.ask_count.setVisible(preferences.count and self.count.isEnabled())
        _allow(NO_PANEL if playing and not preferences.panel else "", self.to_panel)
        size, limit = preferences.text_size, text_size(preferences.text_size)
        _allow(limit if size == TEXT_SIZES[-1] else "", self.larger)
        _allow(limit if size == TEXT_SIZES[0] else "", self.smaller)
        self.built_in.setEnabled(faces.is_custom or bool(faces.problem))
        self.leave_match.setVisible(playing and session.match is not None)
        self.todays_challenge.setVisible(not session.in_challenge)
        self.leave_challenge.setVisible(session.in_challenge)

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


def _allow(why_not: str, *actions: QAction) -> None:
    """Greys the actions out if there is a reason to, and keeps it for `why_greyed`."""
    for action in actions:
        action.setEnabled(not why_not)
        action.setData(why_not)
