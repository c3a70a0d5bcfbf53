"""The table as a widget: one painted surface, with named labels over it for screen readers."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QEvent, QRect, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QLabel, QWidget

from twentyone.app.screen.hand_look import DEALER
from twentyone.app.words.match import standing
from twentyone.rules.view import View
from twentyone.window.controls.aim import AimedButton
from twentyone.window.table.cards import CardPainter
from twentyone.window.table.display import TableDisplay
from twentyone.window.table.felt import felt_image
from twentyone.window.table.layout import Layout
from twentyone.window.table.motion import at_rest
from twentyone.window.table.playback import Playback
from twentyone.window.table.scene import paint_scene
from twentyone.window.widgets import theme


class DeckButton(AimedButton):
    """An invisible button over the painted deck."""

    def __init__(self, table: QWidget) -> None:
        super().__init__("Deck", table)
        self.setToolTip("Click to deal, or to take a card")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # Enter and H do the same

    def paintEvent(self, event: QPaintEvent) -> None:
        pass


class TableWidget(QWidget):
    first_painted = Signal()
    """The table is on the screen: time for whatever the launch put off."""

    def __init__(self, display: TableDisplay, cards: CardPainter | None = None) -> None:
        super().__init__()
        self.display = display
        self.cards = cards or CardPainter()
        self.cards.changed.connect(self.update)
        self.playback = Playback(self)
        self.playback.reached.connect(lambda view: self.change(view=view))
        self.playback.changed.connect(self.update)
        self.deck = DeckButton(self)
        self.deck.installEventFilter(self)
        self._is_first_frame = True
        self._labels: list[QLabel] = []
        self.setAccessibleName("Card table")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    @property
    def places(self) -> Layout:
        return Layout(self.display, self.size().toSizeF())

    def change(self, **fields: Any) -> None:
        self.present(replace(self.display, **fields))

    def present(self, display: TableDisplay) -> None:
        self.display = display
        self._place_children()
        self.update()

    def draw_ahead(self, view: View) -> None:
        """Draws the pictures of the cards to come, so that a slow one doesn't jolt the motion."""
        layout = Layout(replace(self.display, view=view), self.size().toSizeF())
        for sprite in at_rest(view, layout):
            self.cards.prepare(sprite, self.devicePixelRatioF(), self.display.look)

    def paintEvent(self, event: QPaintEvent) -> None:
        felt = felt_image(self.display.look, self.size(), self.devicePixelRatioF())
        with QPainter(self) as painter:
            painter.drawImage(0, 0, felt)
            if self._is_first_frame:  # the window needn't wait for fonts and cards, which come next
                self._is_first_frame = False
                self.update()
                QTimer.singleShot(0, self, self.first_painted.emit)
                return
            size, offered = self.size().toSizeF(), self.deck.is_pointed_at
            paint_scene(
                painter, size, self.display, self.playback, self.cards, deck_offered=offered
            )

    def eventFilter(self, watched: object, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Enter, QEvent.Type.Leave):
            self.update()
        return False

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_children()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.playback.finish()

    def _place_children(self) -> None:
        layout = self.places
        least = QSize(theme.SMALLEST_TARGET, theme.SMALLEST_TARGET)
        deck = QRect(0, 0, 0, 0)
        deck.setSize(layout.deck.size().toSize().expandedTo(least))
        deck.moveCenter(layout.deck.center().toPoint())
        self.deck.setGeometry(deck)
        self.deck.setVisible(not self.display.heading)
        named = self._named_places(layout)
        while len(self._labels) < len(named):
            self._labels.append(QLabel(self))
            self._labels[-1].stackUnder(self.deck)
        while len(self._labels) > len(named):
            self._labels.pop().setParent(None)
        for label, (box, name) in zip(self._labels, named, strict=True):
            label.setGeometry(box.toRect())
            label.setAccessibleName(name)
            label.show()

    def _named_places(self, layout: Layout) -> list[tuple[QRectF, str]]:
        """What a screen reader finds on the table, and where."""
        screen = self.display.screen
        named = [
            (layout.header, screen.header.spoken),
            (layout.hands[DEALER], screen.dealer.spoken),
            (layout.message, screen.banner.spoken),
            *((layout.hands[index], hand.spoken) for index, hand in enumerate(screen.hands)),
        ]
        if self.display.match:
            named.append((layout.left_side, standing(self.display.match)))
        if screen.shoe:
            named.append((layout.right_side, screen.shoe.spoken))
        return named
