# `npm run package` prepares what this file needs, and then runs it. See docs/releasing.md.
appId: app.parlour.desktop
copyright: Copyright © 2026 The Parlour maintainers
artifactName: ${name}-${version}-${os}-${arch}.${ext}
directories:
  output: release
  buildResources: build
publish: null
# A deb needs a homepage, even an empty one. The release workflow gives the repository's.
extraMetadata:
  homepage: ''

# Everything but SQLite is in the bundle, and SQLite comes ready built. Each system adds its own binary below.
beforeBuild: ./build/lib/before-build.mjs
files:
  - dist
  - '!dist/{.built,LICENSES.txt}'
  - '!node_modules/**'
  - from: node_modules/better-sqlite3
    to: node_modules/better-sqlite3
    filter: [package.json, lib/**]
electronLanguages: [en, es, fr, de, pt-BR, ja]
# The system opens these itself, and cannot see into an asar.
asar:
  smartUnpack: false
asarUnpack: ['**/*.node', dist/icon.png]
extraResources:
  - from: dist/LICENSES.txt
    to: LICENSES.txt
afterPack: ./build/lib/after-pack.mjs
# The older runtime of an AppImage needs libfuse2, which distributions no longer install.
toolsets:
  appimage: 1.0.3

win:
  icon: build/icons/icon.ico
  files:
    - from: node_modules/better-sqlite3/prebuilds
      to: node_modules/better-sqlite3/prebuilds
      filter: ['win32-${arch}.node']
  target:
    - target: nsis
      arch: [x64, arm64]
nsis:
  buildUniversalInstaller: false
  differentialPackage: false
  oneClick: false
  # The folder cannot be chosen: the uninstaller removes it whole, with whatever else the player has in it.
  allowToChangeInstallationDirectory: false
  deleteAppDataOnUninstall: false
  include: build/windows/installer.nsh

mac:
  icon: build/icons/icon.icns
  files:
    - from: node_modules/better-sqlite3/prebuilds
      to: node_modules/better-sqlite3/prebuilds
      filter: ['darwin-${arch}.node']
  category: public.app-category.board-games
  hardenedRuntime: true
  entitlements: build/entitlements.mac.plist
  entitlementsInherit: build/entitlements.mac.plist
  fileAssociations:
    - { ext: parlour, name: Parlour data, role: Viewer, rank: Owner }
    - { ext: [ggf, wtb], name: Othello games, role: Viewer, rank: Default }
    # Chess and Go programs use these too, and keep them: Parlour is only listed under Open With.
    - { ext: [pgn, sgf], name: Game record, role: Viewer, rank: Alternate }
  target:
    - target: dmg
      arch: [arm64, x64]
dmg:
  writeUpdateInfo: false

linux:
  icon: build/icons
  files:
    - from: node_modules/better-sqlite3/prebuilds
      to: node_modules/better-sqlite3/prebuilds
      filter: ['linux-${arch}.node']
  executableName: parlour
  category: Game;BoardGame
  synopsis: Board games with strong opponents and a coach
  maintainer: The Parlour maintainers
  syncDesktopName: true
  desktop:
    entry:
      # Its words come from the catalogues. These types are defined in build/linux/mime-types.xml.
      MimeType: application/x-parlour-data;application/x-ggf;application/x-wthor;application/x-othello-pgn;application/x-othello-sgf;
  target: [deb, AppImage, tar.gz]
deb:
  packageCategory: games
  # One path, where the default is a list of addresses.
  executableArgs: ['%f']
  recommends: []
  depends:
    # SQLite's binary needs these versions.
    - libc6 (>= 2.34)
    - libstdc++6 (>= 11)
    - libgtk-3-0
    - libnss3
    - libasound2t64 | libasound2
    - libgbm1
    - libx11-xcb1
  appArmorProfile: build/linux/apparmor-profile
  fpm:
    - .cache/linux/mime-types.xml=/usr/share/mime/packages/parlour.xml
    - .cache/linux/metainfo.xml=/usr/share/metainfo/app.parlour.desktop.metainfo.xml
    - LICENSE=/usr/share/doc/parlour/copyright
