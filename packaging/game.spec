# PyInstaller's recipe, which build.py runs. One folder, since one file starts more slowly, alarms
# virus scanners, and would not let anyone replace Qt, as its licence asks.
import sys

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

sys.path.insert(0, SPECPATH)
from contents import LEFT_OUT_MODULES, standard_modules, trimmed
from icons import write_icons
from names import COMMAND, CONTENTS, GAME, HERE, PUBLISHER, TITLE, VERSION
from notices import write_notices

found = Analysis(
    [str(HERE / "start.py")],
    # Commands are found by their names, and miniaudio's C part asks for cffi's.
    hiddenimports=[*collect_submodules("twentyone"), "_cffi_backend", *standard_modules()],
    datas=[
        *collect_data_files("twentyone"),
        *collect_data_files("twentyone", subdir="shipped/examples", includes=["**/*.py"], include_py_files=True),
        *copy_metadata("game-of-21"),
    ],
    excludes=LEFT_OUT_MODULES,
    noarchive=True,  # or each of the two programs would hold a copy of every module
)
binaries, datas = trimmed(found.binaries, found.datas)
notices = write_notices(datas, binaries)
datas.append((f"twentyone/app/system/{notices.name}", str(notices), "DATA"))
icon = str(write_icons())


def windows_version(name):
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, VERSION.split(".")), 0)
    texts = {
        "ProductName": TITLE,
        "CompanyName": PUBLISHER,
        "FileDescription": TITLE,
        "ProductVersion": VERSION,
        "FileVersion": VERSION,
        "OriginalFilename": f"{name}.exe",
    }
    english = info.StringTable("040904B0", [info.StringStruct(*text) for text in texts.items()])
    language = info.VarStruct("Translation", [0x0409, 0x04B0])
    parts = [info.StringFileInfo([english]), info.VarFileInfo([language])]
    return info.VSVersionInfo(info.FixedFileInfo(numbers, numbers), parts)


def program(name, console):
    return EXE(
        PYZ(found.pure),
        found.scripts,
        # A bundle ignores PYTHONHASHSEED, by which `grade` makes a pupil's sets repeatable.
        [("hash_seed=0", None, "OPTION")],
        exclude_binaries=True,
        name=name,
        console=console,
        contents_directory=CONTENTS,
        icon=icon if sys.platform != "linux" else None,
        version=windows_version(name) if sys.platform == "win32" else None,
    )


folder = COLLECT(program(GAME, False), program(COMMAND, True), binaries, datas, name=GAME)

if sys.platform == "darwin":  # untried
    BUNDLE(
        folder,
        name=f"{TITLE}.app",
        icon=icon,
        version=VERSION,
        bundle_identifier=GAME,
        info_plist={
            "CFBundleExecutable": GAME,
            "LSBackgroundOnly": False,  # which PyInstaller would set, for the command's console
            "LSApplicationCategoryType": "public.app-category.card-games",
            "NSHighResolutionCapable": True,
        },
    )
