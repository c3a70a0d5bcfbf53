"""Where everything on the table lies, for a View and a size."""

from PySide6.QtCore import QRectF, QSizeF

from twentyone.rules.view import View
from twentyone.window.art import CARD_HEIGHT, CARD_WIDTH

DEALER = -1
Place = tuple[int, int]
"""A hand (its index, or DEALER) and a position in it."""

# In design units, which are pixels in the smallest window.
DESIGN_WIDTH, DESIGN_HEIGHT = 480, 402
HEADER, LABEL, CARD, MESSAGE, GAP, MARGIN, SIDE = 36, 22, 116, 64, 6, 12, 92
SPLIT_LABEL, SPLIT_COLUMN = 34, 92

SHAPE = CARD_WIDTH / CARD_HEIGHT
# How far each card lies from the one before, in card widths.
SIDE_BY_SIDE, OVERLAPPED, TIGHTEST_FAN = 1.08, 0.42, 56 / CARD_WIDTH


class Layout:
    def __init__(self, view: View, size: QSizeF) -> None:
        width, height = size.width(), size.height()
        unit = self.unit = min(width / DESIGN_WIDTH, height / DESIGN_HEIGHT)
        self.cards: dict[Place, QRectF] = {}
        self.slots: list[QRectF] = []
        self.hands: dict[int, QRectF] = {}
        self.labels: dict[int, QRectF] = {}

        left, inner_width = MARGIN * unit, width - 2 * MARGIN * unit
        self.header = QRectF(left, 0, inner_width, HEADER * unit)
        air = (height - DESIGN_HEIGHT * unit) / 4  # only a tall, narrow window has any
        top = self.header.bottom() + air
        dealer_row = QRectF(left, top + (LABEL + GAP) * unit, inner_width, CARD * unit)
        self.message = QRectF(
            left, dealer_row.bottom() + air + 3 * unit, inner_width, MESSAGE * unit
        )
        player_row = dealer_row.translated(0, (CARD + MESSAGE + 6) * unit + 2 * air)

        side = SIDE * unit
        reach = min(inner_width / 2, 265 * unit)  # in a wide window, keep the sides near the play
        self.left_side = QRectF(width / 2 - reach, dealer_row.top(), side - left, CARD * unit)
        self.right_side = self.left_side.translated(2 * reach - side + left, 0)
        self.bet_spot = self.left_side.translated(0, player_row.top() - dealer_row.top())
        self.deck = QRectF(0, dealer_row.top() + 4 * unit, 76 * unit * SHAPE, 76 * unit)
        self.deck.moveLeft(self.right_side.center().x() - self.deck.width() / 2)

        inset = inner_width / 2 - reach + side
        room = view.rules.most_cards or 2
        dealt = len(view.dealer.cards) + view.face_down
        self._lay_alone(DEALER, dealt, room, dealer_row.adjusted(inset, 0, -inset, 0))
        self.labels[DEALER] = QRectF(left, top, inner_width, LABEL * unit)
        if len(view.hands) == 1:
            held = len(view.hand.cards)
            self._lay_alone(0, held, room, player_row.adjusted(inset, 0, -inset, 0))
            below = player_row.bottom() + GAP * unit
            self.labels[0] = QRectF(left, below, inner_width, LABEL * unit)
        else:
            self._lay_split([len(hand.cards) for hand in view.hands], player_row)

    def _lay_alone(self, hand: int, count: int, room: int, row: QRectF) -> None:
        places = max(count, room)
        card = min(row.height() * SHAPE, row.width() / _span(places, TIGHTEST_FAN))
        step = min(SIDE_BY_SIDE, (row.width() / card - 1) / (places - 1))
        boxes = _fan(places, card, step, row)
        self._place(hand, boxes[:count], boxes[0].united(boxes[-1]))
        self.slots += boxes[count:]

    def _lay_split(self, counts: list[int], row: QRectF) -> None:
        """Each hand gets the width that it needs, and all have cards of one size."""
        unit = self.unit
        row = row.adjusted(0, 4 * unit, 0, (LABEL - SPLIT_LABEL) * unit)
        gap = 12 * unit
        room = row.width() - gap * len(counts)

        def columns(card: float, step: float) -> list[float]:
            return [max(card * _span(max(n, 2), step), SPLIT_COLUMN * unit) for n in counts]

        card, step = row.height() * SHAPE, OVERLAPPED
        while sum(columns(card, step)) > room and card > 1:
            if step > TIGHTEST_FAN:
                step = max(step - 0.02, TIGHTEST_FAN)
            else:
                card *= 0.97
        widths = columns(card, step)
        gap += min((room - sum(widths)) / len(counts), 30 * unit)
        left = row.center().x() - (sum(widths) + gap * (len(counts) - 1)) / 2
        for hand, (count, width) in enumerate(zip(counts, widths, strict=True)):
            column = QRectF(left, row.top(), width, row.height())
            self._place(hand, _fan(count, card, step, column), column)
            self.labels[hand] = QRectF(left, row.bottom() + 3 * unit, width, SPLIT_LABEL * unit)
            left += width + gap

    def _place(self, hand: int, boxes: list[QRectF], area: QRectF) -> None:
        self.cards |= {(hand, position): box for position, box in enumerate(boxes)}
        self.hands[hand] = area


def _span(count: int, step: float) -> float:
    return 1 + (count - 1) * step


def _fan(count: int, card: float, step: float, area: QRectF) -> list[QRectF]:
    left = area.center().x() - card * _span(count, step) / 2
    top = area.center().y() - card / SHAPE / 2
    return [QRectF(left + n * step * card, top, card, card / SHAPE) for n in range(count)]
