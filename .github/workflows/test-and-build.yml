# This workflow has never run: see docs/performance.md.
name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.11", "3.15"] # the oldest and the newest
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - if: runner.os == 'Linux'
        run: .ci/run
      - if: runner.os != 'Linux'
        run: python run.py test

  lowest-versions:
    runs-on: ubuntu-latest
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: .ci/lowest

  build:
    strategy:
      fail-fast: false
      matrix:
        # A Linux bundle runs only where glibc is as new as its builder's, so an old one builds.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - run: python packaging/build.py
      - if: runner.os == 'Linux'
        run: |
          .ci/system-packages pulseaudio pulseaudio-utils
          xvfb-run -a python packaging/trial.py dist/*.tar.gz
      - if: runner.os == 'Windows'
        run: python packaging/trial.py dist/*-setup.exe
      - if: runner.os != 'Linux'
        run: python packaging/trial.py dist/*.zip
      - uses: actions/upload-artifact@v4
        with:
          name: game-of-21-${{ runner.os }}
          path: dist/game-of-21-*
