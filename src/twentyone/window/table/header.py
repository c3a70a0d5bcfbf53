"""The table's top corners: the score, the chips and the last hand."""

from decimal import Decimal

from PySide6.QtCore import QRectF

from twentyone.app.numbers import chips
from twentyone.app.screen.hand_look import DEALER
from twentyone.app.screen.labels import YOU, YOUR_CHIPS
from twentyone.app.stakes import balance, chips_in_hand
from twentyone.rules.view import Outcome, Score, View
from twentyone.window.table.frame import Frame
from twentyone.window.table.motion import eased
from twentyone.window.widgets import theme
from twentyone.window.widgets.text import LEFT, RIGHT, TextRun, line_width

TICK = 0.35
"""How far into the settling the score goes up."""


def paint_header(frame: Frame) -> None:
    header = frame.screen.header
    (left, right), (lower_left, lower_right) = _corners(frame, 5, 22), _corners(frame, 26, 14)
    name, small = frame.style(14), frame.style(11, theme.MUTED)
    if header.heading:
        frame.write(left, (header.heading[0], frame.style(14, bold=True)), align=LEFT)
        frame.write(right, (header.heading[1], name), align=RIGHT)
        return
    _paint_score(frame, left)
    frame.write(lower_left, (header.game, small), align=LEFT)
    if header.chips:
        figure = _counted_chips(frame.view, frame.settling), frame.style(19, theme.GOLD, bold=True)
        frame.write(right, (f"{YOUR_CHIPS}  ", name), figure, align=RIGHT)
        frame.write(lower_right, (header.last_hand, small), align=RIGHT)
    elif header.hand_number:
        figure = header.hand_number, frame.style(17, theme.GOLD, bold=True)
        frame.write(right, figure, align=RIGHT)
        frame.write(lower_right, (header.last_hand, small), align=RIGHT)
    else:
        frame.write(right, (header.last_hand, name), align=RIGHT)


def score_so_far(score: Score, view: View, settling: float) -> Score:
    """The score to show. This round's points are added partway through the settling."""
    outcomes = [hand.outcome for hand in view.hands if settling < TICK]
    won, lost = outcomes.count(Outcome.WIN), outcomes.count(Outcome.LOSE)
    return Score(score.player - won, score.computer - lost)


def _corners(frame: Frame, top: float, height: float) -> tuple[QRectF, QRectF]:
    band, label = frame.rows(frame.layout.header, top, height), frame.layout.labels[DEALER]
    between = label.width() if band.center().y() > label.top() else 0
    width = (band.width() - between) / 2 - 3 * frame.layout.text_unit
    left = QRectF(band.left(), band.top(), width, band.height())
    return left, left.translated(band.width() - width, 0)


def _paint_score(frame: Frame, box: QRectF) -> None:
    view, name, figure = frame.view, frame.style(14), frame.style(19, theme.GOLD, bold=True)
    score = score_so_far(view.score, view, frame.settling)
    you: TextRun = (f"{YOU}  ", name)
    points: TextRun = (f"{score.player} : {score.computer}", figure)
    if TICK <= frame.settling < 1 and score != score_so_far(view.score, view, 0):
        flash = 1 - eased(frame.settling, TICK) ** 2
        pad = 5 * frame.layout.text_unit
        lit = box.adjusted(line_width([you]) - pad, 0, 0, 0)
        lit.setWidth(line_width([points]) + 2 * pad)
        frame.plate(lit, pad, theme.faded(theme.GOLD, 0.45 * flash), frame.outline(theme.GOLD, 0))
        box = box.translated(0, pad * (1 - eased(frame.settling, TICK, TICK + 0.25)))
    frame.write(box, you, points, (f"  {frame.screen.header.opponent}", name), align=LEFT)


def _counted_chips(view: View, settling: float) -> str:
    """The chips to show. After a round, the figure counts up to its new value."""
    returned = balance(view) - chips_in_hand(view._replace(net=None)) + (view.net or 0)
    to_come = round(float(returned) * (1 - eased(settling, 0.2, 0.9))) if view.settled else 0
    return chips(max(chips_in_hand(view) - to_come, Decimal(0)))
