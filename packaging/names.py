"""What the bundle's parts are called, and where they are made."""

import platform
import sys
import tomllib
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
BUILD, DIST = ROOT / "build", ROOT / "dist"

TITLE = "Game of 21"
VERSION: str = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
PUBLISHER = "The Game of 21 contributors"
GAME = "game-of-21"
"""The program that opens no console."""
COMMAND = "twentyone"
CONTENTS = "game-of-21-files"
"""The folder beside those two, with all that they need."""
EXAMPLES = "game-of-21-examples"
README = f"{GAME}-README.txt"
"""Under our name, since the installer may be given a folder that has a README of its own."""
FOLDER = DIST / GAME

SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)


def download(ending: str) -> Path:
    return DIST / f"{GAME}-{VERSION}-{SYSTEM}-{platform.machine().lower()}{ending}"
