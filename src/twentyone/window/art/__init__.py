"""The cards and the application icon, as vector art that needs no fonts.

Cards are painted in 0..250 x 0..350 and the icon in 0..256 x 0..256. The caller scales the
painter, and gets it back in the state it was in.
"""

CARD_WIDTH = 250
CARD_HEIGHT = 350
CORNER_RADIUS = 12
