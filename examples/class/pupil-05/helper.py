import random


def feels_lucky(total):
    return total < 18 and random.random() < 0.5
