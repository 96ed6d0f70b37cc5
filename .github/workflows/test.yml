name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          # The oldest that the scripts support. The app and its tests run on Electron's own Node.
          node-version: '20.19'
          cache: npm
      - name: Install Electron's libraries, and let its sandbox start
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq libgtk-3-0t64 libnss3 libasound2t64 libgbm1 libx11-xcb1 xvfb xauth
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - name: Make the screen larger than the window
        if: runner.os == 'Windows'
        shell: powershell
        run: Set-DisplayResolution -Width 1920 -Height 1080 -Force
      - run: npm test
      - uses: actions/upload-artifact@v5
        if: failure()
        with:
          name: test-results-${{ matrix.os }}
          path: test-results
          if-no-files-found: ignore
