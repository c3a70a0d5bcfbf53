"""The window's own icon, in the file that each system wants, and the installer's picture."""

import sys
from pathlib import Path

from names import BUILD
from PIL import Image
from PySide6.QtGui import QGuiApplication, QImage, QPainter

from twentyone.window.art.icon import icon, paint_icon
from twentyone.window.widgets.theme import FELT_DARK

INSTALLER_PICTURE = (328, 628)  # twice the size that NSIS shows, for sharp screens


def write_icons() -> Path:
    """Gives the one that goes into this system's programs."""
    application = QGuiApplication(["icons", "-platform", "offscreen"])
    icon().pixmap(256).save(str(BUILD / "icon.png"))
    write_installer_picture()
    application.shutdown()
    path = BUILD / ("icon.icns" if sys.platform == "darwin" else "icon.ico")
    with Image.open(BUILD / "icon.png") as picture:
        picture.save(path)
    return path


def write_installer_picture() -> None:
    picture = QImage(*INSTALLER_PICTURE, QImage.Format.Format_RGB888)
    picture.fill(FELT_DARK)
    with QPainter(picture) as painter:
        painter.translate((picture.width() - 256) / 2, 120)
        paint_icon(painter)
    picture.save(str(BUILD / "installer.bmp"))
