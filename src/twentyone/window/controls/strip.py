"""The quiet strip above the table: where to play, and the few commands that belong in sight."""

from collections.abc import Collection, Mapping

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QIcon, QResizeEvent
from PySide6.QtWidgets import QButtonGroup, QFrame, QHBoxLayout, QLabel, QSizePolicy, QWidget

from twentyone.app.screen.commands import Command
from twentyone.app.tables import TABLES
from twentyone.window.controls import icons
from twentyone.window.controls.aim import AimedButton
from twentyone.window.widgets import theme
from twentyone.window.widgets.buttons import quiet_style
from twentyone.window.widgets.text import SMALLEST_LETTER, Style, letter_size

PRACTICE = "practice"
PLACES = {name: spec.title for name, spec in TABLES.items()} | {PRACTICE: "Practice"}
ICONS = {
    "match": icons.MATCH,
    "challenge": icons.CHALLENGE,
    "new game": icons.NEW_GAME,
    "hint": icons.HINT,
    "coach": icons.COACH,
}
ICON = 1.3
"""In letters."""
FITS = ((True, True), (True, False), (False, True))
"""Whether the commands have words, and icons: from a wide window to a narrow one."""


def letter_for(window: QSize, text_scale: float) -> float:
    """The size of the strip's text. It is a little smaller than a panel's."""
    letter = letter_size(window * 0.9, text_scale)
    return max(SMALLEST_LETTER, min(letter, window.height() / 22))


class StripButton(AimedButton):
    """A button of the strip, with words, an icon, or both."""

    def __init__(self, name: str, parent: QWidget) -> None:
        super().__init__(name, parent)
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.SMALLEST_TARGET, theme.SMALLEST_TARGET)

    def nextCheckState(self) -> None:
        """Does nothing: a click only asks for a change, and `Strip.present` shows it."""


class Strip(QFrame):
    pressed = Signal(str)
    """Carries the name of a place or a command, or "mute". A greyed button is heard from too."""

    def __init__(self, tables: Collection[str], commands: Mapping[str, Command]) -> None:
        super().__init__()
        self._letter = 0.0
        self.setAccessibleName("Tables and commands")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        track = QFrame(self)
        track.setObjectName("track")
        self.places = {name: StripButton(PLACES[name], track) for name in (*tables, PRACTICE)}
        self.commands = {name: StripButton(each.label, self) for name, each in commands.items()}
        self.mute = StripButton("Mute", self)
        self.mute.setText("")
        self.mute.setToolTip("Sound off or on (M)")
        self.seed = QLabel(self, alignment=Qt.AlignmentFlag.AlignCenter)
        self.seed.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        for name, button in (self.places | self.commands | {"mute": self.mute}).items():
            button.setCheckable(name not in ("new game", "hint"))
            for signal in (button.clicked, button.clicked_while_disabled):
                signal.connect(lambda *_, name=name: self.pressed.emit(name))
        for button in self.places.values():
            # A radio button to a screen reader, but alone in its group, so that Tab reaches each.
            button.setAutoExclusive(True)
            QButtonGroup(button, exclusive=False).addButton(button)
        _row(track, *self.places.values(), margin=0)
        match, challenge, *others = self.commands.values()
        row = _row(self, track, match, challenge, self.seed, *others, self.mute, margin=6)
        row.setStretchFactor(self.seed, 1)

    def present(
        self, place: str, commands: Mapping[str, Command], *, sound: bool, seed: int | None = None
    ) -> None:
        for name, button in self.places.items():
            button.setChecked(name == place)
        for name, command in commands.items():
            button = self.commands[name]
            button.setChecked(command.is_on)
            button.setEnabled(command.is_enabled)
            button.setToolTip(command.why_not or command.tip)
        self.mute.setChecked(not sound)
        self.mute.setIcon(icons.as_icon(icons.SOUND if sound else icons.SILENCE))
        label = "" if seed is None else f"Deal code {seed}"
        if label != self.seed.text():
            self.seed.setText(label)
            self.seed.setToolTip(label)
            self._arrange()

    def fit(self, window: QSize, text_scale: float) -> None:
        self._letter = letter_for(window, text_scale)
        tall = min(2.9 * self._letter, window.height() / 13)
        self.setFixedHeight(max(theme.SMALLEST_TARGET + 2, round(tall)))
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        """Fits the commands in. They lose their icons, then their words, before letters shrink."""
        if not self._letter or not self.testAttribute(Qt.WidgetAttribute.WA_Resized):
            return  # measuring text at a size that will never show is slow
        room = self.width() - 12
        words, pictures = next((fit for fit in FITS if self._needs(*fit) <= room), FITS[-1])
        letter = max(9, self._letter * min(1, room / self._needs(words, pictures)))
        for name, button in self.commands.items():
            gap = " " if pictures else ""
            button.setText(gap + button.accessibleName() if words else "")
            button.setIcon(icons.as_icon(ICONS[name]) if pictures else QIcon())
        for button in (*self.commands.values(), self.mute):
            button.setIconSize(QSize(round(ICON * letter), round(ICON * letter)))
        style = quiet_style(letter, self.height()) + _track_style(self.height())
        if style != self.styleSheet():
            self.setStyleSheet(style)

    def _needs(self, words: bool, pictures: bool) -> float:
        """The width of everything at the full size of letter."""
        letter, commands = self._letter, self.commands.values()
        labels = [
            each.accessibleName() for each in (*self.places.values(), *(commands if words else ()))
        ]
        seed = min(Style(letter).width(self.seed.text()), 12 * letter)
        icon_count = len(commands) * pictures + 1
        edges = (len(self.places) + len(commands) + 1) * (1.1 * letter + 6)
        return Style(letter).width("".join(labels)) + icon_count * 1.9 * letter + edges + seed


def _row(parent: QWidget, *widgets: QWidget, margin: int) -> QHBoxLayout:
    row = QHBoxLayout(parent)
    row.setContentsMargins(margin, 0, margin, 0)
    row.setSpacing(0)
    for widget in widgets:
        row.addWidget(widget)
    return row


def _track_style(height: int) -> str:
    """The style of the dark band behind Classic, Blackjack and Practice."""
    return f"""
    #track {{ background: {theme.RAISED.name()}; border-radius: {height // 2 - 3}px;
        margin: 2px 0; padding: -2px 2px }}
    """
