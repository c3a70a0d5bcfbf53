"""What is to be marked, and whose work it is."""

from pathlib import Path
from typing import Literal, NamedTuple

from twentyone.app.tables import spec_of
from twentyone.classroom.observing import usual_rounds
from twentyone.rules.classic import ClassicRules
from twentyone.rules.table import Table
from twentyone.rules.view import Rules
from twentyone.simulation.faults import Fault

Exercise = Literal["strategy", "game"]
FUNCTIONS = {
    "card_value": "def card_value(number)",
    "computer_draws": "def computer_draws(total)",
    "winner": "def winner(player, computer)",
}
"""The functions that a pupil's own game is built on, and the line that starts each."""


class Exam(NamedTuple):
    """How the work is marked. It is the same for every pupil."""

    rules: Rules = ClassicRules()
    exercise: Exercise = "strategy"
    rounds: int | None = None
    seed: int = 1
    seconds: float = 10
    """How much processor time each pupil's code may take."""

    @property
    def rounds_to_play(self) -> int:
        return self.rounds or usual_rounds(self.rules)

    def new_table(self) -> Table:
        """A table to mark at. Each one deals the same cards."""
        return spec_of(self.rules).build(**vars(self.rules), seed=self.seed)


class Pupil(NamedTuple):
    """One pupil, and the code to mark."""

    name: str
    file: str | None
    """The marked file, as the teacher finds it in the class's folder or zip."""
    path: Path
    """Where that code runs, beside its helper files. It may be a copy."""
    source: str = ""
    function: str | None = None
    notes: tuple[str, ...] = ()
    fault: Fault | None = None
    """Why there is no code to run, if there is none."""
