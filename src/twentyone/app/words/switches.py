"""What is said when the player changes a preference."""

COACH = {True: "The coach is on.", False: "The coach is off."}
FEEDBACK = {True: "Feedback is on.", False: "Feedback is off."}
SOUND = {True: "Sound is on.", False: "Sound is off."}
PANEL_CLOSED = "The panel is closed."


def panel_opened(title: str, has_focus: bool) -> str:
    return f"{title}." if has_focus else f"{title} is open. F6 goes to it."


def text_size(percent: int) -> str:
    return f"Text size {percent}%."
