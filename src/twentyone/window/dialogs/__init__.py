"""The dialogs. Each one gives back a value, and changes nothing itself."""
