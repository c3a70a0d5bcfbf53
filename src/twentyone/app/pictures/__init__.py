"""The player's own card pictures: finding them in a folder, and keeping a copy."""


class PicturesError(Exception):
    """Its text is a sentence for the player."""


class Unreadable(Exception):
    """One file can't serve as a picture. Its text finishes the sentence "AS.png ..."."""
