appId: app.parlour.desktop
productName: Parlour
directories:
  output: release
  buildResources: build
files:
  - dist/**
npmRebuild: false
linux:
  executableName: parlour
  category: Game
