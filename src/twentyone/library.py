"""The library's functions. They tell a beginner who gives the wrong thing what to write."""

from numbers import Integral

from twentyone import odds
from twentyone.classroom.marking import Grade, mark
from twentyone.classroom.observing import observe, usual_rounds
from twentyone.rules.table import Table
from twentyone.rules.view import View
from twentyone.simulation.asking import AnyStrategy, Checked
from twentyone.simulation.rounds import DEFAULT_ROUNDS, Result, play


def advise(view: View) -> odds.Advice:
    """The exact value of each legal move, and the best of them."""
    if not isinstance(view, View):
        raise TypeError(
            f"advise takes a View, not {view!r}. Write advise(table.deal()), or "
            "advise(table.view) once a hand is in play."
        )
    return odds.advise(view)


def chart(table: Table | View) -> odds.Chart:
    """The best move for every hand, under the table's house rules."""
    if not isinstance(table, View):
        _check_table(table)
    return odds.chart(table.rules)


def simulate(table: Table, strategy: AnyStrategy, rounds: int = DEFAULT_ROUNDS) -> Result:
    """Play `rounds` rounds at `table`, asking `strategy(view)` for every move.

    At Blackjack the bet is flat, insurance is declined, and the table's chips are left alone.
    """
    _check_rounds(rounds)
    _check_table(table)
    return play(table, Checked(strategy), rounds)


def grade(table: Table, strategy: AnyStrategy, rounds: int | None = None) -> Grade:
    """What a strategy is worth, and its mistakes. It plays `rounds` only if it can't be exact."""
    _check_table(table)
    rounds = usual_rounds(table.rules) if rounds is None else rounds
    _check_rounds(rounds)
    return mark(table.rules, observe(table, Checked(strategy), rounds))


def _check_table(table: object) -> None:
    if isinstance(table, type):
        raise TypeError(f"Write {table.__name__}(), with the parentheses, to make a table.")
    if not hasattr(table, "deal"):
        raise TypeError(f"The table comes first, such as Classic() or Blackjack(), not {table!r}.")


def _check_rounds(rounds: object) -> None:
    if not isinstance(rounds, Integral) or isinstance(rounds, bool) or int(rounds) < 1:
        raise ValueError(f"rounds must be a whole number, 1 or more, not {rounds!r}")
