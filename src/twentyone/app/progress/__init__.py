"""Progress: what the rounds that were played add up to."""
