"""The parts that every screen shares."""
