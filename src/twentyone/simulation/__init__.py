"""Strategies played for many rounds."""
