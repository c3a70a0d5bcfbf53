"""Asks for a file or a folder, with the desktop's own chooser if it has one, or else Qt's."""

from pathlib import Path

from PySide6.QtCore import QSize, QStandardPaths
from PySide6.QtGui import QIcon, QPainter
from PySide6.QtWidgets import QAbstractButton, QFileDialog, QSplitter, QToolButton, QWidget

from twentyone.window.dialogs.frame import place
from twentyone.window.dialogs.style import control_height, em, style_sheet
from twentyone.window.widgets import theme

ARROWS = ("backButton", "forwardButton", "toParentButton")


def documents() -> Path:
    """The folder in which to suggest a new file."""
    folder = Path(
        QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    )
    return folder if folder.is_dir() else Path.home()


def ask_for_folder(parent: QWidget, title: str, start: Path | None = None) -> Path | None:
    chooser = QFileDialog(parent, title, str(start or ""))
    chooser.setFileMode(QFileDialog.FileMode.Directory)
    chooser.setOption(QFileDialog.Option.ShowDirsOnly)
    return ask(chooser)


def ask_for_file(parent: QWidget, title: str, kinds: str) -> Path | None:
    chooser = QFileDialog(parent, title, filter=kinds)
    chooser.setFileMode(QFileDialog.FileMode.ExistingFile)
    return ask(chooser)


def ask_where_to_save(parent: QWidget, title: str, kinds: str, suggestion: Path) -> Path | None:
    chooser = QFileDialog(parent, title, str(suggestion), kinds)
    chooser.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    chooser.setDefaultSuffix(suggestion.suffix)
    return ask(chooser)


def ask_for_new_folder(parent: QWidget, suggestion: Path) -> Path | None:
    chooser = QFileDialog(parent, "Name the new folder", str(suggestion.parent))
    chooser.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    chooser.setOption(QFileDialog.Option.DontConfirmOverwrite)  # nothing is ever overwritten
    chooser.selectFile(suggestion.name)
    return ask(chooser)


def ask(chooser: QFileDialog) -> Path | None:
    make_legible(chooser)
    names = chooser.selectedFiles() if chooser.exec() else []
    chooser.deleteLater()
    return Path(names[0]) if names else None


def make_legible(chooser: QFileDialog) -> None:
    """Styles Qt's chooser for our dark colours. It does nothing to the desktop's own."""
    size = control_height()
    chooser.setStyleSheet(f"{style_sheet()} QAbstractItemView::item {{ min-height: {size}px; }}")
    chooser.setViewMode(QFileDialog.ViewMode.List)
    for splitter in chooser.findChildren(QSplitter):
        splitter.setSizes([12 * em(), 42 * em()])
    for button in chooser.findChildren(QAbstractButton):
        if not isinstance(button, QToolButton):
            button.setIcon(QIcon())
            continue
        button.setFixedSize(size, size)
        button.setIconSize(QSize(size, size) * 0.6)
        if button.objectName() in ARROWS:
            button.setIcon(_in_cream(button.icon(), size))
    place(chooser, QSize(54 * em(), 36 * em()))


def _in_cream(icon: QIcon, size: int) -> QIcon:
    pixmap = icon.pixmap(size)
    with QPainter(pixmap) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.fillRect(pixmap.rect(), theme.CREAM)
    return QIcon(pixmap)
