"""One class of six, as each school platform hands it over."""

import io
import json
import zipfile

from classroom.a_class import BY_HELPER, SIXTEEN, STAY


def hits_to(total):
    return SIXTEEN.replace("16", str(total))


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name, (2026, 10, 2, 9, 15, 0)), content)
    return data.getvalue()


def notebook(*cells):
    code = [{"cell_type": "code", "source": cell.splitlines(keepends=True)} for cell in cells]
    return json.dumps({"cells": [{"cell_type": "markdown", "source": "My plan"}, *code]})


FROM_A_MAC = {
    "work/main.py": BY_HELPER,
    "work/helper.py": "LIMIT = 13",
    "__MACOSX/work/._main.py": b"\0\5\26\7",
}
WORK = {
    1: {"strategy.py": hits_to(11)},
    2: {"strategy.py": BY_HELPER, "helper.py": "LIMIT = 12"},
    3: {"work.zip": zipped(FROM_A_MAC)},
    4: {"mine.ipynb": notebook("!pip install game-of-21", "%%bash\nls -l", hits_to(14))},
    5: {"strategy.py.txt": ("# Zoë’s\r\n" + hits_to(15)).encode("utf-16")},
    6: {"essay.docx": "?"},
}
"""Each pupil's latest work. Pupil n hits up to 10 + n, and the first has an earlier try too."""
FILES = [(pupil, *file) for pupil, files in WORK.items() for file in files.items()]


def canvas():
    def name(pupil, number, file):
        late = "LATE_" if pupil == 2 else ""
        again = file.replace(".py", "-1.py") if pupil < 3 else file
        return f"pupil0{pupil}_{late}100{pupil}_{50010 + number}_{again}"

    files = {name(pupil, n, file): text for n, (pupil, file, text) in enumerate(FILES)}
    return files | {"pupil01_1001_9000_strategy.py": STAY}


def blackboard():
    start = "Game of 21_pupil0{}_attempt_2026-10-0{}-09-15-00"
    files = {f"{start.format(pupil, 2)}_{file}": text for pupil, file, text in FILES}
    receipts = {f"{start.format(pupil, 2)}.txt": "Name: ..." for pupil in WORK}
    return files | receipts | {f"{start.format(1, 1)}_strategy.py": STAY}


def moodle(between):
    start = "Pupil 0{0}_70{0}_assignsubmission_"
    files = {f"{start.format(pupil)}file{between}{file}": text for pupil, file, text in FILES}
    return files | {
        f"{start.format(1)}onlinetext{between}onlinetext.html": "<p>Done</p>",
        f"{start.format(1)}file{between}strategy.py": STAY,
        f"{start.format(1)}file{between}strategy (1).py": hits_to(11),
    }


def teams():
    start = "Submitted files/Pupil 0{}/{}/Version {}"
    files = {f"{start.format(pupil, 'Game of 21', 10)}/{file}": text for pupil, file, text in FILES}
    return files | {
        f"{start.format(1, 'Game of 21', 9)}/strategy.py": STAY,
        f"{start.format(2, 'Loops', 11)}/loops.py": "def count(n): ...",
        "Submitted files/Pupil 03/Essay/": "",
        "Working files/Pupil 05/Game of 21/strategy.py": STAY,
    }


def github():
    start = "game-of-21-submissions/game-of-21-pupil-0{}/"
    files = {start.format(pupil) + file: text for pupil, file, text in FILES}
    starters = {start.format(pupil) + "strategy.py": STAY for pupil in (3, 4)}
    readmes = {start.format(pupil) + "README.md": "Hello" for pupil in WORK}
    return files | starters | readmes | {start.format(1) + "starter.py": STAY}


def google():
    files = {f"Game of 21/Pupil 0{pupil} - {file}": text for pupil, file, text in FILES}
    return files | {
        "Game of 21/Pupil 01 - strategy.py": STAY,
        "Game of 21/Pupil 01 - strategy(1).py": hits_to(11),
    }


PLATFORMS = {
    "Canvas": ("pupil0{}", canvas()),
    "Blackboard": ("pupil0{}", blackboard()),
    "Moodle": ("Pupil 0{}", moodle("/")),
    "Moodle with _": ("Pupil 0{}", moodle("_/")),
    "Moodle, flat": ("Pupil 0{}", moodle("_")),
    "Teams": ("Pupil 0{}", teams()),
    "GitHub": ("pupil-0{}", github()),
    "Google": ("Pupil 0{}", google()),
}
"""The pattern of the pupils' names, and the files."""
