"""Takes a folder or a file that is dragged onto a window."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QDropEvent


def take_paths(event: QDropEvent) -> list[Path]:
    """Accepts the drag or the drop, if it carries any paths."""
    paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
    if paths:
        event.setDropAction(Qt.DropAction.CopyAction)  # a move would delete the source
        event.accept()
    return paths
