"""What the window and the terminal share: tables, wording, settings, pictures, the coach."""
