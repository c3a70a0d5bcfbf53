"""The Game of 21 in the console: a model answer. It needs Python 3.10 or later.

You and the computer get two cards each. You may take one more card (hit), or not (stay).
Then the computer takes one more if it has 16 or less. Whoever is nearer to 21 wins a point,
but a total over 21 is bust. If both are bust, or the totals are equal, it is a draw.
"""

import random

RESULTS = {"player": "You win!", "computer": "Dealer wins", "draw": "It's a draw!"}


def face_and_value(number):
    """Turn a number from 1 to 13 into the name of a card and what it counts."""
    match number:
        case 1:
            return "Ace", 11
        case 11:
            return "Jack", 10
        case 12:
            return "Queen", 10
        case 13:
            return "King", 10
        case _:
            return str(number), number


def card_face(number):
    return face_and_value(number)[0]


def card_value(number):
    return face_and_value(number)[1]


def hand_total(hand):
    """Add up a list of card numbers. An ace counts 1 if 11 would be too much."""
    total = 0
    for number in hand:
        total += card_value(number)
    for number in hand:
        if number == 1 and total > 21:
            total -= 10
    return total


def computer_draws(total):
    return total <= 16


def winner(player, computer):
    """Who wins with these two totals. The order of the tests matters: bust comes first."""
    if player > 21 and computer > 21:
        result = "draw"
    elif player > 21:
        result = "computer"
    elif computer > 21 or player > computer:
        result = "player"
    elif computer > player:
        result = "computer"
    else:
        result = "draw"
    return result


def random_card():
    return random.randint(1, 13)


def show(name, hand):
    faces = ", ".join(card_face(number) for number in hand)
    print(f"{name}: {faces} (total {hand_total(hand)})")


def ask(question, yes, no):
    """Ask until the answer starts with one of two letters. Give True for the first letter."""
    while True:
        letter = input(question).strip().lower()[:1]
        if letter in (yes, no):
            return letter == yes
        print(f"Please type {yes} or {no}.")


def play_hand():
    """Play one hand, and give its winner."""
    player, computer = [], []
    for _ in range(2):
        player.append(random_card())
        computer.append(random_card())
    show("Computer", computer[:1])  # its second card is face down
    show("You", player)

    if ask("Hit or stay? (h/s) ", "h", "s"):
        player.append(random_card())
        show("You", player)

    if computer_draws(hand_total(computer)):
        computer.append(random_card())
    show("Computer", computer)
    return winner(hand_total(player), hand_total(computer))


def play_game():
    score = {"player": 0, "computer": 0, "draw": 0}
    playing = True
    while playing:
        print()
        result = play_hand()
        score[result] += 1
        print(RESULTS[result])
        print(f"Score: you {score['player']}, computer {score['computer']}")
        playing = ask("Play again? (y/n) ", "y", "n")


if __name__ == "__main__":
    play_game()
