"""The web page: a first hand, the download, a later visit, and a move while work goes on.

It needs Chromium, npm and `pip install -e ".[browser]"`. Name a built site to skip the build.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from reporting import check, exit_code, run

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))
from browsing import Server, Tab, build, chromium, gzipped

LATENCY_SECONDS, VISITS = 0.04, 7
NOTE_THE_TIMES = """
window.times = {};
addEventListener('keydown', (event) => { times.press = event.timeStamp; delete times.shown }, true);
new MutationObserver((changes) => {
    const now = performance.now(), has = (selector) => document.querySelector(selector);
    if (has('#move-hit:not([aria-disabled])') && !has('.moving')) times.playable ??= now;
    if (has('html[data-state=ready]')) times.ready ??= now;
    if (changes.some(({ target }) => target.parentElement?.closest('#play')))
        requestAnimationFrame(() => { times.shown ??= performance.now() });
}).observe(document, { subtree: true, childList: true, attributes: true });
"""


def new_tab(visitor, server):
    tab = Tab(visitor.new_page(), server.address)
    tab.page.add_init_script(NOTE_THE_TIMES)
    return tab


def seconds(tab, moment):
    return tab.page.wait_for_function(f"() => times.{moment}").json_value() / 1000


def first_visit(visitor, server):
    server.bits_a_second, server.latency = 10e6, LATENCY_SECONDS
    tab = new_tab(visitor, server).open().wait_until_kept()
    server.bits_a_second, server.latency = None, 0
    check("A first hand at 10 Mbit/s, dealt and playable (s)", seconds(tab, "playable"), 1.5)
    print(f"Python is ready after (s): {seconds(tab, 'ready'):.3g}")
    check("Download, with the offline copy (MB)", sum(size for _, size in server.sent) / 1e6, 9)
    check("Requests for NumPy", sum("numpy" in name for name, _ in server.sent), 0)
    tab.press("s", "m", "m").page.close()


def later_visits(visitor, server):
    """Both sides have a settings file and a history."""
    command = [sys.executable, "-m", "twentyone", "--terminal"]
    Path(os.environ["TWENTYONE_HOME"], "settings.toml").write_text("sound = true\n")
    page, terminal = [], []
    for _ in range(VISITS):
        tab = new_tab(visitor, server).open()
        page.append(seconds(tab, "ready"))
        tab.page.close()
        time.sleep(0.5)
        terminal.append(run(command, stdin=subprocess.DEVNULL)[0])
    page, terminal = statistics.median(page), statistics.median(terminal)
    print(f"A later visit: {page:.2f} s. The terminal game's start: {terminal:.2f} s")
    check("A later visit, in starts of the terminal game", page / terminal, 6)


def moves_while(tab, is_working):
    """The milliseconds from each key to the frame that shows it."""
    waits = []
    while is_working() and len(waits) < 12:
        has_ended = tab.page.locator("#move-deal:not([aria-disabled])").count()
        move = "n" if tab.page.locator("#move-insure").count() else "s"
        tab.page.keyboard.press("Enter" if has_ended else move)
        waits.append(1000 * (seconds(tab, "shown") - seconds(tab, "press")))
        tab.page.wait_for_function("() => !document.querySelector('.moving')")
        tab.page.wait_for_timeout(470)
    return waits


def moves(visitor, server):
    tab = new_tab(visitor, server).open("?table=blackjack&seed=3").press("l", "g")
    waits = moves_while(tab, lambda: not tab.page.locator(".grid").count())
    check(f"The slowest of {len(waits)} moves during a chart with indices (ms)", max(waits), 100)
    tab.until(".grid").press("g", "Control+1").click("Write a strategy")
    tab.write("while True: pass").click("Mark", "Classic").press("t")
    ends = time.monotonic() + 9
    waits = moves_while(tab, lambda: time.monotonic() < ends)
    check(f"The slowest of {len(waits)} moves during a mark (ms)", max(waits), 100)


def main():
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["TWENTYONE_HOME"] = scratch
        site = Path(sys.argv[1]) if sys.argv[1:] else build(Path(scratch, "site"))
        with Server(site) as server, chromium(profile=Path(scratch, "profile")) as visitor:
            server.gzips, server.cache_control = True, "max-age=600"  # as GitHub Pages has it
            for file in filter(Path.is_file, site.rglob("*")):
                gzipped(file.read_bytes())  # now, so that it isn't timed
            for measure in (first_visit, later_visits, moves):
                measure(visitor, server)
    return exit_code()


if __name__ == "__main__":
    sys.exit(main())
