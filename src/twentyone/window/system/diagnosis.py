"""Finds out why no window opened. Qt's own message always blames the same library."""

import ctypes
import os
import re
import sys
from importlib.util import find_spec
from pathlib import Path

# Debian's package is the library's name with its version, except for these.
ODD_PACKAGES = {"libglib-2.0.so.0": "libglib2.0-0", "libgthread-2.0.so.0": "libglib2.0-0"}


def why_import_failed(error: ImportError) -> str:
    if isinstance(error, ModuleNotFoundError):
        return f"{error.name} is not installed. Run: pip install PySide6-Essentials"
    return _missing_library(str(error)) or f"Qt can't be loaded ({error})."


def why_qt_gave_up(messages: list[str]) -> str:
    platform = os.environ.get("QT_QPA_PLATFORM", "")
    display, wayland = os.environ.get("DISPLAY"), os.environ.get("WAYLAND_DISPLAY")
    if platform and not platform.startswith(("xcb", "wayland")):
        return f"Qt can't start with QT_QPA_PLATFORM={platform}. Unset that variable."
    if sys.platform in ("win32", "darwin"):
        return " ".join(" ".join(messages[:1]).split())
    if not display and not wayland:
        return "there is no display (DISPLAY is not set). Start from a desktop, or use ssh -X."
    if not display or platform.startswith("wayland"):
        plugin, screen = "libqwayland*.so", f"WAYLAND_DISPLAY={wayland or ''}"
    else:
        plugin, screen = "libqxcb.so", f"DISPLAY={display}"
    return _plugin_trouble(plugin) or (
        f"no display answers at {screen}. Correct that variable, or start from a desktop."
    )


def _plugin_trouble(pattern: str) -> str | None:
    spec = find_spec("PySide6")
    folder = Path(spec.origin if spec and spec.origin else "").parent / "Qt/plugins/platforms"
    for plugin in folder.glob(pattern):
        try:
            ctypes.CDLL(str(plugin))
        except OSError as error:
            return _missing_library(str(error)) or f"Qt can't load its display plugin ({error})."
    return None


def _missing_library(error: str) -> str | None:
    found = re.search(r"(lib[\w.+-]+?)\.so\.(\d+)[.\d]*: cannot open shared object", error)
    if not found:
        return None
    name, number = found.groups()
    library = f"{name}.so.{number}"
    package = ODD_PACKAGES.get(library, f"{name.lower()}{'-' * name[-1].isdigit()}{number}")
    return (
        f"the system library {library} is missing. "
        f"Install it (on Debian or Ubuntu: sudo apt install {package})."
    )
