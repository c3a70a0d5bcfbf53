"""A folder or a file dragged onto a window, always as a copy: a move would delete the source."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QDropEvent


def take_path(event: QDropEvent) -> Path | None:
    """Accepts the drag or the drop, if it carries a path."""
    paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
    if not paths:
        return None
    event.setDropAction(Qt.DropAction.CopyAction)
    event.accept()
    return paths[0]
