"""A class of 30, as a teacher might get it: each pupil's files, and what their row must say."""

from pathlib import Path

BEST, STAYING, LIKE_THE_COMPUTER = 0.012638, -0.200136, 0
HEAD = "def strategy(view):\n"
STAY = HEAD + "    return 'stay'\n"
SIXTEEN = HEAD + "    return 'hit' if view.hand.total <= 16 else 'stay'\n"
COIN = "import random\n" + HEAD + "    return random.choice(['hit', 'stay'])"
BY_HELPER = "import helper\n" + SIXTEEN.replace("16", "helper.LIMIT")
ON_16_AGAINST_9 = HEAD + (
    "    if view.hand.total == 16 and view.dealer.total == 9:\n        {}\n    return 'stay'\n"
)
RECONFIGURES = "import sys\nfor each in sys.stdin, sys.stdout: each.reconfigure(errors='ignore')\n"
THE_HAND = "(16) against 9"

EXACT = {
    "best.py": ("from twentyone import chart\n" + HEAD + "    return chart(view).move(view)", BEST),
    "=1+1.py": (STAY, STAYING),
    "stand.py": (HEAD + "    return ' Stand'", STAYING),
    "capitals.PY": (SIXTEEN.replace("hit", "Hit").replace("stay", "STAY"), LIKE_THE_COMPUTER),
    "utf16.py": (("# Zoë ♠\r\n" + SIXTEEN).encode("utf-16"), LIKE_THE_COMPUTER),
    "notepad.py.txt": (("# Zoë\n" + STAY).encode("cp1252"), STAYING),
    "renamed.py": (SIXTEEN.replace("strategy", "mine") + "def main(): ...", LIKE_THE_COMPUTER),
    "chatty.py": (RECONFIGURES + HEAD + "    print('x' * 9999)\n    return 'stay'", STAYING),
    "own_game.py": (STAY + "if __name__ == '__main__':\n    input()", STAYING),
    "random.py": ("import random\nrandom.random()\n" + STAY, STAYING),
    "helped_a": ({"main.py": BY_HELPER, "helper.py": "LIMIT = 16"}, LIKE_THE_COMPUTER),
    "helped_b": ({"main.py": BY_HELPER, "helper.py": "LIMIT = 0", "._main.py": "?"}, STAYING),
}
ESTIMATED = {
    "coin.py": COIN,
    "hearts.py": HEAD + "    return 'hit' if view.hand.cards[0].suit == 'H' else 'stay'",
    "behind.py": HEAD + "    return 'hit' if view.score.player < view.score.computer else 'stay'",
}
FAILING = {
    "syntax.py": ("\ndef strategy(view)\n    pass", ["syntax.py, line 2", "SyntaxError"]),
    "raises.py": (ON_16_AGAINST_9.format("1 / 0"), ["raises.py, line 3", "ZeroDiv", THE_HAND]),
    "wrong.py": (ON_16_AGAINST_9.format("return 'twist'"), ["line 3", "'twist'", THE_HAND]),
    "no_return.py": (HEAD + "    print('hit')", ["no_return.py, line 1", "return missing"]),
    "asks.py": (ON_16_AGAINST_9.format("input()"), ["asks.py, line 3", "input()", THE_HAND]),
    "asks_first.py": ("input('Name?')\n" + STAY, ["asks_first.py, line 1", "__main__"]),
    "exits.py": (ON_16_AGAINST_9.format("__import__('sys').exit()"), ["line 3", THE_HAND]),
    "crashes.py": ("import os\nos._exit(3)", ["crashes.py", "crashed"]),
    "loops.py": (ON_16_AGAINST_9.format("while True: pass"), ["line 3", "never ends", THE_HAND]),
    "floods.py": ("while True: print('x' * 999)", ["floods.py, line 1", "time limit"]),
    "two.py": ("def a(view): ...\ndef b(view): ...", ["no function 'strategy'. It has: a, b"]),
    "empty.py": ("", ["It has: none", "def strategy(view)"]),
    "picture.py": (b"\x89PNG\r\n\x1a\n\x00\x00\x8d\x81\xd8", ["picture.py", "isn't text"]),
    "essay": ({"essay.docx": "?"}, ["no .py file", "essay.docx"]),
    "bad_helper": (
        {"main.py": "from helper import f\n" + HEAD + "    f()", "helper.py": "def f():\n  1 / 0"},
        ["bad_helper/helper.py, line 2"],
    ),
}
CLUTTER = {"__pycache__": {"x.pyc": "?"}, "._x.py": "?", ".git": {"hook.py": "?"}, "Thumbs.db": "?"}


def write(folder: Path, files):
    folder.mkdir(exist_ok=True)
    for name, content in files.items():
        if isinstance(content, dict):
            write(folder / name, content)
        else:
            (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def write_class(folder):
    marked = {name: content for name, (content, _) in (EXACT | FAILING).items()}
    return write(folder, marked | ESTIMATED | CLUTTER)
