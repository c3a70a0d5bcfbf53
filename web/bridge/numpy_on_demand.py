"""Downloads NumPy when it is first imported. Only Blackjack's odds need its two megabytes."""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder


class NumpyFinder:
    """Python asks it last, for a module that nobody else has found."""

    @staticmethod
    def find_spec(name: str, *_: object) -> ModuleSpec | None:
        # `js` is Pyodide's way to the worker, whose fetchNumpy is in workers/python.ts.
        folder = name == "numpy" and import_module("js").fetchNumpy()
        return PathFinder.find_spec(name, [folder]) if folder else None


sys.meta_path.append(NumpyFinder)
