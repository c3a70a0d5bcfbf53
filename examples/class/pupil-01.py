"""Never goes over 21."""


def strategy(view):
    return "stay"
