"""Exact odds: from a View to the value of each move."""
