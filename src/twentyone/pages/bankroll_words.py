"""What a way of betting is worth, in plain words."""

import math

from twentyone.app.numbers import Unit, in_unit, signed
from twentyone.simulation.bankroll.forecast import AtCount, Forecast, Trip, risk_of_ruin
from twentyone.simulation.rounds import Z_95

ROUNDS = Unit("round", "rounds")
ROUNDS_TOLD = 100
"""About an hour's play."""
RAREST_SHOWN = 0.002
FEW_ROUNDS = 2000
"""Fewer rounds than this come from so few shoes that even their error is unsure."""
SUGGESTED = "We suggest these for your bankroll."
TOO_RISKY = "These are the safest bets that we found, but they will probably lose your bankroll."
HEADINGS = ("True count", "Bet", "Share of rounds", "Edge", "Give or take")


def setting(forecast: Forecast) -> list[str]:
    """How the rounds were played."""
    base, steps = forecast.spread
    if steps:
        rises = (f"{_figure(bet)} from {signed(count, 0)}" for count, bet in steps.items())
        bets = f"Bets in units, by the true count: {', '.join([_figure(base), *rises])}."
    else:
        bets = f"Bet in units: always {_figure(base)}."
    if forecast.is_suggested:
        verdict = TOO_RISKY if (forecast.risk_of_ruin or 0) > 0.5 else SUGGESTED
        bets += f' {verdict} To try them again, give --bets "{forecast.spread}".'
    if forecast.plays_indices:
        play = (
            "You play by the chart and its indices, "
            f"and insure from a true count of {forecast.insure_from:+g}."
        )
    elif forecast.insure_from is None:
        play = "You play by the chart, and never insure."
    else:
        play = f"You play by the chart, and insure from a true count of {forecast.insure_from:+g}."
    return [f"Rounds played: {forecast.rounds:,}.", bets, play]


def answers(forecast: Forecast) -> list[str]:
    """The result, its swing, the long run and the risk."""
    if not forecast.average_bet:
        return ["The count never called for a bet, so nothing was won or lost."]
    if math.isinf(forecast.error):
        return ["One shoe is too few to tell anything. Play more rounds."]
    sentences = [_result(forecast), _swing(forecast), _long_run(forecast), _risk(forecast)]
    return [*sentences, _trip(forecast.trip)] if forecast.trip else sentences


def common_counts(forecast: Forecast) -> list[AtCount]:
    """From the lowest count that is common to the highest, with no gaps between."""
    common = [place for place, row in enumerate(forecast.counts) if row.share >= RAREST_SHOWN]
    return list(forecast.counts[common[0] : common[-1] + 1]) if common else []


def count_cells(row: AtCount) -> tuple[str, ...]:
    """One row under `HEADINGS`."""
    margin = "?" if math.isinf(row.error) else f"{Z_95 * row.error:.2%}"
    edge = f"{signed(100 * row.mean)}%"
    return signed(row.true_count, 0), _figure(row.bet), f"{row.share:.1%}", edge, margin


def count_notes(forecast: Forecast) -> list[str]:
    notes = ['The edge is what you win for each unit bet. Each "give or take" is 95% sure.']
    shown = common_counts(forecast)
    if rare := sum(row.share for row in forecast.counts if row not in shown):
        notes.append(f"Rarer counts make up the other {_chance(rare)} of the rounds.")
    return notes


def _result(forecast: Forecast) -> str:
    margin = ROUNDS_TOLD * Z_95 * forecast.error
    places = 2 if margin >= 0.01 else 4
    sentence = (
        "In {rounds} rounds you win {amount} units on average, give or take {margin}."
        if forecast.mean >= 0
        else "In {rounds} rounds you lose {amount} units on average, give or take {margin}."
    )
    result = sentence.format(
        rounds=ROUNDS_TOLD,
        amount=f"{abs(ROUNDS_TOLD * forecast.mean):,.{places}f}",
        margin=f"{margin:,.{places}f}",
    )
    edge = signed(100 * forecast.mean / forecast.average_bet)
    return f"{result} That is an edge of {edge}% on an average bet of {forecast.average_bet:,.2f}."


def _swing(forecast: Forecast) -> str:
    middle, swing = ROUNDS_TOLD * forecast.mean, math.sqrt(ROUNDS_TOLD) * forecast.deviation
    return (
        f"Luck swings those {ROUNDS_TOLD} rounds by {swing:,.1f} units: about two times in three, "
        f"they end between {signed(middle - swing, 1)} and {signed(middle + swing, 1)}."
    )


def _long_run(forecast: Forecast) -> str:
    if not _is_clear(forecast):
        return (
            "These rounds are too few to tell whether this wins or loses, or when skill would "
            "outweigh luck. Play more of them."
        )
    rounds = _roughly(forecast.long_run)
    if forecast.mean > 0:
        return (
            f"Skill outweighs luck after about {rounds} rounds: "
            "by then, five players in six are ahead."
        )
    return (
        f"Skill never outweighs luck here, but the house edge does after about {rounds} rounds: "
        "by then, five players in six are behind."
    )


def _risk(forecast: Forecast) -> str:
    if forecast.bankroll is None:
        return "Give a bankroll, such as --bankroll 1000, for the chance of losing it all."
    bankroll, margin = _figure(forecast.bankroll), Z_95 * forecast.error
    if forecast.mean < 0 and _is_clear(forecast):
        lasts = _roughly(forecast.bankroll / -forecast.mean)
        return (
            f"The chance of losing a whole bankroll of {bankroll} is 100% if you play on and on. "
            f"On average it lasts about {lasts} rounds."
        )
    least, risk, most = (
        _chance(risk_of_ruin(forecast.bankroll, forecast.mean + shift, forecast.deviation))
        for shift in (margin, 0, -margin)
    )
    sentence = (
        f"The chance of losing a whole bankroll of {bankroll} is {risk} if you play on and on."
    )
    if least == most:
        return sentence
    return f"{sentence} Within this run's error, it could be from {least} to {most}."


def _trip(trip: Trip) -> str:
    low, middle, high = (signed(units, 0) for units in (trip.low, trip.middle, trip.high))
    outcomes = (
        f"Nine in ten visits of {in_unit(trip.rounds, ROUNDS)} end between {low} and {high} units, "
        f"and half of them above {middle}."
    )
    if trip.ruin is None:
        return outcomes
    return f"{outcomes} The chance of going broke in such a visit is {_chance(trip.ruin)}."


def _is_clear(forecast: Forecast) -> bool:
    """Whether the run shows which side is ahead."""
    return forecast.rounds >= FEW_ROUNDS and abs(forecast.mean) > Z_95 * forecast.error


def _roughly(rounds: float) -> str:
    """Rounded to its first two digits."""
    whole = math.ceil(rounds)
    return f"{round(whole, 2 - len(str(whole))):,}"


def _chance(chance: float) -> str:
    if chance < 0.001:
        return "under 0.1%"
    return "100%" if chance == 1 else f"{min(chance, 0.999):.1%}"


def _figure(units: float) -> str:
    return f"{units:,.15g}"
