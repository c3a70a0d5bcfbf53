"""The manual and the examples that come with the game."""

import shutil
from pathlib import Path

_PACKAGE = Path(__file__).parents[2]
# A wheel or a bundle has copies inside the package. A checkout has the originals, beside src/.
ROOT = _PACKAGE / "shipped" if (_PACKAGE / "shipped").is_dir() else _PACKAGE.parents[1]
MANUAL = ROOT / "docs" / "README.md"
EXAMPLES = ROOT / "examples"


def copy_examples(folder: Path) -> str:
    """Copies the examples, but never over a file. Gives a sentence, or raises OSError."""
    were_some_there = False
    for source in EXAMPLES.rglob("*"):
        target = folder / source.relative_to(EXAMPLES)
        if target.is_file():
            were_some_there = True
        elif source.is_file() and source.parent.name != "__pycache__":
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, target)
    if were_some_there:
        return f"The examples are in {folder}. Files that were there already were not changed."
    return f"The examples are in {folder}."
