"""Marking pupils' work, and comparing strategies."""
