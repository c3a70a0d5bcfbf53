#!/usr/bin/env python3
"""Makes the Windows installer from dist/game-of-21. build.py does this last.

It also runs alone and on Linux, for a folder that was built under Wine.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import names
from names import BUILD, DIST, FOLDER, GAME, HERE, VERSION

NAMES = ("TITLE", "VERSION", "PUBLISHER", "GAME", "COMMAND", "CONTENTS", "EXAMPLES", "README")


def find_nsis() -> str:
    """Installs it if Windows lacks it."""
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    folders = os.pathsep.join([os.environ.get("PATH", ""), str(usual)])
    if not shutil.which("makensis", path=folders) and shutil.which("winget"):
        subprocess.call(["winget", "install", "--exact", "--id", "NSIS.NSIS"])
    return shutil.which("makensis", path=folders) or sys.exit(
        "The installer needs NSIS 3 (makensis). Install it, or give build.py --no-installer."
    )


def build() -> Path:
    if not (FOLDER / f"{GAME}.exe").exists():
        sys.exit(f"There is no Windows bundle in {FOLDER}. Run build.py on Windows first.")
    setup = DIST / f"{GAME}-{VERSION}-windows-setup.exe"
    values = {name: getattr(names, name) for name in NAMES} | {
        "FOLDER": FOLDER,
        "ICON": BUILD / "icon.ico",
        "PICTURE": BUILD / "installer.bmp",
        "UNINSTALL": BUILD / "uninstall.exe",
        "SETUP": setup,
        "KILOBYTES": sum(file.stat().st_size for file in FOLDER.rglob("*")) // 1024,
    }
    defines = [f"-D{name}={value}" for name, value in values.items()]
    print("Making the installer ...", flush=True)
    for script in ("uninstall.nsi", "installer.nsi"):
        subprocess.run([find_nsis(), "-V2", *defines, HERE / "windows" / script], check=True)
    return setup


if __name__ == "__main__":
    print("Built", build())
