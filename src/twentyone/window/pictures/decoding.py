"""Turns a picture file into a QImage of modest size. Safe in any thread."""

import re
from pathlib import Path

from PySide6.QtCore import QBuffer, QByteArray, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QImageReader, QPainter

from twentyone.app.pictures import Unreadable

MAX_PIXELS = 50_000_000
MAX_BYTES = 256 * 2**20
KEPT_SIZE = QSize(640, 896)  # more than a card covers on a 4K screen
FORMAT = QImage.Format.Format_ARGB32_Premultiplied
FIT = Qt.AspectRatioMode.KeepAspectRatio

_SIGNATURES = {
    b"png": rb"\x89PNG",
    b"jpeg": rb"\xff\xd8\xff",
    b"gif": rb"GIF8",
    b"bmp": rb"BM",
    b"webp": rb"RIFF....WEBP",
    b"svg": rb"(\xef\xbb\xbf)?\s*<|\xff\xfe<\x00|\xfe\xff\x00<",
}
_DAMAGED = "is damaged"


def decode(path: Path) -> QImage:
    """The picture, upright, less any empty page around it, and no larger than KEPT_SIZE."""
    return shrunk(decode_in_full(path), KEPT_SIZE)


def decode_in_full(path: Path) -> QImage:
    kind, data = _read(path)
    return _render_svg(data) if kind == b"svg" else _decode_pixels(kind, data)


def shrunk(image: QImage, box: QSize) -> QImage:
    fits = image.width() <= box.width() and image.height() <= box.height()
    return image if fits else resized(image, image.size().scaled(box, FIT))


def resized(image: QImage, size: QSize) -> QImage:
    # This averages every pixel; QPainter's own scaling skips most of them, and fine lines break up.
    return image.scaled(
        size.expandedTo(QSize(1, 1)),
        Qt.AspectRatioMode.IgnoreAspectRatio,
        Qt.TransformationMode.SmoothTransformation,
    )


def is_card_shaped(size: QSize) -> bool:
    """From a narrow bridge card to a stubby one."""
    return 0.62 * size.height() <= size.width() <= 0.80 * size.height()


def _read(path: Path) -> tuple[bytes, QByteArray]:
    # Python opens the file because Qt can't spell a name that has undecodable bytes.
    try:
        with path.open("rb") as file:
            head = file.read(1024)
            kinds = [kind for kind, mark in _SIGNATURES.items() if re.match(mark, head, re.DOTALL)]
            if not kinds:
                raise Unreadable("is not a PNG, JPEG, GIF, BMP, WebP or SVG picture")
            if path.stat().st_size > MAX_BYTES:
                raise Unreadable("is larger than 256 MB")
            return kinds[0], QByteArray(head + file.read())
    except OSError as error:
        raise Unreadable(f"can't be opened ({error.strerror or error})") from error


def _decode_pixels(kind: bytes, data: QByteArray) -> QImage:
    buffer = QBuffer()
    buffer.setData(data)
    reader = QImageReader(buffer, kind)
    reader.setAutoTransform(True)  # phones store photos sideways, with a note to turn them
    reader.setAllocationLimit(512)  # MB; Qt's own limit stops short of 50 megapixels at 16 bits
    size = reader.size()
    if size.isEmpty():
        raise Unreadable(_DAMAGED)
    if size.width() * size.height() > MAX_PIXELS:
        raise Unreadable("is over 50 megapixels")
    if kind == b"jpeg" and min(size.width(), size.height()) > 4 * KEPT_SIZE.height():
        reader.setScaledSize(size / 4)  # JPEG alone can skip the detail, which is much quicker
    image = reader.read()
    if image.isNull():
        raise Unreadable(_DAMAGED)
    image.setDevicePixelRatio(1)
    may_have_margins = image.hasAlphaChannel()
    image.convertTo(FORMAT)
    subject = _subject(image) if may_have_margins else image.rect()
    return image if subject == image.rect() else image.copy(subject)


def _render_svg(data: QByteArray) -> QImage:
    from PySide6.QtSvg import QSvgRenderer

    renderer = QSvgRenderer(data)
    if not renderer.isValid() or renderer.defaultSize().isEmpty():
        raise Unreadable(_DAMAGED)

    def render(size: QSize, page: QRectF) -> QImage:
        image = QImage(size.expandedTo(QSize(1, 1)), FORMAT)
        image.fill(Qt.GlobalColor.transparent)
        with QPainter(image) as painter:
            renderer.render(painter, page)
        return image

    # The view box has the true proportions; a width and height may be "100%", or disagree.
    page = renderer.viewBoxF().size().scaled(KEPT_SIZE.toSizeF(), FIT)
    whole = render(page.toSize(), QRectF(0, 0, page.width(), page.height()))
    subject = _subject(whole)
    if subject == whole.rect():
        return whole
    # Draw it again with the subject filling the picture, so that a speck comes out sharp.
    size = subject.size().scaled(KEPT_SIZE, FIT)
    zoom = max(size.width(), size.height()) / max(subject.width(), subject.height())
    return render(size, QRectF(-subject.topLeft().toPointF() * zoom, page * zoom))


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
