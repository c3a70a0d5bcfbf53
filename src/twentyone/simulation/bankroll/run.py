"""Plays any number of rounds, in batches of shoes that are shared out among the cores.

A batch's cards depend only on the seed and its number, and batches are added up in order. So a
seed gives the same figures on any number of cores.
"""

import math
import multiprocessing
import signal
from collections.abc import Generator, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from itertools import count
from multiprocessing.connection import Connection
from typing import NamedTuple

import numpy as np

from twentyone.rules.blackjack_rules import BlackjackRules
from twentyone.rules.cards import PACK
from twentyone.simulation.asking import Strategy
from twentyone.simulation.bankroll.betting import Spread
from twentyone.simulation.bankroll.forecast import Forecast
from twentyone.simulation.bankroll.lookups import Floats, Lookups, write_out
from twentyone.simulation.bankroll.shoes import Played, play_shoes, shuffled_shoes
from twentyone.simulation.bankroll.tally import COUNTS, Tally, tally
from twentyone.simulation.children import cores, starting_a_child

SHOES_IN_A_BATCH, DEALT_IN_A_BATCH = 7000, 1_600_000
"""The limits of a batch. Smaller ones would be slow, and larger ones take too much memory."""
ROUNDS_WORTH_A_PROCESS = 2_000_000
"""A shorter run is over before another process has started."""
MOST_PROCESSES = 4
"""Each process loads its own Python and NumPy. This many stay under 300 MB together."""


class Run(NamedTuple):
    """All that a process needs to play its share of the batches."""

    lookups: Lookups
    spread: Spread
    insure_from: float | None
    entropy: tuple[int, ...]

    @property
    def bets(self) -> Floats:
        """The bet at each of `COUNTS`."""
        return np.array([self.spread.bet_at(count) for count in COUNTS], float)

    def batch(self, number: int, most_rounds: float = math.inf) -> Tally:
        played = self._play(number)
        if most_rounds < len(played.net):
            # Keep whole shoes. The first round of each would always have a count of 0.
            first = np.argsort(played.shoes, kind="stable")[: int(most_rounds)]
            played = Played._make(column[first] for column in played)
        return tally(played, self.bets)

    def winnings(self, batch: int) -> Floats:
        """The units won in each round of a batch, as one player would meet them, shoe by shoe."""
        played = self._play(batch)
        won: Floats = played.net * self.bets[played.true_count - COUNTS.start]
        return won[np.argsort(played.shoes, kind="stable")]

    def _play(self, batch: int) -> Played:
        generator = np.random.default_rng(np.random.SeedSequence(self.entropy, spawn_key=[batch]))
        rules = self.lookups.rules
        dealt = len(PACK) * rules.decks * rules.penetration // 100
        shoes = min(SHOES_IN_A_BATCH, DEALT_IN_A_BATCH // dealt)
        cards = shuffled_shoes(rules.decks, shoes, generator)
        shuffle = partial(generator.permuted, axis=1)
        rounds = play_shoes(self.lookups, cards, shuffle, self.insure_from)
        return Played(*map(np.concatenate, zip(*rounds, strict=True)))

    def forecast(self, so_far: Tally, bankroll: float | None = None) -> Forecast:
        return Forecast(
            rules=self.lookups.rules,
            spread=self.spread,
            insure_from=self.insure_from,
            plays_indices=len(self.lookups.counts) > 1,
            bankroll=bankroll,
            rounds=so_far.rounds,
            mean=so_far.whole.mean,
            error=so_far.whole.error,
            deviation=so_far.deviation(self.bets, so_far.whole.mean),
            average_bet=so_far.average_bet(self.bets),
            counts=tuple(so_far.at_each_count(self.spread)),
        )


def prepare(
    rules: BlackjackRules,
    strategies: Mapping[int, Strategy],
    spread: Spread,
    insure_from: float | None = None,
    seed: int | None = None,
) -> Run:
    """`strategies` go by true count. A single one is played at every count."""
    # NumPy takes no negative seed, so the sign goes in as a number of its own.
    fresh = np.random.SeedSequence().generate_state(4).tolist()
    entropy = fresh if seed is None else (int(seed < 0), abs(seed))
    return Run(write_out(rules, strategies), spread, insure_from, tuple(entropy))


def play(run: Run, rounds: int, processes: int | None = None) -> Generator[Tally, None, None]:
    """The tally so far, after each batch. Closing the generator ends every child process."""
    processes = processes or min(cores(), MOST_PROCESSES, 1 + rounds // ROUNDS_WORTH_A_PROCESS)
    with ExitStack() as children:
        pipes = [children.enter_context(_child(first, processes)) for first in range(1, processes)]
        for pipe in pipes:  # only now, since sending waits for a child to start up
            with suppress(OSError):
                pipe.send(run)
        so_far, left = None, rounds
        for number in count():
            turn = number % processes
            batch = _from_child(pipes[turn - 1]) if turn else None
            if batch is None or batch.rounds > left:
                batch = run.batch(number, left)
            so_far, left = so_far + batch if so_far else batch, left - batch.rounds
            yield so_far
            if not left:
                return


@contextmanager
def _child(first: int, step: int) -> Iterator[Connection]:
    context = multiprocessing.get_context("spawn")  # the same on every system, and in a bundle
    ours, theirs = context.Pipe()
    process = context.Process(target=_send_batches, args=(first, step, theirs), daemon=True)
    try:
        with starting_a_child(), theirs:
            process.start()
        yield ours
    finally:
        if process.pid:
            process.kill()
            process.join()
        ours.close()


def _send_batches(first: int, step: int, pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent hears it too, and ends us
    with suppress(EOFError, OSError):  # the parent has gone
        run: Run = pipe.recv()
        for number in count(first, step):
            pipe.send(run.batch(number))


def _from_child(pipe: Connection) -> Tally | None:
    """The child's next batch, or None if it has died. Its batches are then played here."""
    try:
        batch: Tally = pipe.recv()
    except (EOFError, OSError):
        return None
    return batch
