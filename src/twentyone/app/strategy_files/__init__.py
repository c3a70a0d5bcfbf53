"""Someone's own Python: finding the file that holds a strategy, and running it."""
