"""Practice in the window: its own table, rail and panel, shown in place of play."""
