"""What was found in a folder."""

from dataclasses import dataclass, field, replace
from pathlib import Path, PurePosixPath

from twentyone.app.pictures.orders import Order
from twentyone.rules.cards import PACK, Card


@dataclass(frozen=True)
class Found:
    """Paths are inside `root`, and all but the `unreadable` ones have been decoded."""

    root: Path
    cards: dict[Card, PurePosixPath] = field(default_factory=dict)
    back: PurePosixPath | None = None
    numbered: list[PurePosixPath | None] = field(default_factory=list)
    """52 pictures that need an order to become cards. Empty when the names tell the cards."""
    unreadable: dict[PurePosixPath, str] = field(default_factory=dict)
    """Files that would have been used, and what is wrong with each."""
    notes: list[str] = field(default_factory=list)

    def in_order(self, order: Order) -> "Found":
        if not self.numbered:
            return self
        pairs = zip(order.cards(), self.numbered, strict=True)
        return replace(self, cards={card: path for card, path in pairs if path})

    @property
    def missing(self) -> list[Card]:
        return [card for card in PACK if card not in self.cards]

    @property
    def serves_four_suits(self) -> bool:
        return len(set(self.cards.values())) < len(self.cards)

    def sources(self) -> dict[Card | None, Path]:
        """Each card's file, as the store takes them. None is the back."""
        files = {card: self.cards.get(card) for card in PACK} | {None: self.back}
        return {card: self.root / path for card, path in files.items() if path}
