import subprocess
import sys
from configparser import ConfigParser
from pathlib import Path

ENTRIES = Path(__file__).parents[3] / "packaging" / "linux"
PROGRAM = """
from twentyone.window.system.desktop import start_application
print(start_application().desktopFileName())
"""


def test_the_window_goes_by_the_name_of_our_entry_in_the_menu():
    name = subprocess.check_output([sys.executable, "-c", PROGRAM], text=True, timeout=60).strip()
    entry = ConfigParser()
    entry.read(ENTRIES / f"{name}.desktop")
    assert entry["Desktop Entry"]["Name"] == "Game of 21"
