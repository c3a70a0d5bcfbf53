import gzip
import struct
import subprocess
import sys
import zlib

import pytest
from PySide6.QtGui import QColor, QImage, QImageIOHandler, QImageReader, QImageWriter

from twentyone.app.pictures import Unreadable
from twentyone.window.pictures import decoding
from twentyone.window.pictures.decoding import KEPT_SIZE

BLUE_GIF = bytes.fromhex("474946383961010001008000000000ff0000002c00000000010001000002024401003b")
SVG = '<svg xmlns="http://www.w3.org/2000/svg" {}>{}</svg>'


def decode(path):
    return decoding.decode(path).image


def is_blue(image):
    colour = image.pixelColor(image.rect().center())
    return colour.blue() > 240 and colour.red() < 15


@pytest.mark.parametrize("kind", ["png", "jpeg", "bmp", "webp"])
def test_a_picture_is_judged_by_its_content(picture, kind):
    assert is_blue(decode(picture("AS.gif", kind=kind)))


@pytest.mark.parametrize(
    "content",
    [BLUE_GIF, SVG.format('viewBox="0 0 5 7"', '<path d="M0 0H5V7H0" fill="blue"/>').encode()],
    ids=["gif", "svg"],
)
def test_gif_and_svg_are_judged_by_their_content_too(qapp, tmp_path, content):
    (tmp_path / "AS.png").write_bytes(content)
    assert is_blue(decode(tmp_path / "AS.png"))


@pytest.mark.parametrize("content", [b"", b"text", b"\x89PNG\r\n", b"<html></html>", b"BMW"])
def test_junk_is_unreadable(qapp, tmp_path, content):
    (tmp_path / "AS.png").write_bytes(content)
    with pytest.raises(Unreadable):
        decode(tmp_path / "AS.png")


def test_half_a_picture_is_unreadable(picture):
    path = picture("AS.png")
    path.write_bytes(path.read_bytes()[:-40])
    with pytest.raises(Unreadable, match="damaged"):
        decode(path)


def test_over_50_megapixels_is_refused_without_decoding(picture, monkeypatch):
    path = picture("AS.png")
    data = path.read_bytes()
    header = b"IHDR" + struct.pack(">II", 10_000, 5_001) + data[24:29]
    path.write_bytes(data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:])
    monkeypatch.setattr(QImageReader, "read", lambda self: pytest.fail("decoded"))
    with pytest.raises(Unreadable, match="50 megapixels"):
        decode(path)


def test_a_large_picture_is_kept_small_and_in_proportion(picture):
    image = decode(picture("AS.bmp", (1600, 800)))
    assert (image.width(), image.height()) == (KEPT_SIZE.width(), KEPT_SIZE.width() / 2)


def test_a_sideways_photo_is_turned_upright(picture, tmp_path):
    writer = QImageWriter(str(tmp_path / "AS.jpg"))
    writer.setTransformation(QImageIOHandler.Transformation.TransformationRotate90)
    assert writer.write(QImage(str(picture("wide.png", (70, 50)))))
    writer.device().close()
    assert decode(tmp_path / "AS.jpg").size().toTuple() == (50, 70)


def test_a_speck_on_an_empty_svg_page_fills_the_picture(qapp, tmp_path):
    speck = '<rect x="30" y="40" width="10" height="14" fill="blue"/>'
    (tmp_path / "AS.svg").write_text(SVG.format('viewBox="0 0 210 297"', speck))
    image = decode(tmp_path / "AS.svg")
    assert image.width() > 600
    assert image.pixelColor(40, 40) == image.pixelColor(560, 820) == QColor("blue")


def test_a_large_picture_reports_its_own_size(picture):
    assert decoding.decode(picture("AS.bmp", (3200, 800))).full_size == (3200, 800)


@pytest.mark.parametrize(
    "page", ['width="9" height="9" viewBox="0 0 5 7"', "viewBox='0,0,5,7'", 'width="5" height="7"']
)
def test_an_svg_has_the_proportions_of_its_view_box(qapp, tmp_path, page):
    (tmp_path / "AS.svg").write_text(SVG.format(page, '<path d="M0 0H5V7H0" fill="blue"/>'))
    image = decode(tmp_path / "AS.svg")
    assert (image.size(), image.pixelColor(5, 5)) == (KEPT_SIZE, QColor("blue"))


def test_half_an_svg_is_unreadable(qapp, tmp_path):
    (tmp_path / "AS.svg").write_text(SVG.format('viewBox="0 0 5 7"', "<path/>")[:-9])
    with pytest.raises(Unreadable, match="damaged"):
        decode(tmp_path / "AS.svg")


def test_a_compressed_svg_is_read(qapp, tmp_path):
    svg = SVG.format('viewBox="0 0 5 7"', '<path d="M0 0H5V7H0" fill="blue"/>')
    (tmp_path / "AS.svgz").write_bytes(gzip.compress(svg.encode()))
    assert is_blue(decode(tmp_path / "AS.svgz"))


NINE_COPIES = '<g id="g{1}">' + '<use href="#g{0}"/>' * 9 + "</g>"


@pytest.mark.parametrize(
    "shapes",
    [
        "<g/>" * 20_001,
        '<g id="g0"/>' + "".join(NINE_COPIES.format(n, n + 1) for n in range(9)),
    ],
    ids=["written out", "copied by use"],
)
def test_too_many_shapes_are_refused_without_drawing(qapp, tmp_path, monkeypatch, shapes):
    (tmp_path / "AS.svg").write_text(SVG.format('viewBox="0 0 5 7"', shapes))
    monkeypatch.setattr(decoding, "_render_svg", lambda data: pytest.fail("drawn"))
    with pytest.raises(Unreadable, match="20,000 shapes"):
        decode(tmp_path / "AS.svg")


def test_an_svg_that_is_stored_already_is_drawn_whatever_its_shapes(qapp, tmp_path):
    shapes = "<g/>" * 20_001 + '<path d="M0 0H5V7H0" fill="blue"/>'
    (tmp_path / "AS.svg").write_text(SVG.format('viewBox="0 0 5 7"', shapes))
    assert is_blue(decoding.decode(tmp_path / "AS.svg", is_stored=True).image)


SIDE_BY_SIDE = """
import faulthandler, sys, threading, time
from pathlib import Path
from PySide6.QtGui import QGuiApplication, QIcon
from twentyone.window.pictures.decoding import as_png

app = QGuiApplication([])
faulthandler.dump_traceback_later(60, exit=True)
reader = threading.Thread(target=lambda: [as_png(Path(sys.argv[1])) for _ in range(100)])
reader.start()
while reader.is_alive():
    QIcon(sys.argv[1]).actualSize(app.primaryScreen().size())
    time.sleep(0.0001)  # a loop that never rests would starve the reader
"""


def test_loading_an_icon_while_a_picture_is_decoded_never_freezes(picture):
    command = [sys.executable, "-c", SIDE_BY_SIDE, picture("AS.bmp")]
    assert subprocess.run(command, capture_output=True, text=True).stderr == ""
