"""Lets the command line decode pictures where there is no display."""

from pathlib import Path

from PySide6.QtCore import qInstallMessageHandler
from PySide6.QtGui import QGuiApplication

from twentyone.window.pictures.decoding import decode_in_full


def measure(path: Path) -> tuple[int, int]:
    # Text in an SVG needs fonts, and without an application to supply them Qt aborts.
    if QGuiApplication.instance() is None:
        # What Qt has to say of a damaged file, we say better.
        qInstallMessageHandler(lambda kind, context, message: None)
        # A desktop's theme (GTK's, for one) would look for a display even so.
        QGuiApplication.setDesktopSettingsAware(False)
        QGuiApplication(["twentyone", "-platform", "offscreen", "-platformtheme", "none"])
    image = decode_in_full(path)
    return image.width(), image.height()
