"""Turns a picture file into a QImage of modest size. Safe in any thread.

All the slow work is left to `QImageReader.read`, which lets other Python threads run meanwhile.
`QImage.scaled` and `QSvgRenderer.render` don't, and would freeze the window from any thread.
"""

import gzip
import io
import re
import zlib
from typing import NamedTuple
from xml.etree import ElementTree

from PySide6.QtCore import (
    QBuffer,
    QByteArray,
    QDataStream,
    QRect,
    QRectF,
    QSize,
    QSizeF,
    Qt,
    qInstallMessageHandler,
)
from PySide6.QtGui import QGuiApplication, QImage, QImageReader, QPainter
from PySide6.QtSvg import QSvgRenderer

from twentyone.app.pictures import PictureFile, Unreadable

MAX_PIXELS = 50_000_000
MAX_BYTES = 256 * 2**20
MAX_SVG_BYTES = 32 * 2**20
MAX_SHAPES = 20_000
KEPT_SIZE = QSize(640, 896)  # more than a card covers on a 4K screen
WORKING_SIZE = QSize(1600, 1600)  # with room for a margin to be trimmed off
FORMAT = QImage.Format.Format_ARGB32_Premultiplied
FIT = Qt.AspectRatioMode.KeepAspectRatio

_SIGNATURES = {
    b"png": rb"\x89PNG",
    b"jpeg": rb"\xff\xd8\xff",
    b"gif": rb"GIF8",
    b"bmp": rb"BM",
    b"webp": rb"RIFF....WEBP",
    b"svg": rb"(\xef\xbb\xbf)?\s*<|\xff\xfe<\x00|\xfe\xff\x00<|\x1f\x8b",
}
_VIEW_BOX = re.compile(rb'viewBox="\S+ \S+ (\d{1,9}(?:\.\d+)?) (\d{1,9}(?:\.\d+)?)"')
_NEARLY_WHITE = bytes(range(240, 256))
_CHUNK = 2**16
_DAMAGED = "is damaged"


class Picture(NamedTuple):
    image: QImage
    """Upright, less any empty page around it, and no larger than KEPT_SIZE."""
    full_size: tuple[int, int]

    @property
    def is_blank(self) -> bool:
        """Whether it shows nothing on a white card, apart from any outline at its edge."""
        width, height = self.image.width(), self.image.height()
        middle = QImage(self.image.size() * 0.9, QImage.Format.Format_RGB32)
        middle.fill(Qt.GlobalColor.white)
        with QPainter(middle) as painter:
            painter.drawImage(-width // 20, -height // 20, self.image)
        return not bytes(middle.constBits()).strip(_NEARLY_WHITE)


def start_qt_without_a_display() -> None:
    """Starts Qt for the command line. Without this, text in an SVG would make Qt abort."""
    if QGuiApplication.instance() is None:
        qInstallMessageHandler(lambda kind, context, message: None)  # we name damaged files
        QGuiApplication.setDesktopSettingsAware(False)  # a GTK theme would look for a display
        QGuiApplication(["twentyone", "-platform", "offscreen", "-platformtheme", "none"])


def decode(file: PictureFile, *, is_stored: bool = False) -> Picture:
    """Reads the file, or raises Unreadable. A stored SVG may be older than the limits on SVG."""
    kind, data = _read(file)
    if kind != b"svg":
        return _decode_pixels(kind, data)
    if not is_stored:
        if len(data) > MAX_SVG_BYTES:
            raise Unreadable("is an SVG file of more than 32 MB")
        _check_shapes(data)
    image = _render_svg(data)
    return Picture(image, (image.width(), image.height()))


def as_png(file: PictureFile) -> bytes:
    """The file in PNG format. A PNG file stays exactly as it is."""
    kind, data = _read(file)
    return data if kind == b"png" else png_of(decode(file).image)


def png_of(image: QImage) -> bytes:
    buffer = QBuffer()
    image.save(buffer, "PNG")  # type: ignore[call-overload]
    return bytes(buffer.data().data())


def shrunk(image: QImage, box: QSize) -> QImage:
    return resized(image, _within(image.size(), box))


def resized(image: QImage, size: QSize) -> QImage:
    # This averages every pixel; QPainter's own scaling skips most of them, and fine lines break up.
    return image.scaled(
        size.expandedTo(QSize(1, 1)),
        Qt.AspectRatioMode.IgnoreAspectRatio,
        Qt.TransformationMode.SmoothTransformation,
    )


def fitted(image: QImage, box: QRectF) -> QRectF:
    """Where the image lies when it is as large as the box allows."""
    place = QRectF(box.topLeft(), image.size().toSizeF().scaled(box.size(), FIT))
    place.moveCenter(box.center())
    return place


def is_card_shaped(size: QSize) -> bool:
    """Whether these are a playing card's proportions, from a narrow one to a wide one."""
    return 0.62 * size.height() <= size.width() <= 0.80 * size.height()


def _within(size: QSize, box: QSize) -> QSize:
    return size if size.boundedTo(box) == size else size.scaled(box, FIT).expandedTo(QSize(1, 1))


def _read(file: PictureFile) -> tuple[bytes, bytes]:
    # Python opens the file because Qt can't spell a name that has undecodable bytes.
    try:
        with file.open("rb") as opened:
            head = opened.read(1024)
            kinds = [kind for kind, mark in _SIGNATURES.items() if re.match(mark, head, re.DOTALL)]
            if not kinds:
                raise Unreadable("is not a PNG, JPEG, GIF, BMP, WebP or SVG picture")
            if opened.seek(0, io.SEEK_END) > MAX_BYTES:
                raise Unreadable("is larger than 256 MB")
            opened.seek(0)
            if head.startswith(b"\x1f\x8b"):
                return kinds[0], gzip.GzipFile(fileobj=opened).read(MAX_SVG_BYTES + 1)
            return kinds[0], opened.read()
    except (gzip.BadGzipFile, zlib.error, EOFError) as error:
        raise Unreadable(_DAMAGED) from error
    except OSError as error:
        raise Unreadable(f"can't be opened ({error.strerror or error})") from error


class _Reader(QImageReader):
    def __init__(self, kind: bytes, data: bytes) -> None:
        # The stream makes its buffer in C++. A QBuffer made in Python would wait for Python's
        # lock while the reader holds a lock of Qt's, and loading an icon then freezes the window.
        self._stream = QDataStream(QByteArray(data))
        super().__init__(self._stream.device(), kind)
        self.setAutoTransform(True)  # phones store photos sideways, with a note to turn them
        self.setAllocationLimit(512)  # MB; Qt's own limit stops short of 50 megapixels at 16 bits

    def image(self, size: QSize, part: QRect | None = None) -> QImage:
        """The picture at `size`, or just a `part` of that."""
        self.setScaledSize(size)
        self.setScaledClipRect(part or QRect())
        image = self.read()
        if image.isNull():
            raise Unreadable(_DAMAGED)
        image.setDevicePixelRatio(1)
        return image


def _decode_pixels(kind: bytes, data: bytes) -> Picture:
    reader = _Reader(kind, data)
    size = reader.size()
    if size.isEmpty():
        raise Unreadable(_DAMAGED)
    if size.width() * size.height() > MAX_PIXELS:
        raise Unreadable("is over 50 megapixels")
    working = _within(size, WORKING_SIZE)
    image = reader.image(working)
    may_have_margins = image.hasAlphaChannel()
    image.convertTo(FORMAT)
    subject = _subject(image) if may_have_margins else image.rect()
    full = subject.size() * (size.width() / working.width())
    return Picture(shrunk(image.copy(subject), KEPT_SIZE), (full.width(), full.height()))


def _view_box(data: bytes) -> QSizeF:
    """The SVG's proportions. Its width and height are no use, as they may be "100%"."""
    if plain := _VIEW_BOX.search(data, data.find(b"<svg"), data.find(b">", data.find(b"<svg"))):
        return QSizeF(float(plain[1]), float(plain[2]))
    # The last resort, since it holds up other threads.
    return QSvgRenderer(QByteArray(data)).viewBoxF().size()


def _render_svg(data: bytes) -> QImage:
    if (box := _view_box(data)).isEmpty():
        raise Unreadable(_DAMAGED)
    page = box.scaled(KEPT_SIZE.toSizeF(), FIT)
    whole = _Reader(b"svg", data).image(page.toSize().expandedTo(QSize(1, 1)))
    subject = _subject(whole)
    if subject == whole.rect():
        return whole
    # Draw it again with the subject filling the picture, so that a speck comes out sharp.
    size = subject.size().scaled(KEPT_SIZE, FIT).expandedTo(QSize(1, 1))
    zoom = max(size.width(), size.height()) / max(subject.width(), subject.height())
    part = QRectF(subject.topLeft().toPointF() * zoom, size.toSizeF()).toRect()
    return _Reader(b"svg", data).image((page * zoom).toSize(), part)


def _subject(image: QImage) -> QRect:
    """The part worth showing: without transparent margins, unless they are part of a card."""
    alpha = image.convertToFormat(QImage.Format.Format_Alpha8)
    pixels, stride, width = bytes(alpha.constBits()), alpha.bytesPerLine(), alpha.width()
    drawn = QRect()
    for y in range(alpha.height()):
        row = pixels[y * stride : y * stride + width]
        if ink := row.strip(b"\0"):
            drawn = drawn.united(QRect(width - len(row.lstrip(b"\0")), y, len(ink), 1))
    covers_most = drawn.width() > 0.7 * width and drawn.height() > 0.7 * image.height()
    if drawn.isEmpty() or (covers_most and is_card_shaped(image.size())):
        return image.rect()
    return drawn


def _check_shapes(text: bytes) -> None:
    """Refuses an SVG with too many shapes to draw quickly. Each copy by a `use` counts."""
    too_many = Unreadable(f"has more than {MAX_SHAPES:,} shapes, too many to draw quickly")
    parser: ElementTree.XMLPullParser[ElementTree.Element] = ElementTree.XMLPullParser(["start"])
    elements: list[ElementTree.Element] = []
    try:
        for start in range(0, len(text), _CHUNK):
            parser.feed(text[start : start + _CHUNK])
            elements += [event[-1] for event in parser.read_events()]  # type: ignore[misc]
            if len(elements) > MAX_SHAPES:
                raise too_many
    except (ElementTree.ParseError, ValueError, LookupError):
        # Qt may still make something of it, so go by the number of tags.
        if text.count(b"<") > MAX_SHAPES:
            raise too_many from None

    named = {f"#{element.get('id')}": element for element in elements if element.get("id")}
    drawn = elements[:1]
    for element in drawn:  # which grows as it goes
        drawn += element
        if element.tag.rpartition("}")[2] == "use":
            links = [link for key, link in element.items() if key.endswith("href")]
            drawn += [named[link] for link in links if link in named]
        if len(drawn) > MAX_SHAPES:
            raise too_many
