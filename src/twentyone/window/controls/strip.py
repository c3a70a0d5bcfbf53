"""The quiet strip above the table: where to play, and the few commands that belong in sight."""

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QButtonGroup, QLabel, QWidget

from twentyone.app.tables import TABLES
from twentyone.window.controls import icons
from twentyone.window.controls.aim import AimedButton
from twentyone.window.widgets import theme
from twentyone.window.widgets.text import LEFT, SMALLEST_LETTER, Style, draw_line, letter_size

PRACTICE = "practice"
PLACES = {name: spec.title for name, spec in TABLES.items()} | {PRACTICE: "Practice"}
ICON = 1.3
"""In letters, as are the other sizes here."""


def letter_for(window: QSize, text_scale: float) -> float:
    """The strip's text is a little quieter than a panel's, and leaves a low window its table."""
    letter = letter_size(window * 0.9, text_scale)
    return max(SMALLEST_LETTER, min(letter, window.height() / 22))


class StripButton(AimedButton):
    """Words, an icon, or both. Only its owner says whether it is on."""

    def __init__(self, text: str, parent: QWidget, picture: str = "", tip: str = "") -> None:
        super().__init__(text, parent)
        self.picture = picture
        self.letter: float = SMALLEST_LETTER
        self.has_words = True
        self.setToolTip(tip)
        self.setAccessibleDescription(tip)

    def natural_width(self) -> float:
        words = Style(self.letter, bold=not self.picture).width(self.text()) * self.has_words
        picture = (ICON + 0.45 * self.has_words) * self.letter * bool(self.picture)
        return max(theme.SMALLEST_TARGET + 4, words + picture + 1.5 * self.letter)

    def nextCheckState(self) -> None:
        """A click only asks for the change."""

    def paintEvent(self, event: QPaintEvent) -> None:
        letter, is_on = self.letter, self.isChecked()
        box = _pill(QRectF(self.rect()), letter).adjusted(2, 2, -2, -2)
        ink = theme.GOLD if is_on else theme.CREAM if self.is_pointed_at else theme.MUTED
        ink = ink if self.isEnabled() else theme.faded(theme.DIM, 0.7)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if is_on or self.hasFocus() or (self.is_pointed_at and self.isEnabled()):
                edge = QPen(theme.faded(theme.GOLD, 0.55 * is_on), 1)
                painter.setPen(QPen(theme.CREAM, 2) if self.hasFocus() else edge)
                painter.setBrush(theme.faded(ink, 0.2 if self.isDown() else 0.1))
                painter.drawRoundedRect(box, box.height() / 2, box.height() / 2)
            if not self.picture:
                draw_line(painter, box, [(self.text(), Style(letter, ink, bold=is_on))])
            elif self.has_words:
                centre = QPointF((0.75 + ICON / 2) * letter, box.center().y())
                icons.paint_icon(painter, self.picture, centre, ICON * letter, ink)
                box.setLeft((1.2 + ICON) * letter)
                draw_line(painter, box, [(self.text(), Style(letter, ink))], LEFT)
            else:
                icons.paint_icon(painter, self.picture, box.center(), ICON * letter, ink)


class Strip(QWidget):
    place_chosen = Signal(str)
    """Carries a table's name, or PRACTICE."""
    new_game_pressed = Signal()
    hint_pressed = Signal()
    coach_pressed = Signal()
    mute_pressed = Signal()
    menu_pressed = Signal(QPoint)
    """Carries the point on the screen where the menu should open."""

    def __init__(self) -> None:
        super().__init__()
        self._letter = 0.0
        self.setAccessibleName("Tables and commands")
        self.places = {name: StripButton(title, self) for name, title in PLACES.items()}
        self.seed = QLabel(self, alignment=Qt.AlignmentFlag.AlignCenter)
        self.new_game = StripButton(
            "New game", self, icons.NEW_GAME, "Clear the table and start again (Ctrl+N)"
        )
        self.hint = StripButton("Hint", self, icons.HINT, "The best move, and why (?)")
        self.coach = StripButton("Coach", self, icons.COACH, "The odds of every move (C)")
        self.mute = StripButton("Mute", self, icons.SOUND, "Sound off or on (M)")
        self.menu = StripButton("Menu", self, icons.MENU, "Every command")
        for name, button in self.places.items():
            button.clicked.connect(lambda *_, name=name: self.place_chosen.emit(name))
            # A radio button to a screen reader, but alone in its group, so that Tab reaches each.
            button.setAutoExclusive(True)
            QButtonGroup(button, exclusive=False).addButton(button)
        for button in (*self.places.values(), self.coach, self.mute):
            button.setCheckable(True)
        self.new_game.clicked.connect(self.new_game_pressed)
        self.hint.clicked.connect(self.hint_pressed)
        self.coach.clicked.connect(self.coach_pressed)
        self.mute.clicked.connect(self.mute_pressed)
        self.menu.clicked.connect(self._ask_for_the_menu)

    def present(self, place: str, *, coach: bool, sound: bool, seed: int | None = None) -> None:
        for name, button in self.places.items():
            button.setChecked(name == place)
        self.coach.setChecked(coach)
        self.mute.picture = icons.SOUND if sound else icons.SILENCE
        self.mute.setChecked(not sound)
        label = "" if seed is None else f"Seed {seed}"
        self.seed.setVisible(bool(label))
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

    def paintEvent(self, event: QPaintEvent) -> None:
        first, *_, last = self.places.values()
        track = _pill(QRectF(first.geometry().united(last.geometry())), first.letter)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.PANEL)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(theme.faded(theme.LINE, 0.6))
            painter.setBrush(theme.RAISED)
            painter.drawRoundedRect(track, track.height() / 2, track.height() / 2)

    def _ask_for_the_menu(self) -> None:
        self.menu_pressed.emit(self.mapToGlobal(self.menu.geometry().bottomRight()))

    def _arrange(self) -> None:
        if not self._letter or not self.testAttribute(Qt.WidgetAttribute.WA_Resized):
            return  # measuring text at a size that will never show is slow
        commands = [self.new_game, self.hint, self.coach, self.mute, self.menu]
        buttons, margin = [*self.places.values(), *commands], 8
        letter, worded = self._letter, commands[:3]
        while True:  # the commands lose their words before any letter shrinks
            for button in buttons:
                button.letter = letter
                button.has_words = button in worded or not button.picture
            seed = Style(0.92 * letter)
            spare = self.width() - 2 * margin - sum(b.natural_width() for b in buttons)
            if spare >= min(seed.width(self.seed.text()) + letter, 12 * letter) or letter < 9:
                break
            letter, worded = letter if worded else letter * 0.94, []
        left: float = margin
        for button in buttons:
            if button is self.new_game:
                self.seed.setFont(seed.font())
                self.seed.setGeometry(round(left), 0, max(0, int(spare)), self.height())
                left += max(0, spare)
            right = left + button.natural_width()
            button.setGeometry(round(left), 0, round(right) - round(left), self.height())
            left = right
        self.update()


def _pill(box: QRectF, letter: float) -> QRectF:
    """What is drawn is slimmer than what can be clicked."""
    spare = max(2, (box.height() - 2.25 * letter) / 2)
    return box.adjusted(0, spare, 0, -spare)
