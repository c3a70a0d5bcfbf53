"""The words that only the web page has. All the others are in `twentyone.app`."""

PRACTICE, WRITE, WRITE_MORE, MENU, CLOSE = "Practice", "Write", " a strategy", "Menu", "Close"
BET, COUNT, HAND, CLOSE_PANEL, OK, CANCEL = (
    "Bet",
    "Count",
    "Hand",
    "Close the panel",
    "OK",
    "Cancel",
)
COPIED = "Copied."
NO_ODDS = "The odds couldn't be worked out. The first time, they need a connection to the internet."
WENT_WRONG = "Something went wrong ({error}). The details are in the browser's console."
ONLY_AT_A_TABLE = "That is for the tables. Choose one first."

BAD_LINK = "Part of this link can't be used. {why}"
UNKNOWN_IN_LINK = "It has {name}, but a link can only have {known}."
NOT_ONE_OF, A_SEED = "Its {name} must be {allowed}, not {value}.", "a whole number"

MARK, STOP, DOWNLOAD, START_AGAIN = "Mark", "Stop", "Download", "Start again…"
YOUR_CODE, YOUR_MARK, EXERCISE = "Your Python code", "Your mark", "What to write"
STRATEGY_FOR, GAME_FUNCTIONS = "A strategy for {table}", "The game's three functions"
EDITOR_KEYS = "Ctrl+Enter marks your code. To leave the editor, press Esc and then Tab."
NOT_MARKED_YET = (
    "Change the code, then press Mark to see how good it is. Your code is saved as you type."
)
MARKING, STOPPED = "Marking…", "Marking has stopped."
TAKES_A_WHILE = "Blackjack is marked by playing thousands of hands. That can take a minute."
PRINTED, GO_TO_LINE = "It printed", "Go to line {line}"
PASSED = {True: "✓ {function}: {detail}", False: "✗ {function}: {detail}"}
MARK_FAILED = {
    "download": "A part of the game couldn't be downloaded. Check your connection, and try again.",
    "crash": "Your code made Python stop. Look for a function that calls itself without end.",
}
RESET_QUESTION, RESET = "Delete your code, and start again from the starter?", "Delete my code"

NOT_A_BACKUP = "That file can't be used: {why}. Nothing has changed."
NOT_OUR_ZIP, TOO_LARGE = "it isn't a file that this game saved", "it is too large"
RESTORE_QUESTION = "Use what is in this file, in place of your chips, progress and code here?"
LOAD, RESTORE = "Load from a file", "Replace them"
DAMAGED_HISTORY = "the history in it is damaged"
ABOUT = "Game of 21 runs on your own device, with play chips only. It sends nothing anywhere."
LICENCES = "Licences"

FINISH, COUNT_DOWN, COUNT_UP = "Finish", "One lower", "One higher"
