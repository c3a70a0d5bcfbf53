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
    timeout-minutes: 60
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

  # Runs only where Settings > Pages has GitHub Actions as its source, and PUBLISH is a variable.
  pages:
    if: vars.PUBLISH && github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
    needs: test
    runs-on: ubuntu-latest
    timeout-minutes: 20
    concurrency: pages
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: .ci/system-packages
      - run: python web/build.py
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist/web
      - id: deploy
        uses: actions/deploy-pages@v4
