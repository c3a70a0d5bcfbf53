"""Runs a pupil's game far enough to get its functions, without playing it or opening its window.

Beginners rarely put their game under `if __name__ == "__main__":`. So the file is run one
statement at a time, and the statements that would play are skipped.
"""

import ast
import builtins
import sys
import time
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from types import FrameType
from typing import Any

from twentyone.classroom.exam import FUNCTIONS
from twentyone.simulation.faults import described, last_own_line

PLAYING_CALLS = {"input", "mainloop", "exit", "quit", *FUNCTIONS}
WINDOW_LIBRARIES = (
    "tkinter", "_tkinter", "turtle", "pygame", "pyglet", "kivy", "wx", "PySide6", "PyQt5", "PyQt6",
    "webbrowser",
)  # fmt: skip
MOST_STEPS = 200_000
Definition = ast.FunctionDef | ast.ClassDef


class StandIn:
    """Takes the place of what a skipped line would have made, such as a label. It does nothing."""

    def __call__(self, *arguments: object, **options: object) -> "StandIn":
        return self

    __getattr__ = __setitem__ = __add__ = __radd__ = __call__

    def __repr__(self) -> str:
        return "<set by the running game>"


class EndlessLoop(BaseException):
    """The code took too many steps. It is no Exception, so `except Exception` lets it through."""


@contextmanager
def counting_steps(file: str) -> Iterator[None]:
    """Inside this, code in the file raises EndlessLoop once it has run MOST_STEPS lines."""
    steps, usual = count(), sys.gettrace()

    def step(frame: FrameType, event: str, value: object) -> Any:
        if next(steps) > MOST_STEPS:
            raise EndlessLoop
        return step

    sys.settrace(lambda frame, *_: step if frame.f_code.co_filename == file else None)
    try:
        yield
    finally:
        sys.settrace(usual)


@contextmanager
def no_window_and_no_pause() -> Iterator[None]:
    """Inside this, a library that opens windows can't be imported, and `time.sleep` is instant."""
    loaded = {name: sys.modules[name] for name in WINDOW_LIBRARIES if name in sys.modules}
    sleep, time.sleep = time.sleep, lambda seconds: None
    sys.modules.update(dict.fromkeys(WINDOW_LIBRARIES))  # type: ignore[arg-type]
    try:
        yield
    finally:
        time.sleep = sleep
        for name in WINDOW_LIBRARIES:
            del sys.modules[name]
        sys.modules.update(loaded)


def run_without_playing(notes: list[str], source: str, file: str, names: dict[str, Any]) -> None:
    """Raises SyntaxError. Any other error is added to `notes`, unless a skip may have caused it."""
    compile(source, file, "exec", dont_inherit=True)  # some errors only show in the whole file
    tree = ast.parse(source, file)
    playing, is_whole = set(playing_statements(tree)), True
    for statement in tree.body:
        try:
            if statement not in playing:
                code = compile(ast.Module([statement], []), file, "exec", dont_inherit=True)
                with counting_steps(file):
                    exec(code, names)
                continue
        except SyntaxError:  # in a helper
            raise
        except (ImportError, EOFError, SystemExit, EndlessLoop):
            pass  # it was playing, or opening its window
        except Exception as error:
            if is_whole:
                line = last_own_line(traceback.extract_tb(error.__traceback__), file).line
                notes.append(f"The program stops at line {line}, with {described(error)}")
        is_whole = False
        for name in _names_set_by(statement) - vars(builtins).keys() - FUNCTIONS.keys():
            names.setdefault(name, StandIn())


def playing_statements(tree: ast.Module) -> list[ast.stmt]:
    """The file's outermost statements that play, by themselves or through its own functions."""
    definitions = [each for each in tree.body if isinstance(each, Definition)]
    calls = set(PLAYING_CALLS)
    while more := {each.name for each in definitions if _plays(each, calls)} - calls:
        calls |= more
    return [each for each in tree.body if each not in definitions and _plays(each, calls)]


def _plays(node: ast.AST, calls: set[str]) -> bool:
    """Whether it makes one of these calls, or has a loop such as `while True:`."""
    match node:
        case ast.Call(ast.Name(name) | ast.Attribute(attr=name)) if name in calls:
            return True
        case ast.While(test) if not isinstance(test, ast.Compare):
            return True
        case ast.Lambda():
            return False
    return any(_plays(part, calls) for part in ast.iter_child_nodes(node))


def _names_set_by(statement: ast.stmt) -> set[str]:
    names = set()
    for node in ast.walk(statement):
        match node:
            case ast.Name(name, ast.Store()):
                names.add(name)
            case ast.alias(name, other_name):
                names.add(other_name or name.partition(".")[0])
    return names
