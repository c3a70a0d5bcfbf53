"""The dialogs. Each one gives back a value, and changes nothing itself."""

from twentyone.window.dialogs.about import show_about
from twentyone.window.dialogs.help import HelpPage, key_list, paragraphs
from twentyone.window.dialogs.house_rules import ask_house_rules
from twentyone.window.dialogs.match import ask_challenge, ask_match
from twentyone.window.dialogs.seed import SeedAnswer, ask_seed

__all__ = [
    "HelpPage",
    "SeedAnswer",
    "ask_challenge",
    "ask_house_rules",
    "ask_match",
    "ask_seed",
    "key_list",
    "paragraphs",
    "show_about",
]
