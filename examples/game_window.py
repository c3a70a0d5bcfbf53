"""The Game of 21 in a window: a model answer. It needs Python 3.10 or later.

You and the computer get two cards each. You may take one more card (hit), or not (stay).
Then the computer takes one more if it has 16 or less. Whoever is nearer to 21 wins a point,
but a total over 21 is bust. If both are bust, or the totals are equal, it is a draw.

Keep the folder "cards" beside this file. Each comment that starts with "Mark sheet" shows
where one line of the mark sheet is earned.
"""

import random
import tkinter as tk
from pathlib import Path

PICTURES = Path(__file__).parent / "cards"
RESULTS = {"player": "You win!", "computer": "Dealer wins", "draw": "It's a draw!"}
GREEN = "#14532d"

# A hand is a list of cards. A card is a number and a suit: (12, "H") is the queen of hearts.
hands = {"player": [], "computer": []}
score = {"player": 0, "computer": 0, "draw": 0}


# ----- The rules -----


# Mark sheet: no repeated code. Every card goes through this one procedure.
def face_and_value(number):
    # Mark sheet: one case statement that turns the number into a face and a value.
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
    """Add up the cards. An ace counts 1 if 11 would be too much."""
    total = 0
    for number, _suit in hand:
        total += card_value(number)
    for number, _suit in hand:
        if number == 1 and total > 21:
            total -= 10
    return total


def computer_draws(total):
    return total <= 16


def winner(player, computer):
    # Mark sheet: a chained if that finds the winner. The order matters: bust comes first.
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
    # Mark sheet: random numbers for the cards.
    return random.randint(1, 13), random.choice("SHDC")


# ----- Showing the game -----


def show_card(label, picture_name, face):
    # Mark sheet: showing the cards' pictures. The queen of hearts is cards/12H.png.
    file = PICTURES / f"{picture_name}.png"
    # The label must hold on to its picture, or Python throws the picture away.
    label.picture = tk.PhotoImage(file=file) if file.exists() else no_picture
    label.config(image=label.picture, text=face)


def show_hand(side, hand):
    for label in card_labels[side]:
        label.config(image=no_picture, text="")
    for place, (number, suit) in enumerate(hand):
        show_card(card_labels[side][place], f"{number}{suit}", card_face(number))
    # Mark sheet: a running total for the player and for the computer.
    total_labels[side].config(text=f"{side.title()}: {hand_total(hand)}")


def set_buttons(choosing):
    hit_button.config(state="normal" if choosing else "disabled")
    stay_button.config(state="normal" if choosing else "disabled")
    deal_button.config(state="disabled" if choosing else "normal")


# ----- What the buttons do -----


def deal():
    hands["player"], hands["computer"] = [], []
    for _ in range(2):
        hands["player"].append(random_card())
        hands["computer"].append(random_card())
    show_hand("player", hands["player"])
    show_hand("computer", hands["computer"][:1])  # its second card is face down
    show_card(card_labels["computer"][1], "back", "Face down")
    result_label.config(text="Hit or stay?")
    set_buttons(choosing=True)


def hit():
    # Mark sheet: the player's total rises on a hit.
    hands["player"].append(random_card())
    show_hand("player", hands["player"])
    finish_hand()


def finish_hand():
    if computer_draws(hand_total(hands["computer"])):
        hands["computer"].append(random_card())
    show_hand("computer", hands["computer"])
    result = winner(hand_total(hands["player"]), hand_total(hands["computer"]))
    # Mark sheet: a label with the hand's result.
    result_label.config(text=RESULTS[result])
    # Mark sheet: a running score for each side, in a label.
    score[result] += 1
    score_label.config(text=f"Score: you {score['player']}, computer {score['computer']}")
    set_buttons(choosing=False)


# ----- The form -----


def add_label(row, column=0, columnspan=3, text=""):
    label = tk.Label(window, text=text, compound="top", bg=GREEN, fg="white", font=("Arial", 14))
    label.grid(row=row, column=column, columnspan=columnspan, padx=6, pady=2)
    return label


def add_button(column, text, command):
    button = tk.Button(window, text=text, command=command, width=8, font=("Arial", 14))
    button.grid(row=6, column=column, pady=8)
    return button


if __name__ == "__main__":
    # Mark sheet: a form with controls and card pictures.
    window = tk.Tk()
    window.title("Game of 21")
    window.config(bg=GREEN, padx=12, pady=8)
    no_picture = tk.PhotoImage(width=125, height=175)  # keeps an empty place as big as a card

    total_labels = {"computer": add_label(row=0), "player": add_label(row=2)}
    card_labels = {"computer": [], "player": []}
    for column in range(3):
        card_labels["computer"].append(add_label(row=1, column=column, columnspan=1))
        card_labels["player"].append(add_label(row=3, column=column, columnspan=1))
    result_label = add_label(row=4)
    score_label = add_label(row=5, text="Score: you 0, computer 0")

    # Mark sheet: the choice of Hit or Stay.
    hit_button = add_button(0, "Hit", hit)
    stay_button = add_button(1, "Stay", finish_hand)
    deal_button = add_button(2, "Deal", deal)

    deal()
    window.mainloop()
