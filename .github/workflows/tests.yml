name: Tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  everything:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 45
    steps:
      - run: apt-get update && apt-get install -y gcc git python3-dev python3-venv
      - uses: actions/checkout@v5
      - run: .ci/run

  without-a-screen:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.11", "3.14"]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    env:
      PYTHONUTF8: "1"
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
          cache: pip
          cache-dependency-path: constraints.txt
      - run: python -m pip install --constraint constraints.txt --editable ".[dev]" --editable ./scripts
      - run: guidelab demo
      - run: >-
          pytest --numprocesses 2 tests/core tests/video tests/screen tests/annotate tests/knowledge tests/models
          tests/agents/test_loop.py tests/agents/test_safety.py tests/agents/test_dialects.py
