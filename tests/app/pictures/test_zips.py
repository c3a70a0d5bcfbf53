import zipfile

import pytest

from twentyone.app.pictures import PicturesError, source, store
from twentyone.app.pictures.index import read_index
from twentyone.app.pictures.source import Source
from twentyone.rules.cards import PACK


@pytest.fixture
def pack(tmp_path):
    def pack(names, method=zipfile.ZIP_DEFLATED):
        path = tmp_path / "in" / "cards.zip"
        path.parent.mkdir()
        with zipfile.ZipFile(path, "w", method) as archive:
            for name in names:
                archive.writestr(name, "70 100")
        return path

    return pack


def patch(path, old, new):
    path.write_bytes(path.read_bytes().replace(old, new))


def test_whatever_its_paths_say_only_our_own_copies_are_written(pack, look, tmp_path):
    names = ["../AS.png", f"{tmp_path}/2S.png", "..\\..\\3S.png", "__MACOSX/4S.png", "._5S.png"]
    path = pack(names)
    opened = Source(path)
    assert sorted(name.name for name in opened.files) == ["2S.png", "3S.png", "AS.png"]
    store.install(opened.files_of(look(path).deck))
    assert read_index().path(PACK[0]).read_text() == "70 100"
    assert sorted(tmp_path.rglob("*")) == [path.parent, path]


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("trèfle.png", "utf-8"), ("König.png", "cp850"), ("Туз пик.png", "cp866")],
)
def test_a_name_is_read_in_the_encoding_that_zippers_leave_unsaid(pack, name, encoding):
    stand_in = "x" * len(name.encode(encoding))
    path = pack([stand_in])
    patch(path, stand_in.encode(), name.encode(encoding))
    assert [str(file) for file in Source(path).files] == [name]


@pytest.mark.parametrize(
    ("limit", "value", "message"),
    [
        ("MAX_UNPACKED_MB", 0, "unpacks to more than"),
        ("MAX_FILES", 1, "more than 1 files"),
        ("MAX_DEPTH", 1, "more than 1 deep"),
    ],
)
def test_past_a_limit_nothing_is_unpacked(pack, monkeypatch, limit, value, message):
    path = pack(["a/b/AS.png", "2S.png"])
    monkeypatch.setattr(source, limit, value)
    monkeypatch.setattr(zipfile.ZipFile, "open", lambda *_: pytest.fail("unpacked"))
    with pytest.raises(PicturesError, match=message):
        Source(path)


def test_half_a_zip_is_called_damaged(pack):
    path = pack(["AS.png"])
    path.write_bytes(path.read_bytes()[:40])
    with pytest.raises(PicturesError, match="is damaged"):
        Source(path)


def test_one_damaged_picture_spoils_only_its_own_card(pack, look):
    path = pack(["AS.png", "2S.png"], zipfile.ZIP_STORED)
    patch(path, b"AS.png70 100", b"AS.png71 100")
    assert (list(look(path).cards), look(path).notes) == ([PACK[1]], ["AS.png is damaged."])


def test_a_rare_packing_gets_a_cure(pack):
    with pytest.raises(PicturesError, match="Unzip it"):
        Source(pack(["AS.png"], zipfile.ZIP_BZIP2))
