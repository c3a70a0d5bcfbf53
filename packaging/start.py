"""Both programs of a bundle start here."""

import multiprocessing

import twentyone_start

# A bundle has no Python to start, so `grade` starts the game again for each pupil.
multiprocessing.freeze_support()
twentyone_start.main()
