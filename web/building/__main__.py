"""The build's command line."""

import webbrowser
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import click

from web.building.site import build
from web.building.tools import ROOT

DIST = ROOT / "dist/web"


@click.command(help="Build the game for browsers, into dist/web.")
@click.option("--serve", is_flag=True, help="Also serve it on this computer, and open it.")
@click.option("--port", type=click.IntRange(1, 65535), default=8021, show_default=True)
@click.option("--into", type=click.Path(path_type=Path), default=DIST, hidden=True)
def main(serve: bool, port: int, into: Path) -> None:
    try:
        build(into)
        print(f"Built {into}", flush=True)
        if serve:
            serve_and_open(into, port)
    except OSError as error:
        raise click.ClickException(str(error)) from error


def serve_and_open(folder: Path, port: int) -> None:
    """The port is a fixed one, since a browser keeps a player's chips by address."""
    handler = partial(SimpleHTTPRequestHandler, directory=folder)
    try:
        server = ThreadingHTTPServer(("127.0.0.1", port), handler)
    except OSError as error:
        raise OSError(f"Can't use port {port}: {error.strerror}. Try another --port.") from error
    with server, suppress(KeyboardInterrupt):
        address = f"http://127.0.0.1:{port}/"
        print(f"Playing at {address} until you press Ctrl+C.", flush=True)
        webbrowser.open(address)
        server.serve_forever()


main(prog_name="web/build.py")
