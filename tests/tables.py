"""Tables in every kind of state, and a way to paint one at any moment."""

from functools import cache
from types import SimpleNamespace

from scripted import play
from seeing import look_at

from twentyone import Blackjack, Classic, Outcome, Score
from twentyone.app.match import Match
from twentyone.window.table.cards import CardPainter
from twentyone.window.table.display import TableDisplay
from twentyone.window.table.widget import TableWidget

WON = play(Classic(cards="10 9 9 9"), "stay")
LOST = play(Classic(cards="10 10 7 9"), "stay")
LONG_SPLIT = "2 6 2 K 2 2 " + "3 2 2 3 A A A " * 4, "split " * 3 + ("hit " * 6 + "stay ") * 4
EVERY_RULE = {"hole_card": False, "double": "9-11", "resplit_aces": True, "hit_split_aces": True}
READING = "Your hand: ten of hearts, six of clubs, 16, bet 35. " * 5
STATES = {
    "classic": (play(Classic(cards="2 2 2 2 2 2"), "hit"), {}),
    "betting": (Blackjack(**EVERY_RULE).view, {"show_count": True, "just_shuffled": True}),
    "insured": (play(Blackjack(cards="6 A 5 8"), "insure"), {"show_count": True}),
    "blackjack": (play(Blackjack(cards="A 9 K 7", chips=987654)), {"next_bet": 499}),
    "long hands": (
        play(Blackjack(cards="A 2 A 2" + " A" * 18 + " 2" * 7), "hit " * 8 + "stay"),
        {},
    ),
    "long split": (play(Blackjack(cards=LONG_SPLIT[0]), LONG_SPLIT[1]), {}),
    "reading": (play(Blackjack(cards="10 9 6 8")), {"remark": READING, "show_count": True}),
    "split reading": (
        play(Blackjack(cards="8 6 8 10 8 8 3 10 2"), "split split split"),
        {"remark": READING * 2, "show_count": True},
    ),
    "race": (LOST._replace(score=Score(120, 345)), {"match": Match(99, Score(98, 12))}),
    "closing": (WON, {"match": Match(5, Score(5, 2))}),
}


@cache
def _cards():
    return CardPainter()


def paint(view, size=(800, 560), *, step=None, time=0, settling=1, **fields):
    """The picture and its layout, `time` into a step or `settling` into a result."""
    table = TableWidget(TableDisplay(view, view.rules, **fields), _cards())
    table.playback = SimpleNamespace(step=step, time=time, settling=settling)
    table.resize(*size)
    table.grab()  # the very first frame is bare felt
    return look_at(table), table.places


def paint_state(name, size, **more):
    view, fields = STATES[name]
    return paint(view, size, **{"last_outcome": Outcome.LOSE} | fields | more)
