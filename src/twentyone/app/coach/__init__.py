"""The coach: odds worked out off the main thread, put into words, and summed up in a review."""
