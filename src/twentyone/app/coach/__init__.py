"""The coach: it marks a move, and puts the odds into words."""
