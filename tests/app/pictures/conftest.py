import pytest

from twentyone.app.pictures import Unreadable
from twentyone.app.pictures.orders import DeckChoices, parse_order
from twentyone.app.pictures.sizes import PictureSizes
from twentyone.app.pictures.source import Source
from twentyone.app.pictures.survey import survey


def measure(file):
    """Stands in for Qt: a picture here is a text file that holds its width and height."""
    try:
        with file.open("rb") as opened:
            width, height = map(int, opened.read().split())
    except (ValueError, OSError):
        raise Unreadable("is damaged") from None
    return (width, height), False


@pytest.fixture
def fill(tmp_path):
    def fill(names, content="70 100"):
        for name in names:
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(content)

    return fill


@pytest.fixture
def look(tmp_path):
    def look(folder=tmp_path, order=None, **choices):
        source = Source(folder)
        sizes = PictureSizes(lambda name: measure(source.file(name)))
        return survey(source, sizes, DeckChoices(order and parse_order(order), **choices))

    return look
