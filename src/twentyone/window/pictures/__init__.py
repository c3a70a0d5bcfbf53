"""The player's own card pictures in Qt: decoding them, and mounting them on cards."""
