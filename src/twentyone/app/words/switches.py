"""What is said when the player changes a preference, or uses the side panel."""

COACH = {True: "The coach is on.", False: "The coach is off."}
FEEDBACK = {True: "Feedback is on.", False: "Feedback is off."}
FEEDBACK_TO_COME = "Make your move, and I will say whether it was right."
SOUND = {True: "Sound is on.", False: "Sound is off."}
SPEECH = {"brief": "Speech is brief.", "full": "Speech is in full."}
TOP_OF_PANEL, END_OF_PANEL = "Top of the panel.", "End of the panel."
PANEL_CLOSED = "The panel is closed."


def panel_opened(title: str, has_focus: bool) -> str:
    return f"{title}." if has_focus else f"{title} is open. Press F6 to read it."


def text_size(percent: int) -> str:
    return f"Text size {percent}%."
