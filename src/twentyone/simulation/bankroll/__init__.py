"""What a way of betting is worth at Blackjack, from many shoes played at once."""
