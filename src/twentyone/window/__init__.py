"""The game in a Qt window."""
