"""The screen of play, and its pace."""
