"""Paints the score of a match: beside each hand, a ring that fills as that side wins."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPen

from twentyone.app.match import Match
from twentyone.app.words import match as words
from twentyone.window.table.frame import Frame, shade
from twentyone.window.table.header import score_so_far
from twentyone.window.widgets import theme
from twentyone.window.widgets.text import Style

MOST_SEGMENTS = 24
"""A longer match has a smooth ring."""


def paint_match_score(frame: Frame, match: Match) -> None:
    layout = frame.layout
    score = score_so_far(match.score, frame.view, frame.settling)
    radius = min(
        36 * layout.text_unit, 0.46 * layout.left_side.height(), layout.bet_spot.width() / 2
    )
    theirs = layout.left_side.center()
    yours = QPointF(theirs.x(), layout.hands[0].center().y())
    _paint_ring(frame, theirs, radius, theme.CREAM, wins=score.computer, target=match.target)
    _paint_ring(frame, yours, radius, theme.GOLD, wins=score.player, target=match.target)
    sign = frame.rows(layout.pay_spot, 0, 20)
    sign.moveCenter(QPointF(sign.center().x(), yours.y()))
    frame.write(sign, (words.race(match), frame.style(17, theme.GOLD, display=True)))
    if Match(match.target, score).is_match_point:
        frame.write(
            sign.translated(0, sign.height()), (words.MATCH_POINT, frame.style(12, bold=True))
        )


def _paint_ring(
    frame: Frame, centre: QPointF, radius: float, colour: QColor, wins: int, target: int
) -> None:
    painter, weight = frame.painter, radius * 0.17
    ring = QRectF(0, 0, 2 * radius - weight, 2 * radius - weight)
    ring.moveCenter(centre)
    frame.plate(ring, radius, shade(0.35), frame.outline(colour, 0))
    sweep = 360 * 16 / target
    gap = 7 * 16 if 1 < target <= MOST_SEGMENTS else 0
    for win in range(target):
        is_won = win < wins  # and thicker, so that colour alone tells nothing
        ink, width = (colour, weight) if is_won else (theme.faded(theme.CREAM, 0.4), weight / 3)
        painter.setPen(QPen(ink, width, c=Qt.PenCapStyle.FlatCap))
        painter.drawArc(ring, round(90 * 16 - win * sweep - gap / 2), -round(sweep - gap))
    inside = ring.adjusted(weight, 0, -weight, 0)
    figure, small = Style(radius * 0.72, colour, bold=True), Style(radius * 0.36, theme.MUTED)
    frame.write(inside.translated(0, -0.16 * radius), (str(wins), figure))
    frame.write(inside.translated(0, 0.37 * radius), (f"of {target}", small))
