from collections import Counter
from itertools import product

import pytest

from twentyone import Classic, Outcome
from twentyone.odds import advise, chart, chart_cell, chart_move
from twentyone.rules.cards import RANKS
from twentyone.rules.classic import ClassicRules

HOUSE_RULES = list(product(["1or11", "1", "11"], ["10", "rank"]))


def every_deal(stacks, **rules):
    """Tables that have just dealt each stack of ranks."""
    for stack in stacks:
        table = Classic(cards=" ".join(f"{rank}S" for rank in stack), seed=0, **rules)
        table.deal()
        yield table


def openings(**rules):
    stacks = ((first, up, second, 2) for first, up, second in product(RANKS, repeat=3))
    return [table.view for table in every_deal(stacks, **rules)]


@pytest.mark.parametrize(
    ("aces", "faces", "choose", "expected"),
    [
        ("1or11", "10", lambda view: advise(view).best, (0.450732, 0.111174, 0.438094)),
        ("1or11", "10", lambda view: "stay", (0.368959, 0.061946, 0.569095)),
        (
            "1or11",
            "10",
            lambda view: "hit" if view.hand.total <= 16 else "stay",
            (0.442333, 0.115334, 0.442333),
        ),
        ("1", "10", lambda view: advise(view).best, (0.462200, 0.099647, 0.438154)),
    ],
)
def test_whole_game_chances_match_the_known_figures(aces, faces, choose, expected):
    chances = [advise(view).chances[choose(view)] for view in openings(aces=aces, faces=faces)]
    assert [sum(each) / 13**3 for each in zip(*chances, strict=True)] == pytest.approx(
        expected, abs=1e-6
    )


@pytest.mark.parametrize(
    ("aces", "faces", "win", "lose"),
    [("1or11", "10", 0.450732, 0.438094), ("1", "rank", 0.458488, 0.432737)],
)
def test_the_chart_gives_the_value_of_the_game(aces, faces, win, lose):
    assert chart(ClassicRules(aces, faces)).value == pytest.approx(win - lose, abs=1e-6)


def play_out(opening, move, ranks, **rules):
    """The settled Views of all the ways that the cards after an opening can fall."""
    pending = [((*opening, rank), ways / 13) for rank, ways in ranks.items()]
    while pending:
        stack, chance = pending.pop()
        [table] = every_deal([stack], **rules)
        view = table.act(move)
        if len(view.hand.cards) + len(view.dealer.cards) > len(stack):
            pending += [((*stack, rank), chance * ways / 13) for rank, ways in ranks.items()]
        else:
            yield view, chance


def check_against_the_table(opening, ranks, **rules):
    [table] = every_deal([(*opening, 2)], **rules)
    advice = advise(table.view)
    assert list(advice.values) == list(table.view.actions)
    outcomes, dealer, bust = Counter(), Counter(), 0
    for move in table.view.actions:
        for view, chance in play_out(opening, move, ranks, **rules):
            outcomes[move, view.hand.outcome] += chance
            dealer[min(view.dealer.total, 22)] += chance / 2
            bust += chance * view.hand.bust
        assert advice.chances[move] == pytest.approx([outcomes[move, each] for each in Outcome])
        assert advice.values[move] == pytest.approx(outcomes[move, "win"] - outcomes[move, "lose"])
    assert advice.dealer == pytest.approx(dict(dealer))
    assert list(advice.dealer) == sorted(dealer)
    assert advice.bust == pytest.approx(bust)


@pytest.mark.parametrize("up", range(1, 11))
def test_every_deal_played_at_the_table_agrees(up):
    # The four ten-cards play alike, as do hands of one total: one of each stands for the rest.
    ranks = Counter(min(rank, 10) for rank in RANKS)
    stacks = [(first, up, second, 2) for first, second in product(ranks, repeat=2)]
    views = [table.view for table in every_deal(stacks)]
    kinds = {(v.hand.total, v.hand.soft): stack for v, stack in zip(views, stacks, strict=True)}
    for stack in kinds.values():
        check_against_the_table(stack[:3], ranks)


@pytest.mark.parametrize(("aces", "faces"), HOUSE_RULES[1:])
def test_other_house_rules_agree_with_the_table(aces, faces):
    for opening in (1, 13, 5), (12, 1, 3):
        check_against_the_table(opening, Counter(RANKS), aces=aces, faces=faces)


@pytest.mark.parametrize(("aces", "faces"), [("1or11", "10"), ("1or11", "rank"), ("11", "rank")])
def test_the_chart_has_the_best_move_for_every_opening(aces, faces):
    strategy, marked = chart(ClassicRules(aces, faces)), set()
    for view in openings(aces=aces, faces=faces):
        if view.actions:
            row, column = chart_cell(view)
            marked.add((row, column))
            assert strategy.move(view) == chart_move(view) == advise(view).best
            assert strategy.rows[row][column] == strategy.move(view)[0].upper()
    assert marked == set(product(strategy.rows, strategy.columns))


def test_faces_have_their_own_columns_only_when_they_differ():
    assert chart(ClassicRules()).columns[-3:] == ("9", "10", "A")
    assert chart(ClassicRules(faces="rank")).columns[-5:] == ("10", "J", "Q", "K", "A")
