"""Puts the site together.

Every file but the page has a fingerprint in its name or its folder's. So a browser can keep each
for ever, and never mixes the files of two builds.
"""

import json
import shutil
import tempfile
from base64 import b64encode
from hashlib import sha256
from importlib.metadata import PathDistribution
from pathlib import Path
from typing import Any

from jinja2 import Template

from twentyone.app.screen.sounds import Sound
from twentyone.app.system.licences import describe
from twentyone.rules.cards import PACK
from web.building.art import ICON_SIZES, draw_art
from web.building.openings import write_openings
from web.building.python import PYODIDE, pack_python
from web.building.tools import (
    NODE_MODULES,
    ROOT,
    WEB,
    files_in,
    fingerprint,
    install_node_packages,
    run,
)

OLDEST = "chrome112,firefox121,safari16.4"
"""The code and the styles are rewritten for these browsers, where they need it."""
PYODIDE_LICENCE = (
    "Pyodide {version}, unchanged, under the Mozilla Public License 2.0. Its source and that"
    " licence are at https://github.com/pyodide/pyodide. It holds Python, under the Python"
    " Software Foundation License: https://docs.python.org/3/license.html"
)


def build(target: Path) -> None:
    """The old site stays as it is until the new one is whole."""
    install_node_packages()
    with tempfile.TemporaryDirectory() as scratch:
        site, work = Path(scratch, "site"), Path(scratch, "work")
        (site / "python").mkdir(parents=True)
        shutil.copy(PYODIDE / "pyodide.asm.wasm", site / "python")
        pack_python(site, work)
        draw_art(site / "art")
        write_openings(site / "openings")
        _bundle("page/main.ts", "page/style.css", "--splitting", f"--outdir={site / 'code'}")
        _bundle("workers/worker.ts", "--external:node:*", f"--outdir={site / 'worker'}")
        names = {path.stem: _name_by_content(path) for path in sorted(site.iterdir())}
        _write_page(site, names)
        _write_manifest(site, names["art"])
        _write_licences(site, work)
        _write_service_worker(site, names)
        if (target / "offline.js").exists():  # any other folder is refused, and not emptied
            shutil.rmtree(target)
        shutil.copytree(site, target)


def _bundle(*arguments: str) -> None:
    options = ["--bundle", "--minify", "--format=esm", f"--target={OLDEST}", "--log-level=error"]
    run("npm", "exec", "--no", "--", "esbuild", *options, *arguments)


def _name_by_content(path: Path) -> str:
    renamed = path.rename(path.with_stem(f"{path.stem}-{fingerprint(path)}"))
    return renamed.name + ("/" if renamed.is_dir() else "")


def _write_page(site: Path, names: dict[str, str]) -> None:
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    at_start = [site / names[name] for name in ("python", "stdlib", "game")]
    facts: dict[str, Any] = {
        **names,
        "worker": names["worker"] + "worker.js",
        "pyodideLock": json.dumps(lock),
        "bytes": sum(file.stat().st_size for path in at_start for file in files_in(path)),
        "cards": [card.code for card in PACK],
        "sounds": list(Sound),
        "openingCount": len(files_in(site / names["openings"])),
    }
    page = Template((WEB / "page/index.html").read_text("utf-8"), autoescape=True)
    check = (WEB / "page/check.js").read_text("utf-8")
    check_hash = b64encode(sha256(check.encode()).digest()).decode()  # which lets it run
    text = page.render(site=facts, code=names["code"], check=check, check_hash=check_hash)
    (site / "index.html").write_text(text, "utf-8")


def _write_manifest(site: Path, art: str) -> None:
    """What a browser needs to put the game on a home screen."""
    manifest = {
        "name": "Game of 21",
        "start_url": "./",
        "display": "standalone",
        "background_color": "#131b1a",
        "icons": [{"src": f"{art}icon-{n}.png", "sizes": f"{n}x{n}"} for n in ICON_SIZES],
    }
    (site / "manifest.json").write_text(json.dumps(manifest), "utf-8")


def _write_licences(site: Path, work: Path) -> None:
    needs = json.loads((WEB / "package.json").read_bytes())["dependencies"]
    texts = [(ROOT / "LICENSE").read_text("utf-8")]
    texts.append(PYODIDE_LICENCE.format(version=needs.pop("pyodide")))
    for folder in sorted(work.glob("wheels/*.dist-info")):
        library = describe(PathDistribution(folder))
        texts.append(f"{library.name} {library.version}\n\n{library.text}")
    for name, version in needs.items():
        licence = next((NODE_MODULES / name).glob("LICENSE*")).read_text("utf-8")
        texts.append(f"{name} {version}\n\n{licence}")
    (site / "licences.txt").write_text(f"\n\n{'-' * 72}\n\n".join(texts), "utf-8-sig")


def _write_service_worker(site: Path, names: dict[str, str]) -> None:
    when_wanted = (names["numpy"], names["art"] + "four-")
    not_kept = (*when_wanted, names["openings"], "index.html", "manifest.json", "licences.txt")
    paths = [file.relative_to(site).as_posix() for file in files_in(site)]
    files = [path for path in paths if not path.startswith(not_kept)]
    facts = json.dumps({"id": fingerprint(site), "files": files, "numpy": names["numpy"]})
    draft = site / "offline.js"
    _bundle("workers/offline.ts", "--format=iife", f"--outfile={draft}")
    draft.write_text(f"const BUILD = {facts};\n{draft.read_text('utf-8')}", "utf-8")
