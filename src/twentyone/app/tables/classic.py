"""The Classic table in words."""

from twentyone.app.numbers import POINTS
from twentyone.app.tables.spec import Felt, Page, TableSpec, showdown
from twentyone.rules.classic import Classic, ClassicRules, must_draw
from twentyone.rules.house_rules import house_rules_of
from twentyone.rules.view import View


def _card_values(rules: ClassicRules) -> list[str]:
    """What aces and faces count, as the menus say it."""
    return [rule.choices[getattr(rules, rule.name)] for rule in house_rules_of(rules)]


def felt(rules: ClassicRules) -> Felt:
    aces, faces = _card_values(rules)
    return (
        ("Computer draws one card on 16 or less, even if you are over 21",),
        (f"Aces count {aces}", f"Faces count {faces}", "Any card can come again"),
    )


def in_brief(rules: ClassicRules) -> list[str]:
    aces, faces = _card_values(rules)
    return [f"Aces count {aces}", f"Faces count {faces}"]


def page(rules: ClassicRules) -> Page:
    aces, faces = _card_values(rules)
    cards = [f"Aces count {aces}.", f"Faces count {faces}."]
    if rules.aces == "1or11":
        cards.append("An ace counts 11 unless that takes the hand over 21.")
        cards.append('While it does, the hand is "soft".')
    return [
        (
            "The aim",
            "Get nearer to 21 than the computer, without going over (a bust). A win is one point.",
        ),
        ("The cards", " ".join([*cards, "Other cards count their number."])),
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
        return "Both over 21. Computer must draw on 16 or less" if drew else "Both over 21"
    sentences = [showdown(you, computer, CLASSIC.opponent)]
    if must_draw(computer) and not you.bust:
        sentences.append("Computer takes only one card")
    return ". ".join(sentences)


CLASSIC = TableSpec(
    name="classic",
    title="Classic",
    aim="Get closer to 21 than the computer. You may take one more card",
    opponent="Computer",
    opponent_noun="computer",
    unit=POINTS,
    stakes="hands",
    build=Classic,
    rules=ClassicRules,
    felt=felt,
    in_brief=in_brief,
    page=page,
    reason=reason,
)
