"""Someone with no Python, and a home that the game has never seen."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from array import array
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from names import COMMAND

PATIENCE = 120
INHERITED = ("DISPLAY", "XAUTHORITY", "LANG", "SYSTEMROOT", "TEMP", "TMP", "USERPROFILE")


class CannotTry(Exception):
    """Says what this machine lacks."""


def expect(words: str, text: str) -> None:
    assert words in text, f"no {words!r} in {text[:3000]!r}"


def wait_for(what: str, condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(0.01)


class Player:
    def __init__(self, programs: Path, scratch: Path) -> None:
        self._programs = programs
        self.is_a_bundle = not (programs.parent / "pyvenv.cfg").exists()
        self.desk = Path(tempfile.mkdtemp(dir=scratch))
        self.home = self.desk / "home"
        self.log = self.home / "errors.log"
        self.variables = {name: os.environ[name] for name in INHERITED if name in os.environ}
        self.variables |= {"PATH": "", "HOME": str(self.desk), "TWENTYONE_HOME": str(self.home)}

    def program(self, name: str) -> Path:
        return self._programs / (f"{name}.exe" if sys.platform == "win32" else name)

    def run(
        self, *words: str, typed: str = "", **variables: str
    ) -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            [self.program(COMMAND), *words],
            input=typed,
            capture_output=True,
            encoding="utf-8",
            env=self.variables | variables,
            cwd=self.desk,
            timeout=PATIENCE,
        )

    def says(self, *words: str, typed: str = "") -> str:
        ended = self.run(*words, typed=typed)
        assert (ended.returncode, "Traceback" in ended.stderr) == (0, False), ended
        return ended.stdout

    def results(self) -> list[float]:
        """What each finished round won, by the history."""
        rounds = json.loads(self.says("history", "--json"))["rounds"]
        return [each["net"] for each in rounds if not each["abandoned"]]

    @contextmanager
    def listening(self) -> Iterator[Callable[[], float]]:
        """A sound server of our own. Gives a function for the loudest sample so far, up to 1."""
        if sys.platform != "linux" or not (shutil.which("pulseaudio") and shutil.which("parec")):
            raise CannotTry("listening needs PulseAudio's server and parec")
        with ExitStack() as stack:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            socket, heard = folder / "socket", folder / "heard"
            self.variables["PULSE_SERVER"] = f"unix:{socket}"
            variables = self.variables | {"PATH": os.environ["PATH"], "HOME": str(folder)}

            def start(*command: str) -> None:
                process = subprocess.Popen(command, env=variables, stderr=subprocess.DEVNULL)
                stack.enter_context(process)
                stack.callback(process.terminate)

            listen = f"--load=module-native-protocol-unix auth-anonymous=1 socket={socket}"
            start("pulseaudio", "-n", "--exit-idle-time=-1", "--load=module-null-sink", listen)
            wait_for("the sound server", socket.exists)
            start("parec", "-dnull.monitor", "--format=s16ne", "--latency-msec=50", str(heard))
            wait_for("the recording", lambda: heard.exists() and heard.stat().st_size)

            def loudness() -> float:
                data = heard.read_bytes()
                return max(array("h", data[: len(data) // 2 * 2])) / 2**15

            yield loudness
