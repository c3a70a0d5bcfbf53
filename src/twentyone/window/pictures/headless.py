"""Lets the command line decode pictures where there is no display."""

from PySide6.QtCore import qInstallMessageHandler
from PySide6.QtGui import QGuiApplication

from twentyone.app.pictures import PictureFile
from twentyone.window.pictures import decoding


def measure(file: PictureFile) -> tuple[int, int]:
    _start_qt()
    return decoding.decode(file).full_size


def as_png(file: PictureFile) -> bytes:
    _start_qt()
    return decoding.as_png(file)


def _start_qt() -> None:
    # Text in an SVG needs fonts, and without an application to supply them Qt aborts.
    if QGuiApplication.instance() is None:
        # What Qt has to say of a damaged file, we say better.
        qInstallMessageHandler(lambda kind, context, message: None)
        # A desktop's theme (GTK's, for one) would look for a display even so.
        QGuiApplication.setDesktopSettingsAware(False)
        QGuiApplication(["twentyone", "-platform", "offscreen", "-platformtheme", "none"])
