#!/usr/bin/env python3
"""Builds the game for people without Python: python3 packaging/build.py

It builds for the system that it runs on, into dist/, and keeps its tools in build/.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

import installer
from names import BUILD, DIST, EXAMPLES, FOLDER, GAME, HERE, README, ROOT, TITLE, download

VENV = BUILD / f"venv-{sys.platform}"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


def run(doing: str, *command: str | Path) -> None:
    print(doing, flush=True)
    # Whatever the builder's own Python is told to import must not find its way in.
    variables = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
    if sys.platform == "win32":  # where a conda Python keeps SQLite and its other libraries
        variables["PATH"] += os.pathsep + str(Path(sys.base_prefix, "Library/bin"))
    subprocess.run(command, check=True, cwd=ROOT, env=variables)


def install_system_packages() -> None:
    """PyInstaller takes some of Qt's libraries from the system, and reads them with binutils."""
    if not shutil.which("apt-get"):
        sys.exit("Build on Debian or Ubuntu: the libraries' licences are read from their packages.")
    packages = ["binutils", *(HERE / "linux/debian-packages.txt").read_text().split()]
    query = ["dpkg-query", "--show", "--showformat=${Status}\n", *packages]
    found = subprocess.run(query, capture_output=True, text=True)
    if found.returncode or set(found.stdout.splitlines()) != {"install ok installed"}:
        apt = ["sudo", "apt-get"] if Path("/proc/self").stat().st_uid else ["apt-get"]
        run("Installing system packages ...", *apt, "update", "-qq")
        run("", *apt, "install", "-y", "-qq", "--no-install-recommends", *packages)


def install_tools() -> None:
    run("Making a clean Python ...", sys.executable, "-m", "venv", "--clear", VENV)
    pip = [str(PYTHON), "-m", "pip", "--disable-pip-version-check"]
    run("Installing the game and PyInstaller ...", *pip, "install", "--quiet", ".[bundle]")


def freeze() -> None:
    options = ["--noconfirm", "--clean", "--log-level=WARN", f"--distpath={DIST}"]
    work = f"--workpath={BUILD / f'work-{sys.platform}'}"
    run("Bundling ...", PYTHON, "-m", "PyInstaller", *options, work, HERE / "game.spec")
    shutil.copy(BUILD / "LICENCES.txt", FOLDER)
    shutil.copy(HERE / "README.txt", FOLDER / README)
    leftovers = shutil.ignore_patterns("__pycache__")
    shutil.copytree(ROOT / "examples", FOLDER / EXAMPLES, ignore=leftovers)


def pack_for_linux() -> list[Path]:
    shutil.copy(BUILD / "icon.png", FOLDER / f"{GAME}.png")
    shutil.copy(HERE / f"linux/{GAME}.desktop", FOLDER)
    shutil.copy(HERE / "linux/add-to-menu.sh", FOLDER)
    archive = download(".tar.gz")
    with tarfile.open(archive, "w:gz") as tar:
        tar.add(FOLDER, GAME, filter=without_owner)
    return [archive]


def without_owner(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    entry.uid = entry.gid = 0
    entry.uname = entry.gname = ""
    return entry


def pack_for_windows() -> list[Path]:
    archive = download(".zip")
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED, compresslevel=9) as packed:
        for file in sorted(FOLDER.rglob("*")):
            packed.write(file, file.relative_to(DIST))
    return [archive]


def pack_for_macos() -> list[Path]:
    """Untried."""
    archive, app = download(".zip"), DIST / f"{TITLE}.app"
    # Unlike Python's zip, ditto keeps the links inside Qt's frameworks.
    run("Packing ...", "ditto", "-c", "-k", "--keepParent", app, archive)
    return [archive]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--no-installer", action="store_true", help="on Windows, only the .zip")
    with_installer = not parser.parse_args().no_installer and sys.platform == "win32"
    if sys.platform == "linux":
        install_system_packages()
    if with_installer:
        installer.find_nsis()  # before the long part
    install_tools()
    freeze()
    pack = {"win32": pack_for_windows, "darwin": pack_for_macos}.get(sys.platform, pack_for_linux)
    for file in pack() + ([installer.build()] if with_installer else []):
        print(f"Built {file} ({file.stat().st_size / 1e6:.1f} MB)")


if __name__ == "__main__":
    try:
        main()
    except (subprocess.CalledProcessError, OSError) as error:
        sys.exit(f"The build failed: {error}")
    except KeyboardInterrupt:
        sys.exit("Stopped.")
