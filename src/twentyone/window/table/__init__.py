"""The painted table: where things lie, how they move, and how they look."""
