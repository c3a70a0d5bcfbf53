"""The game's version, and the licences of the game and of all that it is built on."""

import json
import re
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

DISTRIBUTION = "game-of-21"
BUNDLED = Path(__file__).with_name("licences.json")
"""Only in a bundle, which also holds Python and system libraries. Its build writes the list."""


class Component(NamedTuple):
    name: str
    version: str
    licence: str
    """A short name, such as MIT."""
    text: str


def game_version() -> str:
    return metadata.version(DISTRIBUTION)


def components() -> list[Component]:
    """The game first, and then the others by name."""
    if BUNDLED.exists():
        return [Component(*fields) for fields in json.loads(BUNDLED.read_bytes())]
    game, *libraries = _with_requirements(DISTRIBUTION, set())
    libraries.sort(key=lambda library: library.name.lower())
    return [describe(game)._replace(name="Game of 21"), *map(describe, libraries)]


def describe(package: metadata.Distribution) -> Component:
    files = [
        file
        for file in package.files or []
        if file.parts[0].endswith(".dist-info") and re.search("(?i)licen[cs]e|copying", str(file))
    ]
    files.sort(key=lambda file: len(file.parts))  # its own, before those of what it has taken in
    texts = [file.read_binary().decode(errors="replace").replace("\r\n", "\n") for file in files]
    return Component(package.name, package.version, _licence_name(package), "\n\n".join(texts))


def _licence_name(package: metadata.Distribution) -> str:
    """Packages state it in one of three ways, and some put the whole text in the last."""
    fields = package.metadata
    names = [
        *fields.get_all("License-Expression", []),
        *(line for line in fields.get_all("Classifier", []) if line.startswith("License ::")),
        *fields.get_all("License", []),
        "See its text",
    ]
    return str(names[0]).partition("\n")[0].rpartition(" :: ")[2].removesuffix(" License")


def _with_requirements(name: str, seen: set[str]) -> Iterator[metadata.Distribution]:
    try:
        package = metadata.distribution(name)
    except metadata.PackageNotFoundError:  # only another system needs it
        return
    if package.name not in seen:
        seen.add(package.name)
        yield package
        for requirement in package.requires or []:
            if "extra ==" not in requirement:
                yield from _with_requirements(re.split(r"[^\w.-]", requirement)[0], seen)
