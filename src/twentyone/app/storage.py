"""Where the game keeps its files, and how it writes one so that it is never left half written."""

import os
from pathlib import Path

import platformdirs

APP_NAME = "game-of-21"


def settings_folder() -> Path:
    return _chosen_home() or platformdirs.user_config_path(APP_NAME, appauthor=False)


def data_folder() -> Path:
    return _chosen_home() or platformdirs.user_data_path(APP_NAME, appauthor=False)


def _chosen_home() -> Path | None:
    home = os.environ.get("TWENTYONE_HOME")
    return Path(os.path.expanduser(home)) if home else None  # noqa: PTH111 (never raises)


def write_atomically(path: Path, text: str) -> None:
    """Whatever happens meanwhile, `path` holds either all of its old text or all of the new."""
    path = Path(os.path.realpath(path))  # keep a link that someone made to the file
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("w", encoding="utf-8", newline="") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
