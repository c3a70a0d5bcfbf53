"""Cards, decks, the View and the two rulebooks. Standard library only."""
