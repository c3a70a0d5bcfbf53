"""Saves all that the browser keeps for a player as one zip, and brings it back.

The zip holds the same files as the desktop game's home folder.
"""

import tempfile
import zipfile
import zlib
from base64 import b64decode, b64encode
from datetime import date
from io import BytesIO
from pathlib import Path

from twentyone.app.history.database import Database
from twentyone.app.history.entries import Unavailable
from twentyone.app.system.storage import data_folder
from web.bridge import desk, words
from web.bridge.dialogs import open_dialog
from web.bridge.html import button, tag
from web.bridge.messages import Handlers
from web.bridge.page import Page

HISTORY = "history.sqlite"
FILES = ("settings.toml", HISTORY, *desk.FILES.values())
MOST_BYTES = 200_000_000


class Backup:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._chosen: dict[str, bytes] = {}
        self.handlers: Handlers = {
            "export": self._export,
            "import": lambda _: page.send_on("choose_file", MOST_BYTES // 4),
            "file_chosen": self._ask,
            "restore": self._restore,
        }

    def _export(self, _: str) -> None:
        packed = BytesIO()
        with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
            for path in (data_folder() / name for name in FILES):
                if path.exists():
                    archive.writestr(path.name, path.read_bytes())
        name = f"game-of-21-{date.today()}.zip"
        self._page.send_on("save", name, b64encode(packed.getvalue()).decode())

    def _ask(self, data: str) -> None:
        try:
            self._chosen = _unpack(b64decode(data))
        except (ValueError, Unavailable) as why:
            self._page.tell(words.NOT_A_BACKUP.format(why=why))
            return
        answers = button(words.CANCEL, "close"), button(words.RESTORE, "restore")
        question = tag("p", words.RESTORE_QUESTION), tag("div.row", answers)
        open_dialog(self._page, words.LOAD, question)

    def _restore(self, _: str) -> None:
        """What the file doesn't hold, such as code, stays as it is here."""
        for name, data in self._chosen.items():
            (data_folder() / name).write_bytes(data)
        self._page.reply.timers["reload"] = 0  # that press comes after these files are stored


def _unpack(data: bytes) -> dict[str, bytes]:
    """Someone may have zipped the folder itself, so the files can lie at any depth."""
    try:
        with zipfile.ZipFile(BytesIO(data)) as archive:
            found = {Path(entry.filename).name: entry for entry in archive.infolist()}
            ours = {name: entry for name, entry in found.items() if name in FILES}
            if sum(entry.file_size for entry in ours.values()) > MOST_BYTES:
                raise ValueError(words.TOO_LARGE)
            files = {name: archive.read(entry) for name, entry in ours.items()}
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError):
        files = {}
    if not files:
        raise ValueError(words.NOT_OUR_ZIP)
    if HISTORY in files:
        _check_history(files[HISTORY])
    return files


def _check_history(data: bytes) -> None:
    def damaged(_: str) -> None:
        raise ValueError(words.DAMAGED_HISTORY)

    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, HISTORY)
        path.write_bytes(data)
        found = Database(path, damaged).read(
            lambda db: db.execute("PRAGMA quick_check").fetchone()[0]
        )
        if found not in ("ok", None):
            damaged(found)
