import errno
import json
import os
import subprocess
import sys

import pytest

from twentyone.app.pictures import PicturesError, store
from twentyone.app.pictures.index import index_path, read_index, store_folder
from twentyone.rules.cards import PACK

CARDS = [*PACK[:3], None]


@pytest.fixture
def pictures(tmp_path):
    def pictures(content):
        sources = {card: tmp_path / f"{content}{n}.png" for n, card in enumerate(CARDS)}
        for path in sources.values():
            path.write_text(content)
        return sources

    return pictures


def stored():
    index = read_index()
    return [index.path(card).read_text() for card in CARDS]


def sets():
    return list(store_folder().glob("set-*"))


def test_the_copies_outlive_their_source(pictures):
    sources = pictures("old")
    store.install(sources)
    for path in sources.values():
        path.unlink()
    assert stored() == ["old"] * 4


def test_new_pictures_replace_the_old_and_leave_nothing_behind(pictures):
    store.install(pictures("old"))
    store.install(pictures("new"))
    assert (stored(), len(sets())) == (["new"] * 4, 1)


def test_a_picture_that_serves_four_suits_is_stored_once(pictures):
    source = pictures("ace")[None]
    store.install({card: source for card in PACK if card.rank == 1})
    assert [path.name for path in sets()[0].iterdir()] == ["A.png"]
    assert read_index().is_shared(PACK[0])


def test_a_drive_that_goes_away_changes_nothing(pictures):
    store.install(pictures("old"))
    sources = pictures("new")
    sources[None].unlink()
    with pytest.raises(PicturesError, match=r"Can't read .*new3\.png"):
        store.install(sources)
    assert (stored(), len(sets())) == (["old"] * 4, 1)


@pytest.mark.parametrize("room", [0, 3, 4], ids=["first file", "last file", "index"])
def test_a_full_disk_changes_nothing(pictures, monkeypatch, room):
    store.install(pictures("old"))
    writes = iter(range(room))

    def fsync(descriptor):
        if next(writes, None) is None:
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fsync)
    with pytest.raises(PicturesError, match="No space left"):
        store.install(pictures("new"))
    assert (stored(), len(sets())) == (["old"] * 4, 1)


def test_a_kill_changes_nothing_and_its_litter_is_swept_next_time(pictures):
    store.install(pictures("old"))
    sources = pictures("new")
    script = (
        "import os, pathlib, sys; from twentyone.app.pictures import store;"
        "store.install({None: pathlib.Path(sys.argv[1])}, lambda *_: os._exit(9))"
    )
    assert subprocess.run([sys.executable, "-c", script, sources[None]]).returncode == 9
    assert (stored(), len(sets())) == (["old"] * 4, 2)
    store.install(sources)
    assert (stored(), len(sets())) == (["new"] * 4, 1)


def test_a_later_start_clears_the_litter_and_spares_the_pictures(pictures):
    store.install(pictures("old"))
    (store_folder() / f"set-{'0' * 32}").mkdir()
    draft = store_folder() / ".index.json.123.tmp"
    draft.touch()
    store.clear_leftovers()
    assert (stored(), len(sets()), draft.exists()) == (["old"] * 4, 1, False)


def test_a_start_spares_a_copy_in_progress_and_the_sets_of_a_newer_version(pictures):
    store.install(pictures("new"), lambda *_: store.clear_leftovers())
    assert stored() == ["new"] * 4
    index_path().write_text('{"version": 2}')
    store.clear_leftovers()
    assert len(sets()) == 1


def test_pictures_that_share_a_rank_in_pairs_keep_apart(pictures):
    red, black = pictures("red")[None], pictures("black")[None]
    aces = [card for card in PACK if card.rank == 1]
    store.install({card: red if card.suit.is_red else black for card in aces})
    assert [read_index().path(ace).read_text() for ace in aces] == ["black", "red", "red", "black"]


def test_equal_copies_for_one_rank_count_as_shared(pictures):
    one, other, third, _ = pictures("same").values()
    store.install({PACK[0]: one, PACK[13]: other, PACK[1]: third})
    assert (read_index().is_shared(PACK[0]), read_index().is_shared(PACK[1])) == (True, False)


def test_a_second_game_cannot_sweep_away_a_copy_in_progress(pictures, monkeypatch):
    monkeypatch.setattr(store, "LOCK_SECONDS", 0)

    def second_game(done, total):
        with pytest.raises(PicturesError, match="Another game"):
            store.reset()

    store.install(pictures("new"), second_game)
    assert stored() == ["new"] * 4


def test_our_own_store_as_the_source_is_left_as_it_was(pictures):
    store.install(pictures("old"))
    sources = {card: read_index().path(card) for card in CARDS}
    store.install(sources)
    assert stored() == [path.read_text() for path in sources.values()] == ["old"] * 4


def test_reset_removes_our_copies_and_nothing_else(pictures):
    store.install(pictures("old"))
    (store_folder() / "set-of-mine").mkdir()
    store.reset()
    assert (read_index(), sets()) == (None, [store_folder() / "set-of-mine"])


def test_reset_with_nothing_stored_writes_nothing(home):
    store.reset()
    assert list(home.iterdir()) == []


def test_a_data_folder_that_cannot_be_written_is_named(pictures):
    store_folder().write_text("in the way")
    with pytest.raises(PicturesError, match="Can't write to"):
        store.install(pictures("new"))


def test_pictures_from_a_newer_version_are_not_overwritten(pictures):
    store_folder().mkdir()
    index_path().write_text('{"version": 2}')
    with pytest.raises(PicturesError, match="newer version"):
        store.install(pictures("new"))
    assert index_path().read_text() == '{"version": 2}'


@pytest.mark.parametrize(
    "text",
    ["", "[]", '{"version": "1"}', json.dumps({"version": 1, "folder": "..", "files": {}})],
)
def test_a_damaged_index_is_reported_and_new_pictures_mend_it(pictures, text):
    store_folder().mkdir()
    index_path().write_text(text)
    with pytest.raises(PicturesError, match="damaged"):
        read_index()
    store.install(pictures("new"))
    assert stored() == ["new"] * 4
