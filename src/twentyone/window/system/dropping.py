"""Takes a folder or a file that is dragged onto a window."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QDropEvent


def take_path(event: QDropEvent) -> Path | None:
    """Accepts the drag or the drop, if it carries a path."""
    paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
    if not paths:
        return None
    event.setDropAction(Qt.DropAction.CopyAction)  # a move would delete the source
    event.accept()
    return paths[0]
