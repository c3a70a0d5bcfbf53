"""Runs someone's Python file, so that its imports find its own neighbours and nobody else's."""

import inspect
import linecache
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.machinery import (
    EXTENSION_SUFFIXES,
    ExtensionFileLoader,
    FileFinder,
    PathFinder,
    SourceFileLoader,
)
from importlib.util import module_from_spec, spec_from_loader
from pathlib import Path
from types import CodeType, ModuleType

from twentyone.app.system import storage
from twentyone.simulation.asking import Checked, where_defined
from twentyone.simulation.faults import (
    Fault,
    Place,
    StrategyError,
    described,
    last_own_line,
    line_of,
    shortened,
)
from twentyone.simulation.hints import hint_for_error

USUAL_NAME = "strategy"
HOW_TO_START = "Write a function that starts with: def {}(view)."
RENAME = "Rename the one that chooses the move: def {}(view)."
OUT_OF_THE_CLASS = "Move it out of the class, to start the line: def {}(view)."
SAVE_AGAIN = "Save the code as plain text, in UTF-8."
RUNS_ON_LOADING = 'Move input(), exit() and a game of your own under if __name__ == "__main__".'


class StrategyFile:
    """A file's strategy. Load it and call it inside `with file.imports():`."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._modules: dict[str, ModuleType] = {}
        # `python -m` puts the current folder first on the path, where it could hide a neighbour.
        here = [entry for entry in sys.path if Path(entry).resolve() == Path.cwd()]
        self._installed = [entry for entry in sys.path if entry not in here]
        folder = str(path.resolve().parent)
        self._search = [*self._installed, folder, *here]
        sys.path_importer_cache[folder] = FileFinder(
            folder, (ExtensionFileLoader, EXTENSION_SUFFIXES), (_AnyTextLoader, [".py"])
        )

    @contextmanager
    def imports(self) -> Iterator[None]:
        """Python keeps one module for each name, so this file's `helper` is put away after use."""
        usual_path, before = sys.path, set(sys.modules)
        sys.path = self._search
        sys.modules.update(self._modules)
        try:
            yield
        finally:
            self._search, sys.path = sys.path, usual_path
            for name in sys.modules.keys() - before:
                if name in self._modules or not self._is_installed(name.partition(".")[0]):
                    self._modules[name] = sys.modules.pop(name)

    def _is_installed(self, package: str) -> bool:
        known = package in sys.stdlib_module_names or package == "twentyone"
        return known or PathFinder.find_spec(package, self._installed) is not None

    def load(self, function: str | None = None) -> Checked:
        """The function of that name, else `strategy`, else the only one that takes one argument."""
        names = vars(self._run())
        if callable(named := names.get(function or USUAL_NAME)):
            return Checked(named)
        own = [name for name, value in names.items() if self._defines(value)]
        fitting = [name for name in own if _takes_one_argument(names[name])]
        if not function and len(fitting) == 1:
            return Checked(names[fitting[0]])
        wanted, found = function or USUAL_NAME, shortened(", ".join(own)) or "none"
        cause = f"There is no function {wanted!r}. It has: {found}."
        is_method = any(isinstance(each, type) and wanted in vars(each) for each in names.values())
        hint = OUT_OF_THE_CLASS if is_method else RENAME if fitting else HOW_TO_START
        raise StrategyError(Fault(cause, hint.format(wanted), Place(str(self._path))))

    def _defines(self, value: object) -> bool:
        place = where_defined(inspect.unwrap(value)) if callable(value) else None
        return place is not None and place.file == str(self._path)

    def _run(self) -> ModuleType:
        # Never "__main__", so that a game under `if __name__ == "__main__":` doesn't start.
        name = self._path.stem.strip("_")
        loader = _AnyTextLoader(name, str(self._path))
        spec = spec_from_loader(name, loader)
        assert spec
        module = module_from_spec(spec)
        if not self._is_installed(name):
            sys.modules.setdefault(name, module)
        try:
            loader.exec_module(module)
        except (Exception, SystemExit) as error:
            raise StrategyError(self._fault(error)) from error
        return module

    def _fault(self, error: BaseException) -> Fault:
        place = last_own_line(traceback.extract_tb(error.__traceback__), str(self._path))
        match error:
            case SyntaxError(filename=str(file), lineno=int(line)) if file in linecache.cache:
                place = line_of(file, line)
            case FileNotFoundError() if not place.line:
                return Fault("There is no such file.", place=place)
            case OSError() if not place.line:
                return Fault(f"The file can't be read: {error.strerror}.", place=place)
            case ValueError() if not place.line:
                return Fault(f"The file can't be read: {error}.", SAVE_AGAIN, place)
            case EOFError() | SystemExit():
                return Fault(described(error), RUNS_ON_LOADING, place)
        return Fault(described(error), hint_for_error(error), place)


class _AnyTextLoader(SourceFileLoader):
    """Reads a file however its editor saved it, and leaves no __pycache__ in its folder."""

    def get_code(self, fullname: str) -> CodeType:
        source = read_source(Path(self.path))
        # Python would read the file again, as UTF-8, to quote a line.
        linecache.cache[self.path] = (len(source), None, source.split("\n"), self.path)
        return compile(source, self.path, "exec", dont_inherit=True)


def read_source(path: Path) -> str:
    """Raises OSError, or ValueError if the file holds no text."""
    return storage.as_text(path.read_bytes()).replace("\r\n", "\n").replace("\r", "\n")


def _takes_one_argument(function: object) -> bool:
    assert callable(function)
    try:
        signature = inspect.signature(function)
        signature.bind("view")
    except TypeError:
        return False
    return True
