#!/usr/bin/env bash
# Builds and tries the Windows zip and installer on Linux: xvfb-run -a packaging/under-wine.sh
# It needs Wine 10 (or set WINE to its command), NSIS's makensis and micromamba.
set -euo pipefail
cd "$(dirname "$0")/.."
export WINEPREFIX=$PWD/build/wine WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml=;ucrtbase=n,b"
drive=$WINEPREFIX/drive_c

# Python on Wine needs a pipe or a file for each of its streams.
windows() { "${WINE:-wine}" "$@" </dev/null 2>&1 | cat; }

if [ ! -e "$drive/python/python.exe" ]; then
    mkdir -p build
    windows wineboot --init
    micromamba create --quiet --yes --prefix "$drive/python" --platform win-64 \
        --channel conda-forge python=3.11
    rm -rf "$drive/python/lib" # made for Linux, and to Windows the same name as Lib
    # NumPy calls parts of Microsoft's C library that Wine's copy lacks.
    cp --remove-destination "$drive/python/ucrtbase.dll" "$drive/windows/system32"
fi

# Later versions need Windows' own icuuc.dll.
echo "PySide6-Essentials<6.10" >"$drive/constraints.txt"
PIP_CONSTRAINT='C:\constraints.txt' windows 'C:\python\python.exe' packaging/build.py --no-installer
python3 packaging/installer.py
for download in dist/*-windows-*; do
    windows 'C:\python\python.exe' packaging/trial.py "$download"
done
