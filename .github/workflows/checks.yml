name: Checks

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: checks-${{ github.ref }}
  cancel-in-progress: true

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    # .ci/run installs Debian's browsers. Ubuntu has Chromium only as a snap, and no firefox-esr.
    container:
      image: node:20-bookworm
      options: --init --ipc=host
    env:
      # Firefox will not run as root in a home folder that belongs to the runner's user.
      HOME: /root
    steps:
      - uses: actions/checkout@v5
        with:
          # The test of updating builds the last release from the history.
          fetch-depth: 0
      # The checkout belongs to the runner's user too, and .ci/run clones it.
      - run: git config --system --add safe.directory '*'
      - run: .ci/run --all
      - if: failure()
        uses: actions/upload-artifact@v5
        with:
          name: test-results
          path: test-results
          if-no-files-found: ignore
