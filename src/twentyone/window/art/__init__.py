"""The cards and the application icon, as vector art that needs no fonts.

Cards are painted in 0..250 x 0..350 and the icon in 0..256 x 0..256. The caller scales the
painter, and gets it back in the state it was in.
"""

from twentyone.window.art.back import paint_back
from twentyone.window.art.face import paint_face
from twentyone.window.art.stock import CARD_HEIGHT, CARD_WIDTH, CORNER_RADIUS, paint_blank

__all__ = [
    "CARD_HEIGHT",
    "CARD_WIDTH",
    "CORNER_RADIUS",
    "paint_back",
    "paint_blank",
    "paint_face",
]
