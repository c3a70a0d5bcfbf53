"""The Classic table in words."""

from twentyone.app.tables.spec import HouseRule, Page, TableSpec, showdown
from twentyone.rules.classic import Classic, ClassicRules, must_draw
from twentyone.rules.view import View

ACES = HouseRule(
    "aces",
    "Aces count",
    'With "1 or 11", an ace counts 11 unless that takes the hand over 21.',
    {"1or11": "1 or 11", "1": "1", "11": "11"},
)
FACES = HouseRule(
    "faces",
    "Faces count",
    "The jack, queen and king count 10 each, or go on from ten as 11, 12 and 13.",
    {"10": "10", "rank": "11, 12 and 13"},
)


SOFT = ' An ace counts 11 unless that takes the hand over 21. While it does, the hand is "soft".'


def _values(rules: ClassicRules) -> str:
    return f"Aces count {ACES.choices[rules.aces]} · Faces count {FACES.choices[rules.faces]}"


def felt(rules: ClassicRules) -> tuple[str, str]:
    return (
        "Computer draws one card on 16 or less, even if you are over 21",
        f"{_values(rules)} · Any card can come again",
    )


def page(rules: ClassicRules) -> Page:
    either = SOFT if rules.aces == "1or11" else ""
    return [
        (
            "The aim",
            "Get nearer to 21 than the computer, without going over (a bust). A win is one point.",
        ),
        (
            "The cards",
            f"{_values(rules).replace(' ·', '.')}.{either} Other cards count their number.",
        ),
        (
            "Your turn",
            "You and the computer get two cards each, and one of the computer's lies face down. "
            "You choose once: Hit for a third card, or Stay. Two cards over 21 leave no choice.",
        ),
        (
            "The computer's turn",
            "The computer turns its card over, and takes one more if it has 16 or less.",
        ),
        (
            "Who wins",
            "Equal totals draw, and so do two hands over 21. If only one is over 21, the other "
            "wins. Otherwise the higher total wins. A two-card 21 is just 21.",
        ),
        (
            "Why did the computer stop so low?",
            "It takes one card at most, as you do, even if that leaves it on 9.",
        ),
        (
            "Why did it draw when I was already over?",
            "It always draws on 16 or less, even when ahead. If it goes over too, nobody wins.",
        ),
        (
            "Five aces?",
            "There is no pack to run out. Each card is a fresh random pick from ace to king, and "
            "suits are only for show.",
        ),
    ]


def reason(view: View) -> str:
    you, computer = view.hand, view.dealer
    if you.bust and computer.bust:
        drew = len(computer.cards) == view.rules.most_cards
        return "Both over 21" + (". Computer must draw on 16 or less" if drew else "")
    stopped_low = must_draw(computer) and not you.bust
    return showdown(you, computer, "Computer") + ". Computer takes only one card" * stopped_low


CLASSIC = TableSpec(
    name="classic",
    title="Classic",
    opponent="Computer",
    unit="point",
    stakes="hands",
    build=Classic,
    rules=ClassicRules,
    house_rules=(ACES, FACES),
    felt=felt,
    page=page,
    reason=reason,
)
