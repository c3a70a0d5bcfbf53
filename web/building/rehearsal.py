"""Runs inside Pyodide, at the build: plays a little, and compiles each module that this used."""

import importlib
import os
import py_compile
import sys

ZIPPED_STDLIB = next(path for path in sys.path if path.endswith(".zip"))
FOLDERS = {ZIPPED_STDLIB: "stdlib", "/unpacked/game": "game", "/unpacked/numpy": "numpy"}
PRESSES = [("move", "stay"), ("panel", "review"), ("refresh", ""), ("go", "practice")]
PRESSES += [("open_practice", ""), ("move", "hit"), ("go", "write"), ("export", "")]


def play_a_little() -> None:
    from twentyone import Blackjack, advise
    from web.bridge import game, messages, pupil

    for _ in range(2):  # the second start reads the files that the first has saved
        playing = game.Game()
        for name, value in [("open", ""), *PRESSES]:
            playing.reply_to(messages.Press(name, value, turn=1, elapsed=1e6))
    advise(Blackjack(cards="10 9 6 7").deal(10))
    pupil.answer('["classic", "def strategy(view): return 1 / 0"]')
    importlib.import_module("web.bridge.numpy_on_demand")


def compile_what_was_used() -> None:
    for module in list(sys.modules.values()):
        file = getattr(module, "__file__", None) or ""
        for root, folder in FOLDERS.items():
            if file.startswith(root) and file.endswith(".py"):
                name = os.path.relpath(file, root)
                py_compile.compile(
                    f"/unpacked/{folder}/{name}",
                    f"/unpacked/{folder}/{name}c",
                    dfile=f"/{folder}.zip/{name}",
                    doraise=True,
                    optimize=2,  # leaves the docstrings out
                    invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
                )


sys.dont_write_bytecode = True
sys.path += ["/unpacked/game", "/unpacked/numpy"]
play_a_little()
compile_what_was_used()
