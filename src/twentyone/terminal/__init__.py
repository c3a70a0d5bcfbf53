"""The game line by line, in a terminal."""
