"""Runs npm, pip and Node for the build."""

import hashlib
import shutil
import subprocess
import sys
from pathlib import Path

WEB = Path(__file__).resolve().parent.parent
ROOT = WEB.parent
NODE_MODULES = WEB / "node_modules"
NO_NODE = "The web build needs Node.js 18 or later, with npm. On Debian: sudo apt install npm"

# As in the Pyodide of package.json.
PYTHON_VERSION, PLATFORM = "3.14", "pyemscripten_2026_0_wasm32"


def run(program: str, *arguments: str | Path) -> None:
    if not (found := shutil.which(program)):
        raise OSError(NO_NODE)
    if subprocess.call([found, *arguments], cwd=WEB):
        raise OSError(f"The build has stopped, since {Path(program).name} failed. See above.")


def install_node_packages() -> None:
    """Does nothing if they are there already, so that a second build needs no network."""
    wanted, stamp = (WEB / "package.json").read_bytes(), NODE_MODULES / "made-for.json"
    if not stamp.exists() or stamp.read_bytes() != wanted:
        run("npm", "install", "--ignore-scripts", "--loglevel=error")
        stamp.write_bytes(wanted)


def wheels() -> list[Path]:
    """The libraries of requirements.txt, as built for a browser. They are downloaded once."""
    requirements = WEB / "requirements.txt"
    folder = ROOT / "build" / f"web-wheels-{fingerprint(requirements)}"
    if not folder.exists():
        draft = folder.with_suffix(".part")
        pip = ["-m", "pip", "--disable-pip-version-check", "download", "--quiet", "--no-deps"]
        target = [f"--platform={PLATFORM}", f"--python-version={PYTHON_VERSION}"]
        run(sys.executable, *pip, *target, "--only-binary=:all:", "-r", requirements, "-d", draft)
        draft.rename(folder)
    return sorted(folder.glob("*.whl"))


def files_in(path: Path) -> list[Path]:
    return [path] if path.is_file() else sorted(file for file in path.rglob("*") if file.is_file())


def fingerprint(path: Path) -> str:
    """A few letters that change whenever anything in this file or folder does."""
    digest = hashlib.sha256()
    for file in files_in(path):
        digest.update(file.name.encode() + file.read_bytes())
    return digest.hexdigest()[:10]
