import pytest

from twentyone.app.pictures import Unreadable
from twentyone.app.pictures.survey import survey


def measure(path):
    """Stands in for Qt: a picture here is a text file that holds its width and height."""
    try:
        width, height = map(int, path.read_text().split())
    except ValueError:
        raise Unreadable("is damaged") from None
    return width, height


@pytest.fixture
def fill(tmp_path):
    def fill(names, content="70 100"):
        for name in names:
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(content)

    return fill


@pytest.fixture
def look(tmp_path):
    return lambda folder=tmp_path: survey(folder, measure)
