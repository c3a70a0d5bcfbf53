import pytest
from PySide6.QtGui import QColor, QImage


@pytest.fixture
def picture(qapp, tmp_path):
    """Writes a picture of one colour, in the format of its suffix unless `kind` names another."""

    def picture(name, size=(50, 70), colour="blue", kind=None):
        image = QImage(*size, QImage.Format.Format_ARGB32)
        image.fill(QColor(colour))
        assert image.save(str(tmp_path / name), kind)
        return tmp_path / name

    return picture
