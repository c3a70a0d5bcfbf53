"""Finds the game's real window, presses keys in it, and closes it."""

import ctypes
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

from names import GAME, TITLE
from trial_player import PATIENCE, CannotTry, Player, wait_for

SECONDS_TO_LOOK = 3  # for the cards to land, even on a busy machine

if sys.platform == "win32":
    user32 = ctypes.windll.user32
    KEY_UP, CLOSE, GET_TEXT, TEXT_IN_A_BOX = 2, 0x10, 0x0D, 0xFFFF

    def text_of(handle: int) -> str:
        text = ctypes.create_unicode_buffer(4000)
        user32.SendMessageW(handle, GET_TEXT, len(text), text)
        return text.value

    def find() -> int:
        """From a list made at one go: stepping past a half-made window can hang Wine."""
        found, title = [0], ctypes.create_unicode_buffer(200)

        def note(handle: int, _: int) -> bool:
            user32.GetWindowTextW(handle, title, len(title))
            if TITLE in title.value and user32.IsWindowVisible(handle):
                found.insert(-1, handle)
            return True

        each_window = ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_void_p)
        user32.EnumWindows(each_window(note), 0)
        return found[0]

    def press(handle: int, key: str) -> None:
        user32.SetForegroundWindow(handle)
        code = 0x0D if key == "Return" else ord(key.upper())
        for direction in (0, KEY_UP):
            user32.keybd_event(code, user32.MapVirtualKeyW(code, 0), direction, 0)

    def close(handle: int) -> None:
        user32.PostMessageW(handle, CLOSE, 0, 0)

    def message_box(player: Player, *words: str) -> str:
        """Starts the game as a double click does, with no streams, and reads what pops up."""
        command = [player.program(GAME), *words]
        streams = subprocess.STARTUPINFO(dwFlags=subprocess.STARTF_USESTDHANDLES)
        streams.hStdInput = streams.hStdOutput = streams.hStdError = 0
        with subprocess.Popen(command, env=player.variables, startupinfo=streams):
            wait_for("a message box", find)
            text = text_of(user32.GetDlgItem(find(), TEXT_IN_A_BOX))
            close(find())
        return text

else:

    def xdotool(*words: str) -> str:
        return subprocess.run(["xdotool", *words], capture_output=True, text=True).stdout

    def find() -> int:
        return int((xdotool("search", "--onlyvisible", "--name", TITLE).split() or ["0"])[0])

    def press(handle: int, key: str) -> None:
        xdotool("windowfocus", "--sync", str(handle), "key", key)

    def close(handle: int) -> None:
        press(handle, "ctrl+q")


class Window:
    def __init__(self, seconds_to_open: float) -> None:
        self.handle, self.seconds_to_open = find(), seconds_to_open

    def press(self, *keys: str) -> None:
        for key in keys:
            time.sleep(SECONDS_TO_LOOK)
            press(self.handle, key)
        time.sleep(SECONDS_TO_LOOK)


@contextmanager
def opened(player: Player, program: str, *words: str) -> Iterator[Window]:
    if sys.platform != "win32" and not (shutil.which("xdotool") and os.environ.get("DISPLAY")):
        raise CannotTry("pressing keys needs Windows, or X11 and xdotool")
    assert not find(), f"close the other window that is called {TITLE}"
    said, began = player.desk / "said.txt", time.monotonic()
    with said.open("w") as file:
        game = subprocess.Popen(
            [player.program(program), *words],
            env=player.variables,
            cwd=player.desk,
            stdin=subprocess.DEVNULL,
            stdout=file,
            stderr=file,
        )
    try:
        wait_for("the window", lambda: find() or game.poll() is not None)
        window = Window(time.monotonic() - began)
        assert window.handle, said.read_text("utf-8")
        yield window
        time.sleep(0.5)
        close(window.handle)
        assert game.wait(PATIENCE) == 0, said.read_text("utf-8")
        assert "Traceback" not in said.read_text("utf-8"), said.read_text("utf-8")
    finally:
        game.kill()
