"""Marking strategies: one in this process, or a whole class, each in a process of its own."""
