name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  package:
    strategy:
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
          node-version: 24
      - name: Check that the tag is the version in package.json
        shell: bash
        run: test "$GITHUB_REF_NAME" = "v$(node -p "require('./package.json').version")"
      - run: node build/package.mjs --strict "-c.extraMetadata.homepage=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
        shell: bash
        # Each system sees only its own secrets. Without them, its packages are unsigned.
        env:
          DPKG_DEB_COMPRESSOR_LEVEL: 19
          WIN_CSC_LINK: ${{ runner.os == 'Windows' && secrets.WINDOWS_CERTIFICATE || '' }}
          WIN_CSC_KEY_PASSWORD: ${{ runner.os == 'Windows' && secrets.WINDOWS_CERTIFICATE_PASSWORD || '' }}
          CSC_LINK: ${{ runner.os == 'macOS' && secrets.MAC_CERTIFICATE || '' }}
          CSC_KEY_PASSWORD: ${{ runner.os == 'macOS' && secrets.MAC_CERTIFICATE_PASSWORD || '' }}
          APPLE_ID: ${{ runner.os == 'macOS' && secrets.APPLE_ID || '' }}
          APPLE_APP_SPECIFIC_PASSWORD: ${{ runner.os == 'macOS' && secrets.APPLE_APP_SPECIFIC_PASSWORD || '' }}
          APPLE_TEAM_ID: ${{ runner.os == 'macOS' && secrets.APPLE_TEAM_ID || '' }}
      - if: runner.os == 'Linux'
        run: npm pack --pack-destination release
      - uses: actions/upload-artifact@v5
        with:
          name: packages-${{ matrix.os }}
          path: release/parlour-*
          if-no-files-found: error

  # On a machine that did not build it, each package is installed as a player would, and then plays a game.
  install:
    needs: package
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - uses: actions/download-artifact@v6
        with:
          name: packages-${{ matrix.os }}
          path: release
      - name: Install the deb, whose AppArmor profile has to let the sandbox start
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq ./release/parlour-*.deb xvfb xauth
          echo 'INSTALLED=/opt/Parlour' >> "$GITHUB_ENV"
      - name: Run the installer
        if: runner.os == 'Windows'
        shell: powershell
        run: |
          Set-DisplayResolution -Width 1920 -Height 1080 -Force
          $setup = Start-Process (Resolve-Path release\parlour-*-win-x64.exe).Path '/S', '/currentuser' -Wait -PassThru
          if ($setup.ExitCode -ne 0) { throw "The installer ended with $($setup.ExitCode)." }
          if (Test-Path "$env:LOCALAPPDATA\parlour-updater") { throw 'The installer left a copy of itself.' }
          Add-Content $env:GITHUB_ENV "INSTALLED=$env:LOCALAPPDATA\Programs\Parlour"
      - name: Copy the app from the disk image
        if: runner.os == 'macOS'
        run: |
          hdiutil attach release/parlour-*-mac-arm64.dmg -nobrowse -mountpoint "$RUNNER_TEMP/image"
          ditto "$RUNNER_TEMP/image/Parlour.app" /Applications/Parlour.app
          codesign --verify --deep --strict /Applications/Parlour.app
          echo 'INSTALLED=/Applications' >> "$GITHUB_ENV"
      - run: node build/test.mjs installed "$INSTALLED"
        shell: bash
      - name: Play in the AppImage too
        if: runner.os == 'Linux'
        run: |
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
          install -D release/parlour-*.AppImage "$RUNNER_TEMP/appimage/parlour"
          node build/test.mjs installed "$RUNNER_TEMP/appimage" --grep 'a new player'
      - uses: actions/upload-artifact@v5
        if: failure()
        with:
          name: install-results-${{ matrix.os }}
          path: test-results
          if-no-files-found: ignore

  publish:
    needs: [test, install]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v6
        with:
          pattern: packages-*
          merge-multiple: true
      - run: sha256sum parlour-* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" parlour-* SHA256SUMS --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
