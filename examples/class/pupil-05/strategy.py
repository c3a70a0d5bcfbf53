"""A folder is one pupil, whose files can import each other."""

from helper import feels_lucky


def strategy(view):
    return "hit" if view.hand.total < 13 or feels_lucky(view.hand.total) else "stay"
