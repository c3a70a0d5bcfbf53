"""Finds the strategy that `simulate --strategy` names: one of ours, or one in someone's file."""

import os
import random
import sys
from collections.abc import Iterator
from contextlib import chdir, contextmanager, redirect_stderr, redirect_stdout
from pathlib import Path

from twentyone.classroom.files import CODE_ENDING, files_in, is_folder, read_code
from twentyone.classroom.finding import Upload, choose, signs_of_work
from twentyone.classroom.loading import CodeFile, printout
from twentyone.classroom.pupils import split_function
from twentyone.classroom.ranking import always_stay, like_the_dealer
from twentyone.odds import chart
from twentyone.rules.view import Rules
from twentyone.simulation.asking import Strategy


class NamedStrategy:
    """`chart`, `dealer`, `stay`, a file, a folder or `file.py:function`. Raises ValueError."""

    def __init__(self, name: str, rules: Rules, seed: int | None = None) -> None:
        self._file: CodeFile | None = None
        self._folder, self._chance = Path.cwd(), random.Random(seed).getstate()
        self._output = printout(sys.stderr.write)
        self.strategy: Strategy
        match name.lower():
            case "chart":
                self.strategy = chart(rules).move
            case "dealer":
                self.strategy = like_the_dealer
            case "stay":
                self.strategy = always_stay
            case _:
                self.strategy = self._load(name)

    def _load(self, name: str) -> Strategy:
        path, function = split_function(name)
        if not (function or CODE_ENDING.search(name) or os.path.lexists(name)):
            raise ValueError(
                f"{name!r} is no strategy. Use chart, dealer, stay or file.py:function."
            )
        path = _main_file(path, function) if is_folder(path) else path
        self._file = CodeFile(path, read_code(path))
        with self.in_use():
            return self._file.strategy(function)

    @contextmanager
    def in_use(self) -> Iterator[None]:
        """Play inside this. The strategy keeps its own helpers, folder and random numbers.

        What it prints goes to standard error, where it can't spoil the report.
        """
        if not self._file:
            yield
            return
        random.setstate(self._chance)
        with (
            self._file.imports(),
            chdir(self._folder),
            redirect_stdout(self._output),
            redirect_stderr(self._output),
        ):
            yield
            self._folder, self._chance = Path.cwd(), random.getstate()


def _main_file(folder: Path, function: str | None) -> Path:
    files = files_in(folder, scratch=None, name=folder.name)
    uploads = [Upload(file, file.name) for file in files]
    chosen, notes = choose(uploads, signs_of_work(function or "strategy"))
    for note in notes:
        print(note, file=sys.stderr)
    return chosen.file.path
