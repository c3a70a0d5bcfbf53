"""Saves the cards in use as a folder of pictures, for pupils to show in their own programs."""

from collections.abc import Callable
from pathlib import Path

from twentyone.app.pictures import PicturesError, Unreadable, shown
from twentyone.app.pictures.export import write_folder
from twentyone.app.pictures.index import DAMAGED, read_index
from twentyone.app.settings.preferences import Preferences
from twentyone.rules.cards import PACK, Card
from twentyone.window.art.card import built_in_card
from twentyone.window.pictures.decoding import decode, png_of
from twentyone.window.pictures.mounting import mounted

WIDTH = 125  # pixels. A beginner's program can't scale a picture, and two rows must fit a screen.


def save_class_folder(
    folder: Path,
    preferences: Preferences,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> str:
    """Saves each card as the table shows it, and gives a sentence that says so."""
    index, four_colours = read_index(), preferences.four_colours

    def png(card: Card | None) -> bytes:
        if not (index and card in index.files):
            return png_of(built_in_card(card, WIDTH, preferences.back, four_colours))
        try:
            picture = decode(index.path(card), is_stored=True).image
        except Unreadable as fault:
            raise PicturesError(DAMAGED) from fault
        return png_of(mounted(picture, card, WIDTH, index.is_shared(card), four_colours))

    cards = {f"{card.rank}{card.suit}.png": card for card in PACK} | {"back.png": None}
    write_folder(folder, cards, png, progress)
    return (
        f"The cards are saved in {shown(folder)}. Each name is a number from 1 (ace) to 13 (king) "
        "and a suit (S, H, D or C), so 12H.png is the queen of hearts. The back is back.png."
    )
