"""What the window needs from the desktop: the keyboard, speech and a place on the screen."""
