"""Packs the Python that the browser runs: the standard library, the game, and NumPy.

Compiling takes most of a start. So the build plays a little under Pyodide itself, and the
modules that this used are shipped ready compiled.
"""

import shutil
import zipfile
from pathlib import Path

from web.building.tools import NODE_MODULES, ROOT, WEB, files_in, run, wheels

PYODIDE = NODE_MODULES / "pyodide"
DESKTOP_ONLY = ("window", "terminal", "cli", "pages")
UNUSED_IN_NUMPY = ("tests", "random", "fft", "f2py", "polynomial", "include", "*.a", "*.pyi")
UNUSED_IN_STDLIB = (
    # Networks, other processes, and tools for a terminal.
    *("email", "http", "xml*", "wsgiref", "*server.py", "ftplib.py", "imaplib.py", "poplib.py"),
    *("smtplib.py", "mailbox.py", "multiprocessing", "_pyrepl", "pdb.py", "pydoc.py", "trace.py"),
    *("tarfile.py", "pickletools.py", "plistlib.py", "modulefinder.py", "optparse.py"),
    # The encodings of old computers. Zips need cp437.
    *("cp[0-35-9]*.py", "mac_*.py", "iso8859*.py", "koi8*.py", "euc*.py", "iso2022*.py"),
)


def pack_python(site: Path, work: Path) -> None:
    """Writes stdlib.zip, game.zip and numpy.zip. `work` is an empty folder."""
    shutil.unpack_archive(PYODIDE / "python_stdlib.zip", work / "whole")
    _copy(work / "whole", work / "stdlib", *UNUSED_IN_STDLIB)
    for wheel in wheels():
        shutil.unpack_archive(wheel, work / "wheels", "zip")
    _copy(work / "wheels/numpy", work / "numpy/numpy", *UNUSED_IN_NUMPY)
    _copy(work / "wheels", work / "game", "numpy*", "*.dist-info")
    _copy(WEB / "building/stand_ins", work / "game")
    _copy(ROOT / "src/twentyone", work / "game/twentyone", *DESKTOP_ONLY)
    _copy(WEB / "bridge", work / "game/web/bridge")
    shutil.copy(WEB / "__init__.py", work / "game/web")
    (work / "game/examples").mkdir()
    (work / "game/examples/__init__.py").touch()
    for starter in ROOT.glob("examples/starter*.py"):
        shutil.copy(starter, work / "game/examples")
    run("node", WEB / "building/rehearse.mjs", work)
    for name in ("stdlib", "game", "numpy"):
        _zip(work / name, site / f"{name}.zip")


def _copy(source: Path, target: Path, *leave_out: str) -> None:
    ignore = shutil.ignore_patterns("__pycache__", *leave_out)
    shutil.copytree(source, target, ignore=ignore, dirs_exist_ok=True)


def _zip(folder: Path, target: Path) -> None:
    """The files carry no dates, so that the same files always make the same zip."""
    with zipfile.ZipFile(target, "w") as archive:
        for file in files_in(folder):
            if not (file.suffix == ".py" and file.with_suffix(".pyc").exists()):
                entry = zipfile.ZipInfo(file.relative_to(folder).as_posix())
                archive.writestr(entry, file.read_bytes(), zipfile.ZIP_DEFLATED, compresslevel=9)
