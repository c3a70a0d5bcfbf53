"""A class is marked rightly from each platform's download."""

import json
import zipfile
from functools import cache

import pytest
from classroom.platforms import PLATFORMS, zipped

from twentyone import Classic, grade
from twentyone.classroom.pupils import find_pupils

every_platform = pytest.mark.parametrize(("name", "files"), PLATFORMS.values(), ids=PLATFORMS)


@cache
def value_of_hitting_to(total):
    return grade(Classic(), lambda view: "hit" if view.hand.total <= total else "stay").value


@every_platform
def test_six_pupils_are_marked_from_the_zip(twentyone, tmp_path, name, files):
    (tmp_path / "download.zip").write_bytes(zipped(files))
    result = twentyone("grade", str(tmp_path / "download.zip"), "--json")
    rows = sorted(json.loads(result.stdout)["results"], key=lambda row: row["name"])
    assert [row["name"] for row in rows] == [name.format(number) for number in range(1, 7)]
    assert [row["value"] for row in rows] == [*map(value_of_hitting_to, range(11, 16)), None]
    assert all(row["file"].partition(".zip/")[0] in "".join(files) for row in rows[:5])
    assert "could also be in" in rows[0]["notes"][0]
    assert rows[1]["notes"] == rows[4]["notes"] == []
    assert "essay.docx" in rows[5]["problem"]
    assert result.stderr == ""


@every_platform
def test_the_unzipped_folder_and_the_one_above_it_hold_the_same_class(tmp_path, name, files):
    def pupils(path):
        found = find_pupils([str(path)], tmp_path)[0]
        return sorted((pupil.name, pupil.source) for pupil in found)

    archive, folder = tmp_path / "zip" / "download.zip", tmp_path / "above" / "download"
    archive.parent.mkdir()
    archive.write_bytes(zipped(files))
    with zipfile.ZipFile(archive) as opened:
        opened.extractall(folder)
    inside, *others = folder.iterdir()
    for path in (archive.parent, folder.parent, folder, folder if others else inside):
        assert pupils(path) == pupils(archive)
