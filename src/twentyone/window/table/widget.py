"""The table as a widget: one painted surface, with named labels over it for screen readers."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QImage, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QLabel, QWidget

from twentyone.app.replay import Event
from twentyone.app.tables import spec_of
from twentyone.app.words import spoken
from twentyone.app.words import table as words
from twentyone.app.words.hands import describe_dealer, describe_hand
from twentyone.rules.view import View
from twentyone.window.table import motion
from twentyone.window.table.cards import CardPainter
from twentyone.window.table.display import TableDisplay
from twentyone.window.table.felt import felt_image
from twentyone.window.table.layout import DEALER, Layout
from twentyone.window.table.markings import Markings
from twentyone.window.table.playback import Playback


class TableWidget(QWidget):
    first_painted = Signal()
    """The table is on the screen: time for whatever the launch put off."""
    deck_clicked = Signal()

    def __init__(self, display: TableDisplay) -> None:
        super().__init__()
        self.display = display
        self.cards = CardPainter()
        self.playback = Playback(self)
        self.playback.reached.connect(lambda view: self.change(view=view))
        self.playback.changed.connect(self.update)
        self._felt = self._backdrop = QImage()
        self._backdrop_subject: object = None
        self._labels: list[QLabel] = []
        self.setAccessibleName("Card table")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def change(self, **fields: Any) -> None:
        self.display = replace(self.display, **fields)
        self._name_things()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        first_frame = self._backdrop.isNull()
        view, step = self.display.view, self.playback.step
        layout = self._layout(view)
        if step is None:
            sprites = motion.at_rest(view, layout)
        else:
            ahead = self._layout(step.view)
            sprites = motion.in_motion(view, step, layout, ahead, self.playback.time)
            if step.event in (Event.CLEAR, Event.SHUFFLE, Event.SPLIT):  # these show no new card
                view, layout = step.view, ahead
            view = view._replace(actions=())
        self._renew_backdrop(replace(self.display, view=view), layout)
        with QPainter(self) as painter:
            painter.drawImage(0, 0, self._backdrop)
            if first_frame:  # cards take longest to draw, and the window needn't wait for them
                self.update()
                QTimer.singleShot(0, self, self.first_painted.emit)
                return
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            for sprite in motion.deck(layout) + sprites:
                self.cards.paint(painter, sprite)

    def _renew_backdrop(self, display: TableDisplay, layout: Layout) -> None:
        """The felt and its markings stay the same while a card moves, so paint them once."""
        ratio = self.devicePixelRatioF()
        subject = display, self.size(), ratio
        if subject == self._backdrop_subject:
            return
        if self._felt.size() != self.size() * ratio:
            self._felt = felt_image(display.look, self.size(), ratio)
            self._backdrop = self._felt.copy()
        self._backdrop_subject = subject
        with QPainter(self._backdrop) as painter:
            painter.drawImage(0, 0, self._felt)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            Markings(painter, display, layout).paint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._name_things()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        on_deck = self._layout(self.display.view).deck.contains(event.position())
        if not self.playback.finish() and on_deck:
            self.deck_clicked.emit()

    def _layout(self, view: View) -> Layout:
        return Layout(view, self.size().toSizeF())

    def _name_things(self) -> None:
        view = self.display.view
        layout = self._layout(view)
        rules, last = self.display.rules, self.display.last_outcome
        middle = words.message(view) or [
            phrase for line in spec_of(rules).felt(rules) for phrase in line
        ]
        header = [words.score(view), words.LAST_HAND[last] if last else ""]
        named: list[tuple[QRectF, str]] = [
            (layout.header, spoken(header)),
            (layout.hands[DEALER], describe_dealer(view)),
            (layout.message, self.display.remark or spoken(middle)),
            *((layout.hands[n], describe_hand(view, n)) for n in range(len(view.hands))),
        ]
        if view.shoe:
            named.append((layout.right_side, words.shoe(view, self.display.show_count)))
        while len(self._labels) < len(named):
            self._labels.append(QLabel(self))
        while len(self._labels) > len(named):
            self._labels.pop().setParent(None)
        for label, (box, name) in zip(self._labels, named, strict=True):
            label.setGeometry(box.toRect())
            label.setAccessibleName(name)
            label.show()
