"""What is said when the player changes a preference."""

COACH = {True: "The coach is on.", False: "The coach is off."}
FEEDBACK = {True: "Feedback is on.", False: "Feedback is off."}
SOUND = {True: "Sound is on.", False: "Sound is off."}


def text_size(percent: int) -> str:
    return f"Text size {percent}%."
