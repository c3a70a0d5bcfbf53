"""What a bundle takes in beyond what the game imports, and what it leaves out to stay small."""

import re
import sys
from importlib.util import find_spec
from pathlib import Path

from PyInstaller.depend.bindepend import get_imports

Entry = tuple[str, str, str]
"""PyInstaller's: the path in the bundle, the source, and the kind."""

LEFT_OUT_MODULES = [
    # Of the standard library: other screens, the network, and Python's own tools.
    *("tkinter", "_tkinter", "turtle", "turtledemo", "idlelib", "antigravity", "this"),
    *("curses", "_curses", "_curses_panel", "readline", "dbm", "_dbm", "_gdbm"),
    *("ssl", "_ssl", "_hashlib", "crypt", "_crypt", "nis", "_uuid", "msilib", "_msi"),
    *("asynchat", "asyncore", "cgi", "cgitb", "ftplib", "imaplib", "mailbox", "nntplib"),
    *("poplib", "smtpd", "smtplib", "socketserver", "telnetlib", "wsgiref", "xmlrpc"),
    *("http.server", "http.cookiejar", "_pydecimal"),
    *("ensurepip", "venv", "distutils", "lib2to3", "pydoc_data", "test"),
    # Named by libraries, for work that the game never asks of them.
    *("setuptools", "pkg_resources", "PIL", "pygments"),
    *("numpy.f2py", "numpy.fft", "numpy.testing", "PySide6.QtNetwork"),
    *([] if sys.platform == "linux" else ["PySide6.QtDBus"]),
]
QT_PLUGINS = re.compile(
    r"platforms/(lib)?q(windows|cocoa|xcb|wayland.*|offscreen)\."  # `pictures` needs offscreen
    r"|imageformats/(lib)?q(gif|jpeg|svg|webp)"
    r"|platforminputcontexts/lib(compose|ibus)"
    r"|platformthemes/|wayland-decoration-client/|wayland-shell-integration/libxdg"
)
UNUSED = re.compile(
    r"opengl32sw|/translations/|\.dist-info/(direct_url\.json|RECORD)"
    r"|^(ucrtbase|api-ms-win-)"  # part of Windows 10, which Qt needs anyway
)
# Every Linux desktop has the rest of what Qt needs, in versions that suit its drivers and fonts.
RARE_ON_DESKTOPS = re.compile(r"libxcb-|libxkbcommon")
QT_LIBRARY = re.compile(r"(lib)?Qt6")


def standard_modules() -> list[str]:
    """A pupil's strategy may import any of them."""
    names = sys.stdlib_module_names - set(LEFT_OUT_MODULES)
    return sorted(name for name in names if not name.startswith("_") and find_spec(name))


def trimmed(binaries: list[Entry], datas: list[Entry]) -> tuple[list[Entry], list[Entry]]:
    wanted = [entry for entry in binaries if _is_wanted(entry)]
    for_python = _needed_by([entry for entry in wanted if _is_of_python(entry)], wanted)
    for_qt = _needed_by([entry for entry in wanted if _is_a_start(entry)], wanted)

    def is_kept(entry: Entry) -> bool:
        name = Path(entry[0]).name
        if QT_LIBRARY.match(name):
            return name in for_qt
        if sys.platform == "linux" and entry[2] == "BINARY" and is_from_the_system(entry):
            is_rare = RARE_ON_DESKTOPS.match(name) and name in for_qt
            return bool(is_rare) or name in for_python or name.startswith("libpython")
        return True

    kept = list(filter(is_kept, wanted))
    gone = {Path(entry[0]).name for entry in binaries} - {Path(entry[0]).name for entry in kept}
    # The data holds links to the libraries.
    return kept, [entry for entry in datas if _is_wanted(entry) and Path(entry[0]).name not in gone]


def is_from_the_system(entry: Entry) -> bool:
    """Rather than from a package that pip installed."""
    return not Path(entry[1]).is_relative_to(sys.prefix)


def _is_wanted(entry: Entry) -> bool:
    path = Path(entry[0]).as_posix()
    _, is_a_plugin, plugin = path.partition("/plugins/")
    return bool(QT_PLUGINS.match(plugin)) if is_a_plugin else not UNUSED.search(path)


def _is_of_python(entry: Entry) -> bool:
    return entry[2] == "EXTENSION" and is_from_the_system(entry)


def _is_a_start(entry: Entry) -> bool:
    """Loaded by name, and not because something else links to it."""
    return entry[2] == "EXTENSION" or "plugins" in Path(entry[0]).parts


def _needed_by(starts: list[Entry], binaries: list[Entry]) -> set[str]:
    sources = {Path(path).name: source for path, source, _ in binaries}
    needed: set[str] = set()
    waiting = [source for _, source, _ in starts]
    while waiting:
        names = {Path(name).name for name, _ in get_imports(waiting.pop())} - needed
        needed |= names
        waiting += [sources[name] for name in names if name in sources]
    return needed
