"""A web server and a Chromium, for the tests and the benchmark of the built page."""

import gzip
import os
import shutil
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from functools import cache
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from mimetypes import guess_type
from pathlib import Path
from urllib.parse import urlsplit

ROOT = Path(__file__).parent.parent
PATIENCE = 120_000
"""In milliseconds. Only a test that fails waits so long."""
PATH = "/school/games/21/"
"""The site has to work under any path."""


@cache
def gzipped(data):
    return gzip.compress(data, 6)


class Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        server, name = self.server, urlsplit(self.path).path.removeprefix(PATH) or "index.html"
        file = server.folder / name
        if server.is_down:
            return  # the connection closes unanswered
        for part, release in server.held.items():
            if part in name:
                release.wait(120)
        if not file.is_file() or any(part in name for part in server.missing):
            self.send_error(404)
            return
        data = gzipped(file.read_bytes()) if server.gzips else file.read_bytes()
        time.sleep(server.latency)
        self.send_response(200)
        self.send_header("Content-Type", server.types.get(file.suffix) or guess_type(name)[0])
        self.send_header("Content-Length", len(data))
        self.send_header("Cache-Control", server.cache_control)
        if server.gzips:
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        server.sent.append((name, len(data)))
        for start in range(0, len(data), 16_000):
            server.wait_for_the_wire(len(part := data[start : start + 16_000]))
            self.wfile.write(part)

    def log_message(self, *_):
        pass


class Server(ThreadingHTTPServer):
    """It can be slow or down, and can lack files or hold them back."""

    request_queue_size = 64

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), Handler)
        self.folder, self.address = folder, f"http://127.0.0.1:{self.server_port}{PATH}"
        self.sent, self.missing, self.held, self.types = [], [], {}, {}
        self.is_down = self.gzips = False
        self.cache_control = "no-store"  # so only the service worker can keep anything
        self.bits_a_second, self.latency, self._wire = None, 0, threading.Lock()
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def hold(self, part):
        """Files with this in their name wait until the Event is set."""
        return self.held.setdefault(part, threading.Event())

    def wait_for_the_wire(self, size):
        if self.bits_a_second:
            with self._wire:
                time.sleep(8 * size / self.bits_a_second)

    def handle_error(self, *_):
        """A browser may hang up at any time."""

    def __exit__(self, *_):
        for release in self.held.values():
            release.set()
        self.shutdown()
        self.server_close()


@contextmanager
def chromium(profile=None):
    """Gives a browser or, with a folder for its profile, one visitor who has a disk."""
    from playwright.sync_api import sync_playwright

    program = os.environ.get("CHROMIUM") or shutil.which("chromium")
    assert program, "These tests need chromium on the PATH, or its path in CHROMIUM."
    with sync_playwright() as playwright:
        options, kind = (
            {"executable_path": program, "args": ["--disable-quic"]},
            playwright.chromium,
        )
        yield (
            kind.launch_persistent_context(profile, **options)
            if profile
            else kind.launch(**options)
        )


def build(target):
    subprocess.run([sys.executable, ROOT / "web/build.py", "--into", target], check=True)
    return target


class Tab:
    """A page of the game, used as a player would use it."""

    def __init__(self, page, address):
        self.page, self.address, self.faults = page, address, []
        page.set_default_timeout(PATIENCE)
        page.on("pageerror", lambda error: self.faults.append(error))
        page.on("request", self._check_address)

    def _check_address(self, request):
        if not request.url.startswith((self.address, "blob:", "file:")):
            self.faults.append(request.url)

    def open(self, link="", state="ready"):
        self.page.goto(self.address + link, wait_until="commit")
        return self.until(f"html[data-state={state}]")

    def until(self, selector):
        self.page.wait_for_selector(selector, state="attached")
        return self

    def sees(self, text, part="body"):
        self.page.locator(part).get_by_text(text).locator("visible=true").first.wait_for()
        return self

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def click(self, *names):
        for name in names:
            self.button(name).click()
        return self

    def press(self, *keys):
        """Takes a moment to look at the table first, and waits until the key is answered."""
        for key in keys:
            self.page.wait_for_function("() => !document.querySelector('.moving')")
            self.page.wait_for_timeout(480)
            self.page.evaluate("() => document.getElementById('said').replaceChildren()")
            self.page.keyboard.press(key)
            self.until("#said p")
        return self

    def write(self, code):
        self.page.get_by_role("textbox", name="Your Python code").click()
        self.page.keyboard.press("Control+a")
        self.page.keyboard.insert_text(code)
        return self

    def text(self, part):
        return " ".join(self.page.inner_text(part).split())

    @property
    def cards(self):
        """The faces on the table, the dealer's first."""
        return self.page.locator("#table [data-card]").evaluate_all(
            "all => all.map(card => card.dataset.card)"
        )

    def wait_until_kept(self):
        """Until the service worker has its copy."""
        self.page.wait_for_function("() => navigator.serviceWorker.controller")
        return self
