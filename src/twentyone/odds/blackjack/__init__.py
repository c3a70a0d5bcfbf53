"""Blackjack's odds. Here a card is just its value: 1 for an ace, up to 10 for any ten-card."""
