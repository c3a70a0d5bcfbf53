"""The player's own card pictures in Qt: decoding, painting and the preview."""
