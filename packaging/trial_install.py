"""Puts a download in place as its user would, and takes it away again."""

import os
import subprocess
import sys
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from names import COMMAND, GAME, TITLE, VERSION
from trial_player import expect, wait_for

LISTING = rf"Software\Microsoft\Windows\CurrentVersion\Uninstall\{GAME}"
WITH_A_WINDOW, WITH_A_CONSOLE = 2, 3


@contextmanager
def installed(download: Path, scratch: Path) -> Iterator[Path]:
    """Gives the folder of the two programs."""
    if download.is_dir():
        yield download
    elif download.suffix == ".exe":
        yield from _by_the_installer(download)
    elif sys.platform == "darwin":
        subprocess.check_call(["ditto", "-x", "-k", download, scratch])
        yield scratch / f"{TITLE}.app/Contents/MacOS"
    elif download.suffix == ".zip":
        with zipfile.ZipFile(download) as archive:
            archive.extractall(scratch)
        yield scratch / GAME
    else:
        subprocess.check_call(["tar", "-xf", download, "-C", scratch])
        yield from _in_the_menu(scratch / GAME, scratch)


def _in_the_menu(folder: Path, home: Path) -> Iterator[Path]:
    variables = {"HOME": str(home), "PATH": os.defpath}
    entry = home / f".local/share/applications/{GAME}.desktop"
    subprocess.check_output([folder / "add-to-menu.sh"], env=variables)
    expect(f'Exec="{folder / GAME}"', entry.read_text())
    assert Path(entry.read_text().partition("Icon=")[2].splitlines()[0]).is_file()
    yield home / ".local/bin"
    subprocess.check_output([folder / "add-to-menu.sh", "--remove"], env=variables)
    assert not entry.exists()


def _by_the_installer(setup: Path) -> Iterator[Path]:
    folder = Path(os.environ["LOCALAPPDATA"], "Programs", TITLE)
    data = Path(os.environ["LOCALAPPDATA"], GAME)
    shortcut = Path(os.environ["APPDATA"], f"Microsoft/Windows/Start Menu/Programs/{TITLE}.lnk")
    if listing() or listing("HKLM"):
        sys.exit(f"{TITLE} is installed here, and the trial would remove it. Uninstall it first.")
    subprocess.check_call([setup, "/S"])
    assert shortcut.exists()
    expect(VERSION, listing())
    assert _subsystem(folder / f"{GAME}.exe") == WITH_A_WINDOW
    assert _subsystem(folder / f"{COMMAND}.exe") == WITH_A_CONSOLE
    print(f"Installed in {folder}, with a Start menu entry.")
    try:
        yield folder
        if not data.exists():  # a real player's is left alone
            play = [str(folder / f"{COMMAND}.exe"), "--plain", "--table", "blackjack"]
            subprocess.run(play, input=b"10\ns\nn\ns\n", capture_output=True, check=True)
        kept = {file: file.read_bytes() for file in data.rglob("*") if file.is_file()}
    finally:
        subprocess.check_call([folder / "uninstall.exe", "/S"])
    wait_for("the uninstaller", lambda: not (folder.exists() or shortcut.exists() or listing()))
    assert kept
    assert all(file.read_bytes() == before for file, before in kept.items())
    print(f"Uninstalled, and the player's {len(kept)} files are untouched.")


def listing(hive: str = "HKCU") -> str:
    """What Windows' list of installed programs says of the game. HKLM is everyone's list."""
    found = subprocess.run(["reg", "query", rf"{hive}\{LISTING}"], capture_output=True)
    return "" if found.returncode else found.stdout.decode(errors="replace")


def _subsystem(program: Path) -> int:
    """The field of a Windows program's header that decides whether it gets a console."""
    data = program.read_bytes()
    return data[int.from_bytes(data[0x3C:0x40], "little") + 0x5C]
