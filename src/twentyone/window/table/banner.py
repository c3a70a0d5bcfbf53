"""The band across the middle of the table: the rules, a remark, a question or the result."""

from functools import cache
from itertools import combinations, pairwise
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QColor, QLinearGradient

from twentyone.app.screen.banner import Banner, BannerKind
from twentyone.app.screen.hand_look import HandLook
from twentyone.window.table import emblems
from twentyone.window.table.frame import NOTHING, Frame, shade
from twentyone.window.table.layout import CLOSING, PROSE, PROSE_WIDTH
from twentyone.window.table.motion import eased
from twentyone.window.widgets import theme
from twentyone.window.widgets.text import draw_paragraph


class Ribbon(NamedTuple):
    """The colours of a banner."""

    ground: QColor
    edge: QColor
    headline: QColor = theme.CREAM
    detail: QColor = theme.CREAM
    emblem: str = ""
    """Stands on both sides of the headline, so that colour alone tells nothing."""


BARE = Ribbon(NOTHING, theme.GOLD)
PLAIN = Ribbon(shade(0.35), theme.GOLD, headline=theme.GOLD)
RIBBONS = {
    None: PLAIN,
    HandLook.BLACKJACK: Ribbon(QColor("#ffdf80"), theme.CREAM, theme.INK, theme.INK, emblems.STARS),
    HandLook.WON: Ribbon(theme.GOLD, theme.CREAM, theme.INK, theme.INK, emblems.LAUREL),
    HandLook.DREW: Ribbon(QColor("#46555e"), theme.DIM, emblem=emblems.EQUALS),
    HandLook.LOST: Ribbon(shade(0.82), theme.DIM),
    HandLook.BUST: Ribbon(QColor("#a01c22"), theme.LOSS, emblem=emblems.CROSS),
}
CLOSING_EMBLEMS = {
    HandLook.BLACKJACK: emblems.CUP,
    HandLook.LOST: emblems.FLAG,
    None: emblems.STARS,
}


def paint_banner(frame: Frame) -> None:
    banner = frame.screen.banner
    PAINTERS[banner.kind](frame, banner)


def _paint_prose(frame: Frame, banner: Banner) -> None:
    box = frame.layout.message
    _paint_ribbon(frame, PLAIN)
    spare = max(0, box.width() - PROSE_WIDTH * frame.layout.text_unit) / 2
    inside = box.adjusted(spare, 2, -spare, -2)
    draw_paragraph(frame.painter, inside, banner.detail, frame.style(PROSE))


def _paint_message(frame: Frame, banner: Banner) -> None:
    ribbon, headline, detail = RIBBONS[banner.look], banner.headline, banner.detail
    box, small = frame.layout.message, frame.style(12.5, ribbon.detail)
    needs_two_lines = small.width(detail) > box.width()
    _paint_ribbon(frame, ribbon)
    frame.painter.setOpacity(eased(frame.settling, 0, 0.3))
    if needs_two_lines:
        _paint_headline(frame, frame.rows(box, 3, 25), ribbon, headline, 22)
        draw_paragraph(frame.painter, frame.rows(box, 28, 30), detail, small)
    else:
        _paint_headline(frame, frame.rows(box, 4, 33), ribbon, headline, 30)
        frame.write(frame.rows(box, 38, 17), (detail, small))
    frame.painter.setOpacity(1)


def _paint_answer(frame: Frame, banner: Banner) -> None:
    """Paints an answer in practice. The rule to remember is nearly as large as the verdict."""
    box, ribbon = frame.layout.message, RIBBONS[banner.look]
    if banner.look is HandLook.WON:
        ribbon = ribbon._replace(emblem=emblems.TICK)
    _paint_ribbon(frame, ribbon)
    _paint_headline(frame, frame.rows(box, 3, 24), ribbon, banner.headline, 20)
    rule = frame.style(15, ribbon.detail, bold=True)
    draw_paragraph(frame.painter, frame.rows(box, 26, 32), banner.detail, rule)


def _paint_headline(frame: Frame, box: QRectF, ribbon: Ribbon, text: str, size: float) -> None:
    style = frame.style(size, ribbon.headline, bold=True, display=True)
    frame.write(box, (text, style))
    reach = style.width(text) / 2 + style.size * (0.4 + 0.6 * eased(frame.settling, 0, 0.6))
    if reach + style.size < box.width() / 2:
        for side in (-1, 1):
            centre = box.center() + QPointF(side * reach, 0)
            emblems.paint(frame.painter, ribbon.emblem, centre, style.size, style.colour, side=side)


def _paint_closing(frame: Frame, banner: Banner) -> None:
    box, ribbon = frame.layout.message, RIBBONS[banner.look]
    # A small table has less height to give than the closing would like.
    fit = min(1, box.height() / (CLOSING * frame.layout.text_unit))
    _paint_ribbon(frame, ribbon)
    frame.painter.setOpacity(eased(frame.settling, 0.1, 0.5))
    cup = frame.rows(box, 7 * fit, 42 * fit)
    emblem = CLOSING_EMBLEMS[banner.look]
    emblems.paint(frame.painter, emblem, cup.center(), cup.height(), ribbon.headline)
    _paint_headline(frame, frame.rows(box, 52 * fit, 36 * fit), ribbon, banner.headline, 32 * fit)
    score = frame.style(max(12.5, 15 * fit), ribbon.detail, bold=True)
    draw_paragraph(frame.painter, frame.rows(box, 86 * fit, 27 * fit), banner.detail, score)
    last_hand = " ".join(banner.small_print), frame.style(11.5, ribbon.detail)
    frame.write(frame.rows(box, 113 * fit, 16 * fit), last_hand)
    frame.painter.setOpacity(1)


def _paint_rules(frame: Frame, banner: Banner) -> None:
    box, small = frame.layout.message, frame.style(11.5, theme.MUTED)
    lines = _even_lines(banner.small_print, 2)
    if max(map(small.width, lines)) > 1.1 * box.width():
        lines, small = _even_lines(banner.small_print, 3), small.scaled(0.92)
    small = small.scaled(min(1, 0.98 * box.width() / max(map(small.width, lines))))
    top, step = (27, 15) if len(lines) == 2 else (20, 13)
    _paint_ribbon(frame, BARE)
    aim = frame.style(17, theme.GOLD, display=True)
    frame.write(frame.rows(box, 2, top - 3), (banner.headline, aim))
    for row, line in enumerate(lines):
        frame.write(frame.rows(box, top + step * row, step), (line, small))


@cache
def _even_lines(phrases: tuple[str, ...], count: int) -> list[str]:
    """The phrases in `count` lines, the longest of which is as short as it can be."""
    ways = (
        [" · ".join(phrases[start:end]) for start, end in pairwise((0, *cuts, len(phrases)))]
        for cuts in combinations(range(1, len(phrases)), count - 1)
    )
    return min(ways, key=lambda lines: max(map(len, lines)))


def _paint_ribbon(frame: Frame, ribbon: Ribbon) -> None:
    """Paints the band behind a banner's words. It unrolls from the middle."""
    box, whole = frame.layout.message, frame.layout.whole
    band = QRect(0, round(box.top()), round(whole.width()), round(box.height()))
    rolled_up = round(whole.width() * 0.4 * (1 - eased(frame.settling, 0, 0.4)))
    band.adjust(rolled_up, 0, -rolled_up, 0)
    if ribbon is not BARE:
        sheen = QLinearGradient(band.topLeft(), band.bottomLeft())
        for stop, brightness in ((0, 96), (0.3, 106), (1, 90)):
            sheen.setColorAt(stop, ribbon.ground.lighter(brightness))
        frame.painter.fillRect(band, sheen)
    thread = QLinearGradient(band.topLeft(), band.topRight())
    for stop, strength in ((0, 0), (0.3, 1), (0.7, 1), (1, 0)):
        thread.setColorAt(
            stop, theme.faded(ribbon.edge, strength * (0.55 if ribbon is BARE else 1))
        )
    weight = max(1, round(frame.layout.unit * 0.7))
    for top in (band.top(), band.bottom() + 1 - weight):
        frame.painter.fillRect(QRect(band.left(), top, band.width(), weight), thread)


PAINTERS = {
    BannerKind.RULES: _paint_rules,
    BannerKind.PROSE: _paint_prose,
    BannerKind.MESSAGE: _paint_message,
    BannerKind.ANSWER: _paint_answer,
    BannerKind.CLOSING: _paint_closing,
}
