import shutil
import tempfile
from pathlib import Path

import pytest
from real_desktop import Desktop


@pytest.fixture
def needs():
    def skip_without(*programs):
        if missing := [program for program in programs if not shutil.which(program)]:
            pytest.skip(f"needs {', '.join(missing)}")

    return skip_without


@pytest.fixture
def desktop(needs):
    needs("Xvfb", "dbus-daemon", "openbox", "xdotool")
    # Not tmp_path: a socket's whole path must fit in about 100 bytes.
    with tempfile.TemporaryDirectory() as folder, Desktop(Path(folder)) as desktop:
        desktop.start_screen()
        yield desktop
