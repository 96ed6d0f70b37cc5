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

# Everything but SQLite is in the bundle, and SQLite comes ready built. `platform` is the system that runs the build.
npmRebuild: false
files:
  - dist
  - '!dist/{.built,LICENSES.txt}'
  - '!node_modules/**'
  - from: node_modules/better-sqlite3
    to: node_modules/better-sqlite3
    filter: [package.json, lib/**, 'prebuilds/${platform}-${arch}.node']
# The system opens these itself, and cannot see into an asar.
asar:
  smartUnpack: false
asarUnpack: ['**/*.node', dist/icon.png]
extraResources:
  - from: dist/LICENSES.txt
    to: LICENSES.txt
afterPack: ./build/lib/after-pack.mjs

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # There are no cookies to protect, and this would make the system ask for the user's keychain.
  enableCookieEncryption: false
  # Setting fuses breaks Electron's own signature, without which Apple silicon runs nothing.
  resetAdHocDarwinSignature: true

win:
  icon: build/icons/icon.ico
  target:
    - target: nsis
      arch: [x64, arm64]
nsis:
  buildUniversalInstaller: false
  differentialPackage: false
  oneClick: false
  allowToChangeInstallationDirectory: true
  deleteAppDataOnUninstall: false

mac:
  icon: build/icons/icon.icns
  category: public.app-category.board-games
  hardenedRuntime: true
  entitlements: build/entitlements.mac.plist
  entitlementsInherit: build/entitlements.mac.plist
  target:
    - target: dmg
      arch: [arm64, x64]
dmg:
  writeUpdateInfo: false

linux:
  icon: build/icons
  executableName: parlour
  category: Game;BoardGame
  synopsis: Board games with strong opponents and a coach
  maintainer: The Parlour maintainers
  syncDesktopName: true
  desktop:
    entry:
      GenericName: Board games
      Keywords: filler;reversi;othello;connect;four;board;strategy;
  target: [deb, AppImage, tar.gz]
deb:
  packageCategory: games
  recommends: []
  depends: [libgtk-3-0, libnss3, libasound2t64 | libasound2, libgbm1]
appImage:
  # Left alone, its desktop entry would turn the sandbox off on every system.
  executableArgs: []
