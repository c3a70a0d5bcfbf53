"""How long awkward pictures hold up the window, and how soon awkward folders are answered."""

import os
import subprocess
import sys
import tempfile
import time
import zipfile
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtGui import QImage
from reporting import check, exit_code

from twentyone.app.pictures import store
from twentyone.rules.cards import PACK
from twentyone.window.pictures.faces import CardFaces
from twentyone.window.system.desktop import start_application


def svg(shapes):
    circles = "".join(f'<circle cx="{n % 50}" cy="{n % 70}" r="5"/>' for n in range(shapes))
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 50 70">{circles}</svg>'


def longest_pause(app, path):
    """Of the window's thread, in milliseconds, from asking for a card to having its picture."""
    store.install({PACK[0]: path})
    faces, ticks = CardFaces(), [time.perf_counter()]

    def tick():
        is_ready = faces.picture(PACK[0], 300) is not None
        ticks.append(time.perf_counter())
        if is_ready:
            app.exit()

    timer = QTimer(interval=1, timeout=tick)
    timer.start()
    app.exec()
    timer.stop()
    return 1000 * max(later - tick for tick, later in pairwise(ticks))


def answer_time(name, path):
    start = time.perf_counter()
    command = [sys.executable, "-m", "twentyone", "pictures", path, "--dry-run"]
    assert subprocess.run(command, capture_output=True).returncode == 2
    check(f"{name}, seconds to refuse", time.perf_counter() - start, 3)


def main(scratch):
    os.environ["TWENTYONE_HOME"] = str(scratch / "home")
    app = start_application()
    photo = QImage(5900, 8300, QImage.Format.Format_ARGB32)
    photo.fill(0xFF336699)
    photo.save(str(scratch / "large.png"))
    (scratch / "busy.svg").write_text(svg(19_000))
    check("49 megapixels, longest pause in ms", longest_pause(app, scratch / "large.png"), 100)
    check("19,000 shapes, longest pause in ms", longest_pause(app, scratch / "busy.svg"), 100)

    for name in ("shapes", "many"):
        (scratch / name).mkdir()
    (scratch / "shapes/AS.svg").write_text(svg(100_000))
    answer_time("100,000 shapes", scratch / "shapes")
    scratch.joinpath("deep", *"a" * 100).mkdir(parents=True)
    answer_time("100 folders deep", scratch / "deep")
    for number in range(9_900):
        (scratch / f"many/holiday at the seaside {number * 7919:x}.jpg").touch()
    answer_time("9,900 files that are no cards", scratch / "many")
    with zipfile.ZipFile(scratch / "huge.zip", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as huge:
        for number in range(51):
            huge.writestr(f"{number}.png", bytes(10**7))
    answer_time("A zip of 510 MB", scratch / "huge.zip")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
    sys.exit(exit_code())
