"""Draws the window's own cards, chips and signs as pictures, with a style sheet that names them."""

import shutil
from collections.abc import Callable, Iterator
from decimal import Decimal
from functools import partial
from pathlib import Path

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QGuiApplication, QImage, QPainter

from twentyone.app.screen.buttons import CHIP_VALUES
from twentyone.app.settings.schema import BACKS
from twentyone.rules.cards import PACK
from twentyone.window import sound
from twentyone.window.art import chips
from twentyone.window.art.card import built_in_card
from twentyone.window.art.icon import paint_icon as paint_app_icon
from twentyone.window.controls import icons
from twentyone.window.table import emblems, felt
from twentyone.window.widgets import theme

CARD_PIXELS, QUALITY = 375, 80
ICON_SIZES = (48, 192, 512)
EMBLEMS = ("STARS", "LAUREL", "EQUALS", "CROSS", "TICK", "CUP", "FLAG")
ICONS = ("NEW_GAME", "HINT", "COACH", "MATCH", "CHALLENGE")
COLOURS = ("PANEL", "RAISED", "LINE", "CREAM", "MUTED", "GOLD", "INK", "DIM", "WIN", "LOSS")
BLACK = QColor("black")


def draw_art(folder: Path) -> None:
    application = QGuiApplication(["art", "-platform", "offscreen"])
    folder.mkdir()
    rules = [*_colours(), *_cards(folder), *_chips(folder), *_signs(folder)]
    (folder / "art.css").write_text("\n".join(rules), "utf-8")
    for size in ICON_SIZES:
        _picture(256, paint_app_icon, size).save(str(folder / f"icon-{size}.png"))
    for wave in Path(sound.__file__).parent.glob("*.wav"):
        shutil.copy(wave, folder)
    application.shutdown()


def _colours() -> Iterator[str]:
    for name in COLOURS:
        yield f":root {{ --{name.lower()}: {getattr(theme, name).name()} }}"
    for name, (lit, dark) in felt.CLOTHS.items():
        yield f"[data-felt={name}] {{ --lit: {lit.name()}; --dark: {dark.name()} }}"


def _cards(folder: Path) -> Iterator[str]:
    """A picture is fetched only when its rule is first used."""
    for card in PACK:
        plain, coloured = (built_in_card(card, CARD_PIXELS, "red", four) for four in (False, True))
        selector = f'[data-card="{card.code}"]'
        picture = _save(plain, folder, card.code)
        yield f"{selector} {{ background-image: {picture} }}"
        if coloured != plain:  # the plain one lies beneath, for until this one has arrived
            both = f"{_save(coloured, folder, f'four-{card.code}')}, {picture}"
            yield f"[data-colours=four] {selector} {{ background-image: {both} }}"
    for back in BACKS:
        picture = _save(built_in_card(None, CARD_PIXELS, back), folder, f"back-{back}")
        yield f"[data-back={back}] .back {{ background-image: {picture} }}"


def _chips(folder: Path) -> Iterator[str]:
    for value in CHIP_VALUES:
        paint = partial(chips.paint_chip, centre=QPointF(64, 64), radius=62, value=value, text="")
        picture = _save(_picture(128, paint), folder, f"chip-{value}")
        yield f'[data-chip="{value}"] {{ background-image: {picture} }}'
    for value in chips.COLOURS:
        amount = value or Decimal("0.5")
        paint = partial(chips.paint_stack, base=QPointF(64, 72), radius=52, amount=amount)
        picture = _save(_picture(128, paint), folder, f"stack-{value}")
        yield f'[data-stacked="{value}"] {{ background-image: {picture} }}'


def _signs(folder: Path) -> Iterator[str]:
    """They are masks, so the page can give them any colour."""
    for name in EMBLEMS:
        emblem, centre = getattr(emblems, name), QPointF(48, 48)
        mask = _picture(
            96, partial(emblems.paint, emblem=emblem, centre=centre, size=86, ink=BLACK)
        )
        yield f"[data-sign={name.lower()}] {{ mask-image: {_save(mask, folder, name.lower())} }}"
    for name in ICONS:
        mask = icons.as_icon(getattr(icons, name)).pixmap(icons.PIXELS).toImage()
        yield f"[data-sign={name.lower()}] {{ mask-image: {_save(mask, folder, name.lower())} }}"


def _picture(units: int, paint: Callable[[QPainter], None], pixels: int | None = None) -> QImage:
    image = QImage(pixels or units, pixels or units, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(image.width() / units, image.width() / units)
        paint(painter)
    return image


def _save(image: QImage, folder: Path, name: str) -> str:
    """Gives the picture's address, for the style sheet."""
    if not image.save(str(folder / f"{name}.webp"), quality=QUALITY):
        raise OSError(f"Qt can't write {name}.webp")
    return f"url({name}.webp)"
