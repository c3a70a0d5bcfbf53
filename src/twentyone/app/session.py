"""The controller of play: a front end makes a call, and shows the Turn."""

from collections.abc import Callable, Mapping
from concurrent.futures import Future
from dataclasses import asdict, replace
from decimal import Decimal
from functools import cached_property
from typing import TYPE_CHECKING, Any

from twentyone.app import keeping_count
from twentyone.app.challenge import (
    HANDS,
    Challenge,
    ChallengeResult,
    read_code,
    table_for,
)
from twentyone.app.history.keeper import History
from twentyone.app.jobs import InlineJobs, Jobs
from twentyone.app.match import TARGETS, Match
from twentyone.app.progress.review import Review, challenge_result
from twentyone.app.questions import Questions
from twentyone.app.replay import Event, Step, steps
from twentyone.app.seat import Seat
from twentyone.app.settings.preferences import Preferences
from twentyone.app.stakes import balance, can_count, is_broke, takes_bets
from twentyone.app.tables import MATCH_TABLE
from twentyone.app.tables.spec import TableSpec
from twentyone.app.turn import Turn
from twentyone.app.words import challenge as challenge_words
from twentyone.app.words import match as match_words
from twentyone.app.words import table as words
from twentyone.app.words.hands import describe_hands
from twentyone.app.words.moves import prompt
from twentyone.app.words.narration import after_insurance, narrate
from twentyone.rules.chips import FIRST_BET, MOST_CHIPS, STARTING_CHIPS, highest_bet
from twentyone.rules.house_rules import Choice
from twentyone.rules.record import Move, RoundRecord
from twentyone.rules.table import BettingTable
from twentyone.rules.view import Action, IllegalAction, Outcome, Rules, View

if TYPE_CHECKING:
    from twentyone.app.practice.controller import Practice


class Session:
    """One run of the game. Its calls play at once, and `ask` has the questions that take time.

    A call that isn't allowed now raises IllegalAction, with a sentence for the player.
    """

    def __init__(
        self,
        preferences: Preferences,
        table: str | None = None,
        *,
        rules: Mapping[str, Choice] | None = None,
        seed: int | None = None,
        cards: str | None = None,
        jobs: Callable[[], Jobs] = InlineJobs,
    ) -> None:
        """`table`, `rules` and `cards` are for the first table, and hold for this run only.

        `jobs` says how slow work is run. Only ThreadJobs starts any thread.
        """
        self.preferences, self.settings = preferences, preferences.settings
        self.seed = seed
        # Cards that can be known beforehand must not add to the saved chips.
        self.cards_are_known = seed is not None or cards is not None
        self._history = History(self.settings["history"], jobs)
        self.ask = Questions(
            preferences, self._history, jobs(), lambda: self._seat, lambda: self.practice
        )
        self._seat = self._open(preferences.table(table), rules or {}, cards)
        self._seats = {self._seat.spec.name: self._seat}
        self._table_before_challenge = self.spec.name
        self._count_given_at: View | None = None
        self.last_challenge: ChallengeResult | None = None
        """The last one that was finished in this run."""

    @property
    def view(self) -> View:
        return self._seat.table.view

    @property
    def spec(self) -> TableSpec:
        """Which table the player is at."""
        return self._seat.spec

    @property
    def match(self) -> Match | None:
        return self._seat.match

    @property
    def challenge(self) -> Challenge | None:
        """The challenge on the table, which may be over."""
        return self._seat.challenge

    @property
    def in_challenge(self) -> bool:
        return self._seat.in_challenge

    @property
    def rounds_played(self) -> int:
        """At this table, in this run."""
        return len(self._seat.records)

    @property
    def last_outcome(self) -> Outcome | None:
        return self._seat.last_outcome

    @property
    def next_rules(self) -> Any:
        """The house rules of the next hand."""
        return (self._seat if self.in_challenge else self._usual_seat).table.rules

    @property
    def rules(self) -> Rules:
        return self._seat.rules

    @property
    def bet(self) -> int:
        """The next bet: the last one unless it was changed, as far as the chips cover it."""
        return min(self._seat.bet, highest_bet(balance(self.view)))

    @property
    def prompt(self) -> str:
        """What the player can do now."""
        if self.wants_count:
            return keeping_count.PROMPT
        match = self._seat.match
        if self.challenge and self.challenge.is_over:
            return challenge_words.PLAY_ON
        return match_words.REMATCH if match and match.is_over else prompt(self.view, self.bet)

    @cached_property
    def practice(self) -> "Practice":
        """The controller of practice. A new seed makes a new one."""
        from twentyone.app.practice.controller import Practice  # a seam: fsrs
        from twentyone.app.practice.tutor import Tutor

        tutor = Tutor(self._history, self.seed, self.cards_are_known)
        return Practice(
            tutor, self.preferences, lambda: self.next_rules, lambda: self.rounds_played
        )

    def sit_down(self) -> Turn:
        """A table opens with a hand, unless it needs a bet first."""
        return self.look() if self.view.round or takes_bets(self.view) else self.deal()

    def look(self) -> Turn:
        """The table as it stands."""
        view = self.view
        cards = describe_hands(view) if view.hand.cards else []
        return replace(self._turn([Step(Event.DONE, view)]), cards=tuple(cards))

    def set_bet(self, bet: int) -> None:
        """For a front end that builds the bet up before the deal. 0 is none yet."""
        self._seat.bet = bet

    def deal(self, bet: int | None = None) -> Turn:
        if self.wants_count:
            raise IllegalAction(keeping_count.ANSWER_FIRST)
        before, table, match = self.view, self._seat.table, self._seat.match
        if match and match.is_over:
            return self.start_match(match.target)
        if self.challenge and self.challenge.is_over:
            return self.leave_challenge()
        if not isinstance(table, BettingTable):
            table.deal()
        elif is_broke(before):
            return self._refill(table)
        else:
            bet = self.bet if bet is None else bet
            table.deal(bet)
            self._seat.bet = bet
        self._seat.moves = []
        return self._played(before)

    def act(self, action: Action) -> Turn:
        move = Move(self.view, Action(action))
        self._seat.table.act(action)
        self._seat.moves.append(move)
        return replace(self._played(move.view), move=None if self.challenge else move)

    def new_game(self) -> Turn:
        self._refuse_in_challenge()
        self._seat = self._usual_seat
        before = self.view
        record = self._clear(self._seat)
        turn = self._turn(steps(before, self.view))
        remark = match_words.begins_again(turn.match) if turn.match else ""
        return replace(turn, news=words.new_game(self.view), remark=remark, record=record)

    def start_match(self, target: int) -> Turn:
        """A new game at the Classic table, which ends when one side has `target` wins."""
        self._refuse_in_challenge()
        if target not in TARGETS:
            raise IllegalAction(match_words.BAD_TARGET)
        self._seat = self._seat_at(MATCH_TABLE.name)
        before = self.view
        if before.hand.cards or any(before.tally):
            self._clear(self._seat)
        before = before._replace(game=self.view.game, tally=self.view.tally)
        self._seat.match_target = target
        self._seat.table.deal()
        return replace(self._played(before), news=match_words.begins(target))

    def leave_match(self) -> Turn:
        if not self._seat.match:
            raise IllegalAction(match_words.NO_MATCH)
        self._seat.match_target = None
        return self._remark(match_words.LEFT)

    def start_challenge(self, code: str | None = None) -> Turn:
        """With no code it is today's. It has a table of its own, so the usual one waits."""
        self._refuse_in_challenge()
        code = read_code(code)
        # Asked now, so that the end of the challenge needn't wait for the disk.
        self._was_finished_before = self.ask.later(
            lambda: code in self._history.overview().challenges
        )
        if not self.challenge:
            self._table_before_challenge = self.spec.name
        self._seat = Seat(MATCH_TABLE, table_for(code), code)
        return replace(self.deal(), news=challenge_words.begins(code), remark=challenge_words.TASK)

    def leave_challenge(self) -> Turn:
        if not self.challenge:
            raise IllegalAction(challenge_words.NO_CHALLENGE)
        news = challenge_words.LEFT if self.in_challenge else ""
        self._clear(self._seat)
        self._seat = self._seat_at(self._table_before_challenge)
        is_waiting = self.view.actions or takes_bets(self.view)
        return replace(self.look() if is_waiting else self.deal(), news=news)

    def use_seed(self, seed: int | None) -> Turn:
        """Start again as `--seed` would, under the same house rules. None leaves it to chance."""
        self._refuse_in_challenge()
        self._seat = self._usual_seat
        for seat in self._seats.values():
            self._clear(seat)
        self.seed = seed
        self.cards_are_known = seed is not None
        vars(self).pop("practice", None)  # it was made for the old seed
        for name, seat in self._seats.items():
            self._seats[name] = self._open(seat.spec, asdict(seat.table.rules), None)
        self._seat = self._seats[self._seat.spec.name]
        remark = "" if seed is None else words.SAME_DEALS
        return replace(self.sit_down(), news=words.seed_change(seed), remark=remark)

    def choose_table(self, table: str) -> None:
        self._refuse_in_challenge()
        self._seat = self._seat_at(table)
        self.settings.save({"table": table})

    def move_to(self, table: str) -> Turn:
        self.choose_table(table)
        return self.sit_down()

    def change_rules(self, changes: Mapping[str, Choice]) -> Turn:
        self._refuse_in_challenge()
        self._usual_seat.table.rules = replace(self.next_rules, **changes)
        section = self._seat.spec.name
        self.settings.save({f"{section}.{name}": value for name, value in changes.items()})
        return self._remark(words.rules_change(self.view))

    def toggle_count(self, asking: bool = False) -> Turn:
        """Turns the count on or off or, with `asking`, switches between showing and asking it."""
        if not can_count(self.view):
            raise IllegalAction(words.NOTHING_TO_COUNT)
        chosen = self.preferences
        if asking:
            chosen.choose("ask_count", not chosen.asks_count)
        chosen.choose("count", asking or not chosen.count)
        return self._remark(words.count_change(self.view, chosen.count, chosen.asks_count))

    @property
    def wants_count(self) -> bool:
        """The player has been asked for the running count, and must answer before the next deal."""
        is_new = self.view != self._count_given_at
        return self.preferences.asks_count and is_new and keeping_count.is_time_to_ask(self.view)

    def give_count(self, typed: str) -> keeping_count.CountCheck:
        if not (self.wants_count and self.view.shoe):
            raise IllegalAction(keeping_count.NO_QUESTION)
        check = keeping_count.check_count(self.view.shoe, typed)
        self._count_given_at = self.view
        return check

    def close(self) -> None:
        """The player quits, which abandons the round in play at every table."""
        for seat in (*self._seats.values(), self._seat):
            self._clear(seat)
        self.ask.stop()
        self._history.close()

    def clear_history(self) -> Future[bool | None]:
        """Forgets all of Progress, but not the chips. False, with a notice, if that fails."""
        self._refuse_in_challenge()
        for seat in (*self._seats.values(), self._seat):
            seat.records, seat.review = [], Review(seat.spec)
        self.last_challenge = None
        vars(self).pop("practice", None)  # it remembers the answers
        return self._history.clear()

    def wait_until_stored(self) -> None:
        """Waits for the disk, for play that could be quicker than the history's thread."""
        self._history.flush()

    def take_notices(self) -> list[str]:
        """What the player should be told and hasn't been yet."""
        sources = (self.settings, self.ask, self._history)
        return [notice for source in sources for notice in source.take_notices()]

    def _refuse_in_challenge(self) -> None:
        if self.in_challenge:
            raise IllegalAction(challenge_words.FINISH_FIRST)

    @property
    def _usual_seat(self) -> Seat:
        """The player's own place at this table, even while they are at a challenge's."""
        return self._seat_at(self.spec.name)

    def _seat_at(self, table: str) -> Seat:
        if table not in self._seats:
            self._seats[table] = self._open(self.preferences.table(table), {}, None)
        return self._seats[table]

    def _open(self, spec: TableSpec, rules: Mapping[str, Choice], cards: str | None) -> Seat:
        saved = self.preferences.house_rules(spec)
        table = spec.build(**saved | dict(rules), seed=self.seed, cards=cards)
        if isinstance(table, BettingTable) and not self.cards_are_known:
            table.set_chips(self.settings["chips"])
        return Seat(spec, table)

    def _clear(self, seat: Seat) -> RoundRecord | None:
        """Starts a new game, and gives the record of the round that this abandons."""
        record = self._record(seat) if seat.table.view.actions else None
        seat.table.new_game()
        seat.moves = []
        return record

    def _record(self, seat: Seat) -> RoundRecord:
        record = seat.close_round()
        self._history.add(record, self.cards_are_known or bool(seat.challenge))
        return record

    def _record_ending(self) -> None:
        if self.challenge and self.challenge.hand == HANDS:
            is_retry = bool(self._was_finished_before.result())
            result = challenge_result(self.challenge.code, self._seat.records, is_retry)
            self.last_challenge = self._seat.challenge_result = result
            self._history.add(self.last_challenge)
        elif self.match and self.match.is_over and not self.cards_are_known:
            self._history.add(self.match)

    def _refill(self, table: BettingTable) -> Turn:
        table.set_chips(Decimal(STARTING_CHIPS))
        self._seat.bet = FIRST_BET
        self._save_chips()
        return replace(self.new_game(), news=words.REFILLED)

    def _played(self, before: View) -> Turn:
        view, record = self.view, None
        if view.settled:
            record = self._record(self._seat)
            self._add_chips_from_other_games()
            view = self.view
            self._save_chips()
            self._record_ending()
        replay = steps(before, view)
        return replace(
            self._turn(replay, with_score=view.settled),
            cards=tuple(narrate(replay)),
            remark=after_insurance(before, view),
            record=record,
        )

    def _turn(self, replay: list[Step], with_score: bool = True) -> Turn:
        view, match, chosen = self.view, self._seat.match, self.preferences
        race = [match_words.standing(match)] if match and with_score else []
        if self.challenge and (view.actions or self.challenge.is_over):
            race = [challenge_words.standing(self.challenge)]
        return Turn(
            steps=tuple(replay),
            result=words.result(view) if view.settled else None,
            tells_score=with_score,
            standing=(*race, *words.afterwards(view, chosen.count, chosen.asks_count)),
            prompt=self.prompt,
            match=match,
            challenge=self.challenge,
        )

    def _remark(self, text: str) -> Turn:
        still = (Step(Event.DONE, self.view),)
        return Turn(steps=still, remark=text, match=self.match, challenge=self.challenge)

    def _add_chips_from_other_games(self) -> None:
        """What another open window or tab has won or lost, or saving would wipe that out."""
        table = self._seat.table
        if isinstance(table, BettingTable) and not self.cards_are_known:
            elsewhere = self.settings.latest("chips") - self.settings["chips"]
            if elsewhere:
                table.set_chips(min(max(balance(self.view) + elsewhere, Decimal(0)), MOST_CHIPS))

    def _save_chips(self) -> None:
        if takes_bets(self.view) and not self.cards_are_known:
            self.settings.save({"chips": self.view.chips})
