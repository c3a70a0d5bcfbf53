"""Paints all that lies on the felt, from the bottom up."""

from dataclasses import replace

from PySide6.QtCore import QSizeF
from PySide6.QtGui import QPainter

from twentyone.app.replay import Event
from twentyone.window.art.chips import paint_stack
from twentyone.window.table import motion, piles
from twentyone.window.table.banner import paint_banner
from twentyone.window.table.cards import SMOOTH, CardPainter, paint_glow
from twentyone.window.table.celebrations import paint_celebrations
from twentyone.window.table.display import TableDisplay
from twentyone.window.table.frame import Frame
from twentyone.window.table.header import paint_header
from twentyone.window.table.layout import Layout
from twentyone.window.table.markings import paint_labels, paint_places
from twentyone.window.table.match_score import paint_match_score
from twentyone.window.table.playback import Playback

SHOW_NO_NEW_CARD = (Event.CLEAR, Event.SHUFFLE, Event.SPLIT)


def paint_scene(
    painter: QPainter,
    size: QSizeF,
    display: TableDisplay,
    playback: Playback,
    cards: CardPainter,
    deck_offered: bool,
) -> None:
    view, step, layout = display.view, playback.step, Layout(display, size)
    settling = playback.settling if view.settled else 1
    if step is None:
        in_play = Layout(replace(display, view=view._replace(net=None)), size)
        sprites = motion.settling(view, in_play, layout, settling)
        stacks = piles.settling(view, display.next_bet, layout, settling)
    else:
        next_display = replace(display, view=step.view)
        ahead = Layout(next_display, size)
        sprites = motion.in_motion(view, step, layout, ahead, playback.time)
        before = piles.at_rest(view, display.next_bet, layout)
        after = piles.at_rest(step.view, display.next_bet, ahead)
        stacks = piles.in_motion(before, after, layout, playback.time)
        if step.event in SHOW_NO_NEW_CARD:  # otherwise the labels wait for the card to arrive
            display, layout = next_display, ahead
        display = replace(display, view=display.view._replace(actions=()))

    painter.setRenderHints(SMOOTH)
    frame = Frame(painter, display, layout, settling)
    paint_places(frame)
    paint_celebrations(frame)
    paint_banner(frame)
    for sprite in sprites:
        paint_glow(painter, sprite)
    paint_header(frame)
    paint_labels(frame)
    if display.match:
        paint_match_score(frame, display.match)
    for sprite in motion.deck(layout, deck_offered) + sprites:
        cards.paint(painter, sprite, display.look)
    for pile in stacks:
        painter.setOpacity(pile.opacity)
        paint_stack(painter, pile.base, pile.radius, pile.amount)
