"""The real program: in a real window, and where none can open."""

import os
import shutil
import subprocess
import sys
from queue import Queue
from threading import Thread
from time import sleep

import pytest

from twentyone.window.system.diagnosis import why_import_failed

CARDS = ["--cards", "10H 9S 6C 7D 5H KS"]
NO_SCREEN = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_SESSION_TYPE", "QT_QPA_PLATFORM")
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs X11")

# The game as it ships, but with what it tells a screen reader printed as well.
OVERHEARD = """
import sys
from twentyone.cli import main
from twentyone.window.system.speech import Speech
say = Speech.say
Speech.say = lambda self, *words: (print(*words, flush=True), say(self, *words))
try:
    main()
finally:
    print("loaded:", *(name for name in ("numpy", "rich") if name in sys.modules), flush=True)
"""


def environment(**variables):
    return {name: value for name, value in os.environ.items() if name not in NO_SCREEN} | variables


@pytest.fixture
def display():
    if missing := [tool for tool in ("Xvfb", "xdotool") if not shutil.which(tool)]:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {' and '.join(missing)}")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        yield f":{server.stdout.readline().strip()}"
        server.terminate()


def test_the_launch_imports_nothing_that_stands_behind_a_seam():
    program = "import sys, twentyone.cli.starting, twentyone.window.launch; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    libraries = "numpy rich jinja2 sqlite3 filelock tomlkit fsrs miniaudio PySide6.QtDBus"
    ours = [f"twentyone.window.{part}" for part in ("dialogs", "panels", "pictures.decoding")]
    assert {*libraries.split(), *ours} & set(loaded) == set()


@linux_only
def test_a_hand_is_played_in_a_real_window(display):
    variables, lines = environment(DISPLAY=display), Queue()

    def xdotool(*words):
        return subprocess.check_output(["xdotool", *words], env=variables, text=True, timeout=30)

    def wait_to_hear(words):
        while words not in (line := lines.get(timeout=30)):
            pass
        sleep(0.6)  # as long as a person takes to see it
        return line

    command = [sys.executable, "-c", OVERHEARD, *CARDS, "--no-sound"]  # which brings NumPy
    game = subprocess.Popen(command, env=variables, stdout=subprocess.PIPE, text=True)
    try:
        Thread(target=lambda: [lines.put(line) for line in game.stdout], daemon=True).start()
        wait_to_hear("Your hand: ten of hearts, six of clubs, 16")
        window = xdotool("search", "--sync", "--onlyvisible", "--name", "Game of 21").split()[0]
        xdotool("windowfocus", "--sync", window, "key", "h")
        assert "Score: You 1, Computer 0" in wait_to_hear("You won!")
        xdotool("mousemove", "--window", window, "670", "640", "click", "1")  # Deal
        wait_to_hear("Your hand")
        xdotool("key", "ctrl+q")
        assert wait_to_hear("loaded:").strip() == "loaded:"
        assert game.wait(30) == 0
    finally:
        game.kill()


@linux_only
@pytest.mark.parametrize(
    ("variables", "cause"),
    [
        ({}, "DISPLAY is not set"),
        ({"DISPLAY": ":987"}, "no display answers at DISPLAY=:987"),
        ({"QT_QPA_PLATFORM": "cocoa"}, "QT_QPA_PLATFORM=cocoa"),
    ],
)
def test_without_a_window_it_says_why_and_plays_in_the_terminal(variables, cause):
    command = [sys.executable, "-m", "twentyone", *CARDS]
    game = subprocess.run(
        command, env=environment(**variables), input="h\n", capture_output=True, text=True
    )
    assert (game.returncode, len(game.stderr.splitlines())) == (0, 2)
    # On a machine that lacks one of Qt's libraries, that is the truer cause.
    assert cause in game.stderr or ("is missing" in game.stderr and not os.environ.get("CI"))
    assert "You won!" in game.stdout


@pytest.mark.parametrize(
    ("library", "package"),
    [
        ("libEGL.so.1", "libegl1"),
        ("libxcb-icccm.so.4", "libxcb-icccm4"),
        ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
        ("libglib-2.0.so.0", "libglib2.0-0"),
    ],
)
def test_a_missing_library_is_named_with_its_package(library, package):
    error = ImportError(f"{library}: cannot open shared object file: No such file or directory")
    assert f"{library} is missing" in why_import_failed(error)
    assert f"apt install {package})" in why_import_failed(error)
