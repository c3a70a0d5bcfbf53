"""The buttons along the edge of the table."""
