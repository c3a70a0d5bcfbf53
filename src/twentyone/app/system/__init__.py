"""What the game needs from the computer: its files, its log and its licences."""
