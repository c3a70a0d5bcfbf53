"""The window: the strip, the notices and the menus around the screen on show."""

from functools import cached_property

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QMainWindow, QVBoxLayout, QWidget

from twentyone.app.practice.plan import Plan
from twentyone.app.session import Session
from twentyone.app.turn import Turn
from twentyone.window import switches
from twentyone.window.art.icon import icon
from twentyone.window.controls.aim import Aim
from twentyone.window.controls.notice import NoticeBar
from twentyone.window.controls.screen_keys import is_plain
from twentyone.window.controls.strip import PLACES, Strip
from twentyone.window.menus import Menus
from twentyone.window.play.presenter import Presenter
from twentyone.window.screens import Screens
from twentyone.window.system import desktop
from twentyone.window.system.dropping import take_paths
from twentyone.window.system.placement import Placement
from twentyone.window.widgets import theme

MENU_TITLES = ("&Game", "&Table", "&View", "&Help")
SOUND_WAITS_MS = 100
MISSED_CLICK = "That button has only just appeared. Move the pointer, and click again."


class MainWindow(QMainWindow):
    def __init__(self, session: Session, opening: Turn | Plan | None = None) -> None:
        """It opens on a Turn at a table, or on a Plan in practice."""
        super().__init__()
        self._told_of_pictures = ""
        self._text_size = 0
        self.presenter = presenter = Presenter(session, self)
        self.screens = Screens(presenter)
        self.strip = Strip(session.preferences.tables, self.screens.commands())
        self.notices = NoticeBar()
        self.play = self.screens.play
        self._empty_menus = [self.menuBar().addMenu(title) for title in MENU_TITLES]
        column = QVBoxLayout(centre := QWidget())
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.strip)
        column.addWidget(self.notices)
        column.addWidget(self.screens, 1)
        self.setCentralWidget(centre)
        self.setAcceptDrops(True)
        self._placement = Placement(self, session.settings, presenter.text_scale)
        self._connect_parts()
        presenter.table.setFocus()
        self._follow_preferences()
        if isinstance(opening, Plan):
            self.screens.practise(opening)
            QTimer.singleShot(0, self, lambda: self.menus)
        else:
            presenter.open(opening or session.sit_down())

    @cached_property
    def menus(self) -> Menus:
        """Fills the menus. To start quickly, this waits until the table has been painted."""
        QTimer.singleShot(SOUND_WAITS_MS, self, self.presenter.sounds.start)
        self.setWindowIcon(icon())
        return Menus(self, self._empty_menus, self.presenter, self.screens, self.notices)

    def show_notices(self) -> None:
        for notice in self.presenter.session.take_notices():
            self.notices.add(notice)
        problem = self.presenter.table.cards.faces.problem
        if problem and problem != self._told_of_pictures:
            self._told_of_pictures = problem
            self.notices.add(problem)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        screen = self.screens.stack.currentWidget()
        event.ignore()
        if screen and not screen.isAncestorOf(self.focusWidget()):
            event.accept()
            screen.event(event)  # its keys work wherever the focus is
        if not event.isAccepted() and not event.isAutoRepeat():
            self._answer_unused(event)
        if event.key() == Qt.Key.Key_Escape and not event.isAutoRepeat():
            if self.isFullScreen() and self.notices.isHidden():
                self.menus.toggle_full_screen()
            self.notices.dismiss()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.oldSize().isValid():
            self.presenter.skip_playback()
        self._fit()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        take_paths(event)

    def dropEvent(self, event: QDropEvent) -> None:
        if dropped := take_paths(event):
            # Later, or the file manager would stay frozen for as long as the preview is open.
            QTimer.singleShot(0, self, lambda: self.menus.commands.open_dropped(dropped))

    def closeEvent(self, event: QCloseEvent) -> None:
        self._placement.save()

    def _connect_parts(self) -> None:
        presenter, screens = self.presenter, self.screens
        self.strip.pressed.connect(self._press)
        Aim.of(self).missed.connect(lambda: presenter.refuse(MISSED_CLICK))
        screens.changed.connect(self._catch_up)
        presenter.opening.connect(self._catch_up)
        presenter.arrived.connect(self._catch_up)
        presenter.preferences_changed.connect(self._follow_preferences)
        presenter.may_have_notices.connect(self.show_notices)
        presenter.table.cards.faces.changed.connect(self.show_notices)
        presenter.table.first_painted.connect(lambda: self.menus)
        self.notices.added.connect(presenter.speech.say)

    def _answer_unused(self, key: QKeyEvent) -> None:
        """Says why a key did nothing, or else what would work."""
        if why_not := self.menus.why_greyed(key):
            self.presenter.refuse(why_not)
        elif key.text().isalnum() and is_plain(key) and not self.screens.is_practising:
            self.presenter.refuse()

    def _press(self, name: str) -> None:
        """Acts on a button of the strip."""
        if name in PLACES:
            self.screens.go_to(name)
        elif name == "mute":
            switches.toggle_sound(self.presenter)
        elif why_not := self.screens.commands()[name].why_not:
            self.presenter.refuse(why_not)
        elif name == "coach":
            switches.toggle_panel(self.presenter, name)
        elif name == "hint":
            self.screens.in_charge.hint()
        else:
            self.screens.run(name)

    def _follow_preferences(self) -> None:
        if 0 < self._text_size < self.presenter.session.preferences.text_size:
            self._placement.make_room(self.presenter.text_scale)
        if self._text_size != self.presenter.session.preferences.text_size:
            self._text_size = self.presenter.session.preferences.text_size
            desktop.apply_text_scale(self._text_size / 100)
            self.menuBar().setStyleSheet(theme.menu_style())
            self._fit()
        self._catch_up()

    def _fit(self) -> None:
        self.strip.fit(self.size(), self.presenter.text_scale)
        self.notices.fit(self.size(), self.presenter.text_scale)
        self.screens.fit(self.size(), self.presenter.text_scale)

    def _catch_up(self) -> None:
        session, screens = self.presenter.session, self.screens
        self.setWindowTitle(f"Game of 21 – {PLACES[screens.place]}")
        self.strip.present(
            screens.place, screens.commands(), sound=session.preferences.sound, seed=session.seed
        )
        self.show_notices()
