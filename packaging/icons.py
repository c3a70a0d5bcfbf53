"""The window's own icon, in the file that each system wants."""

import sys
from pathlib import Path

from names import BUILD
from PIL import Image
from PySide6.QtGui import QGuiApplication

from twentyone.window.art.icon import icon


def write_icons() -> Path:
    """Gives the one that goes into this system's programs."""
    application = QGuiApplication(["icons", "-platform", "offscreen"])
    icon().pixmap(256).save(str(BUILD / "icon.png"))
    application.shutdown()
    path = BUILD / ("icon.icns" if sys.platform == "darwin" else "icon.ico")
    with Image.open(BUILD / "icon.png") as picture:
        picture.save(path)
    return path
