"""The licences of all that is in a bundle, for Help > About and for LICENCES.txt."""

import json
import platform
import re
import subprocess
import sys
import sysconfig
import tomllib
from importlib import metadata
from pathlib import Path

from contents import Entry, is_from_the_system
from names import BUILD, HERE
from PySide6.QtCore import qVersion

from twentyone.app.system.licences import BUNDLED, Component, components, describe

TEXTS = HERE / "licences"
KNOWN = tomllib.loads((TEXTS / "known.toml").read_text("utf-8"))
PYTHON_S_OWN = re.compile(r"(?i)(lib)?python")


def write_notices(modules: list[Entry], binaries: list[Entry]) -> Path:
    """Gives the list that the game reads."""
    game, *libraries = _packages(modules + binaries)
    others = {*libraries, _python(), _qt(), describe(metadata.distribution("pyinstaller"))}
    for entry in binaries:
        path, source, kind = entry
        if kind == "BINARY" and is_from_the_system(entry) and not PYTHON_S_OWN.match(path):
            others.add(_from_debian(source) or _known(path))
    listed = [game, *sorted(others, key=lambda each: each.name.lower())]
    pages = [
        f"{'=' * 79}\n{c.name} {c.version}\nLicence: {c.licence}\n\n{c.text}\n" for c in listed
    ]
    (BUILD / "LICENCES.txt").write_text("\n".join(pages), "utf-8")
    (BUILD / BUNDLED.name).write_text(json.dumps(listed), "utf-8")
    return BUILD / BUNDLED.name


def _packages(entries: list[Entry]) -> list[Component]:
    """Those of the game's dependencies that went in. It stops at any other package."""
    owners = metadata.packages_distributions()
    tops = {re.split(r"[./\\]", path)[0] for path, _, _ in entries}
    bundled = {name for top in tops for name in owners.get(top, [])} - {"game-of-21"}
    game, *libraries = components()
    if strangers := bundled - {library.name for library in libraries}:
        sys.exit(f"No licence is listed for {strangers}. Leave it out in contents.py.")
    # Qt's own packages carry no text.
    return [
        game,
        *(
            each if each.text else each._replace(text=_qt().text)
            for each in libraries
            if each.name in bundled
        ),
    ]


def _python() -> Component:
    folders = [Path(sys.base_prefix), Path(sysconfig.get_path("stdlib"))]
    file = next(file for folder in folders for file in folder.glob("LICENSE*.txt"))
    text = f"{KNOWN['python']}\n{file.read_text('utf-8')}"
    return Component("Python", platform.python_version(), "PSF-2.0", text)


def _qt() -> Component:
    lesser, general = ((TEXTS / name).read_text() for name in ("LGPL-3.0.txt", "GPL-3.0.txt"))
    return Component("Qt", qVersion() or "", "LGPL-3.0", "\n".join([KNOWN["qt"], lesser, general]))


def _from_debian(source: str) -> Component | None:
    if sys.platform != "linux":
        return None
    # dpkg may know /usr/lib as /lib.
    pattern = "*" + str(Path(source).resolve()).removeprefix("/usr")
    owner = subprocess.run(["dpkg-query", "--search", pattern], capture_output=True, text=True)
    if owner.returncode:
        return None
    package = owner.stdout.partition(": ")[0]
    fields = "--showformat=${source:Package} ${source:Upstream-Version}"
    name, version = subprocess.check_output(
        ["dpkg-query", "-W", fields, package], text=True
    ).split()
    text = Path("/usr/share/doc", package.partition(":")[0], "copyright").read_text("utf-8")
    return Component(name, version, "See its text", text)


def _known(file: str) -> Component:
    for library in KNOWN["library"]:
        if re.match(library["files"], file, re.IGNORECASE):
            return Component(library["name"], "", library["licence"], library["notice"])
    sys.exit(f"No licence is known for {file}. Add it to licences/known.toml.")
