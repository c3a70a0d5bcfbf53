"""The Classic table in words."""

from twentyone.app.numbers import POINTS
from twentyone.app.tables.spec import Felt, Page, TableSpec, showdown
from twentyone.rules.classic import Classic, ClassicRules, must_draw
from twentyone.rules.house_rules import house_rules_of
from twentyone.rules.view import View

BOTH_OVER = "Both went over 21"


def _card_values(rules: ClassicRules) -> list[str]:
    """What aces and faces count, as the menus say it."""
    return [rule.choices[getattr(rules, rule.name)] for rule in house_rules_of(rules)]


def felt(rules: ClassicRules) -> Felt:
    return (
        ("Computer draws one card on 16 or less, even if you are over 21",),
        (*in_brief(rules), "Any card can come again"),
    )


def in_brief(rules: ClassicRules) -> list[str]:
    aces, faces = _card_values(rules)
    return [f"Aces count {aces}", f"Faces count {faces}"]


def page(rules: ClassicRules) -> Page:
    aces, faces = _card_values(rules)
    cards = [f"Aces count {aces}.", f"The jack, queen and king count {faces}."]
    cards.append("Other cards count their number.")
    if rules.aces == "1or11":
        cards.append("An ace counts 11 unless that takes you over 21.")
        cards.append('A hand is called "soft" while an ace counts 11, and "hard" otherwise.')
    paragraphs = {
        "The aim": "Get closer to 21 than the computer, without going over. A win is one point.",
        "The cards": " ".join(cards),
        "Your turn": "You and the computer get two cards each. One of the computer's is face "
        "down. You choose once: Hit to take a third card, or Stay to keep your two. "
        "If your two cards are already over 21, you have no move.",
        "The computer's turn": "The computer turns its card over. If it has 16 or less, it takes "
        "one more.",
        "Who wins": 'A hand over 21 is "bust", and loses. If both are bust, it\'s a draw. If '
        "neither is, the higher total wins, and equal totals are a draw.",
        "Why did the computer stop so low?": "Like you, it can take only one card, even if that "
        "leaves it on 9.",
        "Why did it take a card when I was already over?": "It must take one on 16 or less. If it "
        "goes over too, it's a draw.",
        "Can there be five aces?": "Yes. There is no deck to run out, so any card can come again.",
    }
    return list(paragraphs.items())


def reason(view: View) -> str:
    you, computer = view.hand, view.dealer
    if you.bust and computer.bust:
        drew = len(computer.cards) == view.rules.most_cards
        return f"{BOTH_OVER}. Computer must take a card on 16 or less" if drew else BOTH_OVER
    sentences = [showdown(you, computer, CLASSIC.opponent)]
    if must_draw(computer) and not you.bust:
        sentences.append("Computer can take only one card")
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
