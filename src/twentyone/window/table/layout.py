"""Where everything on the table lies, for a View and a size."""

from PySide6.QtCore import QRectF, QSizeF

from twentyone.app.screen.hand_look import DEALER
from twentyone.window.art import CARD_HEIGHT, CARD_WIDTH
from twentyone.window.table.display import TableDisplay
from twentyone.window.widgets.text import Style, paragraph_height

CardPlace = tuple[int, int]
"""A hand (its index, or DEALER) and a position in it."""

# There are two units, both about a pixel in a window of 640x480. Cards are measured in `unit`.
DESIGN_WIDTH, CARD, EDGE, GAP, CLEARANCE, MARGIN = 480, 116, 7, 5, 8, 12
CARD_ROWS = 2 * (EDGE + GAP + CARD + CLEARANCE)
# Whatever holds words is measured in `text_unit`, which larger text enlarges at the cards' cost.
LABEL, MESSAGE, CLOSING, SIDE, SPLIT_LABEL, SPLIT_COLUMN = 22, 60, 132, 98, 36, 150
PROSE, PROSE_WIDTH, CORNERS, DEALER_LABEL = 13, 720, 44, 176
HEADERS = ((600, 0), (465, 24), (380, 38))
"""From what width the score makes do with what height of its own, above the dealer's label."""
MOST_FOR_TEXT = 0.47
SMALLEST = QSizeF(160, 120)
"""A smaller table is laid out at this size and cut off, so that no length is ever zero."""

SHAPE = CARD_WIDTH / CARD_HEIGHT
# How far each card lies from the one before, in card widths.
SIDE_BY_SIDE, OVERLAPPED, TIGHTEST_FAN = 1.08, 0.42, 56 / CARD_WIDTH


class Layout:
    """The boxes that the cards, the labels and the banner lie in."""

    def __init__(self, display: TableDisplay, size: QSizeF) -> None:
        view, size = display.view, size.expandedTo(SMALLEST)
        width, height = size.width(), size.height()
        text, header = _text_unit_and_header(size, display.look.text_scale)
        left = MARGIN * min(text, width / DESIGN_WIDTH)
        inner_width = width - 2 * left
        for_cards = height - (header + 2 * LABEL + MESSAGE) * text
        most = 0.45 if display.remark else 0.3
        extra = min(_more_for_the_message(display, inner_width, text), most * for_cards)
        unit = min((for_cards - extra) / CARD_ROWS, width / DESIGN_WIDTH)
        air = (for_cards - extra - CARD_ROWS * unit) / 4  # only a tall, narrow window has any
        self.unit, self.text_unit = unit, text
        self._tightest = TIGHTEST_FAN * display.look.corners
        self.whole = QRectF(0, 0, width, height)
        self.cards: dict[CardPlace, QRectF] = {}
        self.slots: list[QRectF] = []
        self.hands: dict[int, QRectF] = {}

        self.header = QRectF(left, 0, inner_width, CORNERS * text)
        """The score stands in its corners, which may reach down beside the dealer's label."""
        label = QRectF(0, header * text + EDGE * unit + air, DEALER_LABEL * text, LABEL * text)
        label.moveLeft((width - label.width()) / 2)
        self.labels = {DEALER: label}
        dealer_row = QRectF(left, label.bottom() + GAP * unit, inner_width, CARD * unit)
        below = dealer_row.bottom() + CLEARANCE * unit + air
        self.message = QRectF(left, below, inner_width, MESSAGE * text + extra)
        player_row = QRectF(dealer_row)
        player_row.moveTop(self.message.bottom() + CLEARANCE * unit + air)

        side = min(SIDE * text, inner_width / 4)
        # In a wide window, keep the sides near the play.
        reach = min(inner_width / 2, max(170 * unit, 130 * text) + side)
        self.left_side = QRectF(width / 2 - reach, dealer_row.top(), side, dealer_row.height())
        self.left_side.setTop(max(dealer_row.top(), self.header.bottom()))
        self.right_side = self.left_side.translated(2 * reach - side, 0)
        self.bet_spot = QRectF(self.left_side.left(), player_row.top(), side, player_row.height())
        self.bet_spot.setBottom(player_row.bottom() + LABEL * text / 2)
        self.pay_spot = self.bet_spot.translated(2 * reach - side, 0)
        room = self.right_side.height()
        captions = 32 * text if view.shoe else 4 * text
        tall = min(80 * unit, max(room - captions, room / 2))
        self.deck = QRectF(0, self.right_side.top(), tall * SHAPE, tall)
        self.deck.moveLeft(self.right_side.center().x() - self.deck.width() / 2)

        inset = inner_width / 2 - reach + side + GAP * unit
        places = 1 if view.settled else view.rules.most_cards or 2
        dealt = len(view.dealer.cards) + view.face_down
        self._lay_alone(DEALER, dealt, places, dealer_row.adjusted(inset, 0, -inset, 0))
        if len(view.hands) == 1:
            held = len(view.hand.cards)
            self._lay_alone(0, held, places, player_row.adjusted(inset, 0, -inset, 0))
            self.labels[0] = label.translated(0, player_row.bottom() + GAP * unit - label.top())
        else:
            self._lay_split([len(hand.cards) for hand in view.hands], player_row)

    def _lay_alone(self, hand: int, count: int, room: int, row: QRectF) -> None:
        places = max(count, room)
        card = min(row.height() * SHAPE, row.width() / _span(places, self._tightest))
        step = min(SIDE_BY_SIDE, (row.width() / card - 1) / max(places - 1, 1))
        boxes = _fan(places, card, step, row)
        self._place(hand, boxes[:count], boxes[0].united(boxes[-1]))
        self.slots += boxes[count:]

    def _lay_split(self, counts: list[int], row: QRectF) -> None:
        """Lays out split hands. Each gets the width that it needs, with cards of one size."""
        unit, text = self.unit, self.text_unit
        row = row.adjusted(0, 4 * unit, 0, 0)
        row.setHeight(max(row.height() - (SPLIT_LABEL - LABEL) * text, row.height() / 2))
        gap = 12 * unit
        room = row.width() - gap * len(counts)
        narrowest = min(SPLIT_COLUMN * text, 0.96 * room / len(counts))

        def columns(card: float, step: float) -> list[float]:
            return [max(card * _span(max(n, 2), step), narrowest) for n in counts]

        card, step = row.height() * SHAPE, max(OVERLAPPED, self._tightest)
        while sum(columns(card, step)) > room and card > 1:
            if step > self._tightest:
                step = max(step - 0.02, self._tightest)
            else:
                card *= 0.97
        widths = columns(card, step)
        gap += min((room - sum(widths)) / len(counts), 30 * unit)
        left = row.center().x() - (sum(widths) + gap * (len(counts) - 1)) / 2
        for hand, (count, width) in enumerate(zip(counts, widths, strict=True)):
            column = QRectF(left, row.top(), width, row.height())
            self._place(hand, _fan(count, card, step, column), column)
            self.labels[hand] = QRectF(left, row.bottom() + 3 * unit, width, SPLIT_LABEL * text)
            left += width + gap

    def _place(self, hand: int, boxes: list[QRectF], area: QRectF) -> None:
        self.cards |= {(hand, position): box for position, box in enumerate(boxes)}
        self.hands[hand] = area


def _text_unit_and_header(size: QSizeF, scale: float) -> tuple[float, int]:
    """The unit for text, and the header's height. In a small window the cards shrink first."""
    width, height = size.width(), size.height()
    for least_width, header in HEADERS:
        rows = header + 2 * LABEL + MESSAGE
        grown = min(height / (CARD_ROWS + rows * scale), width / DESIGN_WIDTH)
        text = min(max(grown, 1) * scale, MOST_FOR_TEXT * height / rows)
        if width >= 0.93 * least_width * text:  # a little less text is worth a row of cards
            break
    return min(text, width / least_width), header


def _more_for_the_message(display: TableDisplay, width: float, text_unit: float) -> float:
    """The extra height that a long remark, or the end of a match, needs."""
    needed = (CLOSING if display.is_an_ending else MESSAGE) * text_unit
    if display.remark:
        style, width = Style(PROSE * text_unit), min(width, PROSE_WIDTH * text_unit)
        needed = max(needed, paragraph_height(display.remark, style, width) + 8 * text_unit)
    return needed - MESSAGE * text_unit


def _span(count: int, step: float) -> float:
    return 1 + (count - 1) * step


def _fan(count: int, card: float, step: float, area: QRectF) -> list[QRectF]:
    left = area.center().x() - card * _span(count, step) / 2
    top = area.center().y() - card / SHAPE / 2
    return [QRectF(left + n * step * card, top, card, card / SHAPE) for n in range(count)]
