"""A real X11 desktop with nothing of the user's in it, on which to play, and hear Orca speak."""

import os
import re
import signal
import subprocess
import sys
import time
from contextlib import ExitStack, suppress
from pathlib import Path

NOT_INHERITED = ("XDG_", "DBUS_", "AT_SPI_", "QT_", "WAYLAND_", "GTK_", "PULSE_")
# No synthesiser starts, and what would be spoken is still logged, a line at a time.
ORCA_CUSTOMIZATIONS = """
from orca import debug, settings
debug.debugFile.reconfigure(line_buffering=True)
settings.speechServerFactory = None
settings.speechFactoryModules = []
settings.enableKeyEcho = False
"""
# An entry can span lines and hold apostrophes. The voice follows it.
SPEECH = re.compile(r"SPEECH OUTPUT: '(.*?)' ?(?:\{|voice=|None|\[|$)", re.DOTALL | re.MULTILINE)
BUSY = re.compile("EVENT MANAGER|SPEECH")
PATIENCE = 60


def wait_until(condition, describe):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, describe()
        time.sleep(0.1)


class Desktop(ExitStack):
    def __init__(self, folder: Path, screen="1280x800"):
        super().__init__()
        self.folder, self._screen, self._log = folder, screen, folder / "orca.log"
        self._heard = 0
        self.variables = {
            name: value for name, value in os.environ.items() if not name.startswith(NOT_INHERITED)
        } | {
            "HOME": str(folder),
            "XDG_RUNTIME_DIR": str(folder),
            "TWENTYONE_HOME": str(folder / "game"),
            "GSETTINGS_BACKEND": "memory",
            "LC_ALL": "C.UTF-8",
        }

    def start(self, *command, **options):
        """Each program gets a process group, so that its children end with it."""
        options = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL} | options
        process = subprocess.Popen(
            command, env=self.variables, start_new_session=True, text=True, **options
        )
        self.enter_context(process)
        self.callback(self._end, process)
        return process

    def run(self, *command):
        return subprocess.check_output(command, env=self.variables, text=True, timeout=PATIENCE)

    def start_screen(self):
        options = ["-displayfd", "1", "-nolisten", "tcp", "-noreset"]
        screen = ["-screen", "0", f"{self._screen}x24"]
        self.variables["DISPLAY"] = f":{self._first_line('Xvfb', *options, *screen)}"
        address = f"--address=unix:path={self.folder}/bus"
        bus = self._first_line("dbus-daemon", "--session", address, "--print-address")
        self.variables["DBUS_SESSION_BUS_ADDRESS"] = bus
        self.start("openbox")

    def start_orca(self, orca=("orca",)):
        """Orca won't start while the same user runs another."""
        (self.folder / "orca-customizations.py").write_text(ORCA_CUSTOMIZATIONS)
        self._log.touch()
        options = ["--user-prefs", self.folder, "--disable", "braille", "--debug-file", self._log]
        self.start(*orca, *options)
        self.listen("Screen reader on")

    def start_recording(self):
        """A sound server whose only output is a file of 16-bit samples. Gives that file."""
        modules = ["-L", "module-native-protocol-unix", "-L", "module-null-sink channels=1"]
        self.sound_server = self.start("pulseaudio", "-n", "--exit-idle-time=-1", *modules)
        wait_until((self.folder / "pulse" / "native").exists, lambda: "no sound server")
        path = self.folder / "recording"
        options = ["--device=null.monitor", "--rate=44100", "--channels=1", "--latency-msec=5"]
        self.start("parec", *options, stdout=self.enter_context(path.open("wb")))
        wait_until(lambda: path.stat().st_size, lambda: "nothing is being recorded")
        return path

    def start_game(self, *arguments, program=("-m", "twentyone"), **options):
        game = self.start(sys.executable, *program, *arguments, **options)
        self.run("xdotool", "search", "--sync", "--onlyvisible", "--name", "Game of 21")
        return game

    def press(self, chord):
        """Slowly: Qt asks Orca 43 about each key, and a late Alt would close a menu."""
        held, _, key = chord.rpartition("+")
        if held:
            self.run("xdotool", "keydown", held, "sleep", "0.4", "key", key, "keyup", held)
        else:
            self.run("xdotool", "key", key)

    def listen(self, until="", quiet=1.0):
        """What Orca has said since the last call, once it has said `until` and fallen quiet."""

        def news():
            return SPEECH.findall(self._log.read_text(errors="replace"))[self._heard :]

        wait_until(lambda: until in " ".join(news()), lambda: f"no {until!r} in {news()}")
        size = None
        while size != (size := len(BUSY.findall(self._log.read_text(errors="replace")))):
            time.sleep(quiet)
        said = news()
        self._heard += len(said)
        return said

    def _first_line(self, *command):
        return self.start(*command, stdout=subprocess.PIPE).stdout.readline().strip()

    @staticmethod
    def _end(process):
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGTERM)
        with suppress(subprocess.TimeoutExpired):
            process.wait(2)
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
