"""The game without its screens: all that the window, the terminal and the web page share."""
