"""Runs someone's Python file, and finds the strategy in it."""

import inspect
import io
import linecache
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from importlib.machinery import (
    EXTENSION_SUFFIXES,
    ExtensionFileLoader,
    FileFinder,
    PathFinder,
    SourceFileLoader,
)
from pathlib import Path
from types import ModuleType
from typing import Any, TextIO

from twentyone.classroom.files import read_code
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
from twentyone.simulation.hints import hint_for_arguments, hint_for_error

USUAL_NAME = "strategy"
HOW_TO_START = "Write a function that starts with: def {}(view)."
RENAME = "Rename the one that chooses the move: def {}(view)."
OUT_OF_THE_CLASS = "Move it out of the class, to start the line: def {}(view)."
RUNS_ON_LOADING = 'Move input(), exit() and a game of your own under if __name__ == "__main__".'

Runner = Callable[[str, str, dict[str, Any]], None]
"""Runs some code, given the name of its file and the dictionary for its global names."""


def run_whole(source: str, file: str, names: dict[str, Any]) -> None:
    exec(compile(source, file, "exec", dont_inherit=True), names)


class CodeFile:
    """Someone's Python file. Run it, and call its functions, inside `with file.imports():`."""

    def __init__(self, path: Path, source: str, runner: Runner = run_whole) -> None:
        self._path, self._runner = path, runner
        self.sources = {str(path): source}
        """Its code, and that of each helper that it has imported, by file."""
        self._modules: dict[str, ModuleType] = {}
        # `python -m` puts the current folder first on the path, where it could hide a neighbour.
        here = [entry for entry in sys.path if Path(entry).resolve() == Path.cwd()]
        self._installed = [entry for entry in sys.path if entry not in here]
        self._folder = str(path.resolve().parent)
        self._search = [*self._installed, self._folder, *here]

    @contextmanager
    def imports(self) -> Iterator[None]:
        """Inside this, `import helper` finds this file's neighbour, and nobody else's."""
        usual_path, before = sys.path, set(sys.modules)
        sys.path = self._search
        sys.modules.update(self._modules)
        sys.path_importer_cache[self._folder] = FileFinder(
            self._folder,
            (ExtensionFileLoader, EXTENSION_SUFFIXES),
            (partial(_HelperLoader, self), [".py"]),  # type: ignore[arg-type]
        )
        try:
            yield
        finally:
            self._search, sys.path = sys.path, usual_path
            sys.path_importer_cache.pop(self._folder, None)
            for name in sys.modules.keys() - before:
                if name in self._modules or not self._is_installed(name.partition(".")[0]):
                    self._modules[name] = sys.modules.pop(name)

    def is_helper(self, value: object) -> bool:
        return isinstance(value, ModuleType) and vars(value).get("__file__") in self.sources

    def _is_installed(self, package: str) -> bool:
        known = package in sys.stdlib_module_names or package == "twentyone"
        return known or PathFinder.find_spec(package, self._installed) is not None

    def strategy(self, function: str | None = None) -> Checked:
        """The function of that name, else `strategy`, else the only one that takes one argument."""
        names = vars(self.run())
        if callable(named := names.get(function or USUAL_NAME)):
            return Checked(named)
        own = [name for name, value in names.items() if self._defines(value)]
        fitting = [name for name in own if _takes_one_argument(names[name])]
        if not function and len(fitting) == 1:
            return Checked(names[fitting[0]])
        wanted, found = function or USUAL_NAME, shortened(", ".join(own)) or "none"
        cause = f"There is no function {wanted!r}. It has: {found}."
        if any(isinstance(each, type) and wanted in vars(each) for each in names.values()):
            hint = OUT_OF_THE_CLASS.format(wanted)
        elif len(own) == 1 and not fitting:
            hint = hint_for_arguments(names[own[0]])
        else:
            hint = (RENAME if fitting else HOW_TO_START).format(wanted)
        raise StrategyError(Fault(cause, hint, Place(str(self._path))))

    def _defines(self, value: object) -> bool:
        place = where_defined(inspect.unwrap(value)) if callable(value) else None
        return place is not None and place.file == str(self._path)

    def run(self) -> ModuleType:
        """Raises StrategyError if the file fails."""
        # Never "__main__", so that a game under `if __name__ == "__main__":` doesn't start.
        module = ModuleType(self._path.stem.strip("_"))
        module.__file__ = str(self._path)
        if not self._is_installed(module.__name__):
            sys.modules.setdefault(module.__name__, module)
        try:
            self.run_in(module, str(self._path))
        except StrategyError:  # a helper can't be read
            raise
        except (Exception, SystemExit) as error:
            raise StrategyError(self._fault(error)) from error
        return module

    def run_in(self, module: ModuleType, file: str) -> None:
        if file not in self.sources:
            self.sources[file] = read_code(Path(file))
        source = self.sources[file]
        # Python would read the file again, as UTF-8, to quote a line.
        linecache.cache[file] = (len(source), None, source.split("\n"), file)
        self._runner(source, file, vars(module))

    def _fault(self, error: BaseException) -> Fault:
        place = last_own_line(traceback.extract_tb(error.__traceback__), str(self._path))
        match error:
            case SyntaxError(filename=str(file), lineno=int(line)) if file in self.sources:
                place = line_of(file, line)
            case EOFError() | SystemExit():
                return Fault(described(error), RUNS_ON_LOADING, place)
        return Fault(described(error), hint_for_error(error), place)


class _HelperLoader(SourceFileLoader):
    """Runs a helper as its main file is run. It leaves no __pycache__ in the folder."""

    def __init__(self, main: CodeFile, name: str, path: str) -> None:
        super().__init__(name, path)
        self._main = main

    def exec_module(self, module: ModuleType) -> None:
        self._main.run_in(module, self.path)


def printout(receive: Callable[[str], object]) -> TextIO:
    """A stream for someone's code to print to. Its text goes to `receive`, and it never closes."""
    return io.TextIOWrapper(_Printout(receive), "utf-8", "replace", write_through=True)


class _Printout(io.BytesIO):
    def __init__(self, receive: Callable[[str], object]) -> None:
        self._receive = receive

    def write(self, data: Any) -> int:
        self._receive(bytes(data).decode(errors="replace"))
        return len(data)

    def close(self) -> None:
        """Does nothing, so that a pupil's code can't close it."""


def _takes_one_argument(function: object) -> bool:
    assert callable(function)
    try:
        signature = inspect.signature(function)
        signature.bind("view")
    except TypeError:
        return False
    return True
