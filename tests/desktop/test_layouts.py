"""Real key presses, by their place on the keyboard, under other layouts."""

import time

import pytest
from real_desktop import wait_until

pytestmark = pytest.mark.desktop

TALKING_GAME = """
from twentyone.cli import main
from twentyone.window.system.speech import Speech
Speech.say = lambda self, *phrases: print(*phrases, flush=True)
main()
"""
# X11's codes for the keys, named as on an American keyboard.
ROWS = {"1234567890-=": 10, "qwertyuiop[]": 24, "asdfghjkl;'": 38, "zxcvbnm,./": 52}
CODES = {key: code for row, start in ROWS.items() for code, key in enumerate(row, start)}
CODES |= {"ctrl": 37, "shift": 50, "alt": 64, "enter": 36}
# Where each layout has what the game needs, if not where an American keyboard does.
LAYOUTS = {
    "ru": {"?": "shift+7"},
    "gr": {"?": "shift+/"},
    "fr": {"?": "shift+m", "m": ";", "q": "a", "-": "6"},
    "us dvorak": {"?": "shift+["} | dict(zip("hstqng=-", "j;kxlu]'", strict=True)),
}
PLAY = [
    ("?", "Hit."),
    ("h", "You draw the four"),
    ("enter", "Your hand: king"),
    ("s", "Computer turns over the seven"),
    ("t", "Your hand: king"),
    ("m", "Sound is off"),
    ("ctrl+=", "Text size 125%"),
    ("ctrl+-", "Text size 100%"),
    ("alt+g n", "Game 2 begins"),
    ("alt+g m 3 6 enter", "first to 36"),
    ("ctrl+2", "Blackjack table"),
    ("2 6 0 enter", "Your hand:"),
    ("t", "260"),
]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_key_works(desktop, needs, layout):
    needs("setxkbmap")
    desktop.run("setxkbmap", *layout.split())
    said = desktop.folder / "said"
    flags = ("--no-animation", "--cards", "10 9 6 8 4  K 10 Q 7", "--seed", "1")
    with said.open("w") as file:
        game = desktop.start_game(*flags, program=("-c", TALKING_GAME), stdout=file)

    def press(keys):
        for chord in keys.split():
            time.sleep(0.8)  # the game drops a press that comes before its cards could be seen
            places = "+".join(LAYOUTS[layout].get(key, key) for key in chord.split("+"))
            desktop.press("+".join(str(CODES[place]) for place in places.split("+")))

    def check(keys, words):
        before = len(said.read_text())
        press(keys)
        wait_until(lambda: words in said.read_text()[before:], lambda: (keys, said.read_text()))

    wait_until(said.read_text, lambda: "no opening hand")
    for keys, words in PLAY:
        check(keys, words)
    press("ctrl+q")
    assert game.wait(10) == 0
