## What the menus can ask for. "…" marks a command that asks something more

command-newGame = New Game
command-undo = Undo
command-redo = Redo
command-pause = Pause or Resume
command-hint = Hint
command-resign = Resign…
command-openGame = Open Game…
command-copyGame = Copy Game
command-pasteGame = Paste Game
command-analysis = Analysis Board
command-switchUser = Switch User
command-settings = Settings…
command-learn = How to Play
command-showKeys = Keyboard Shortcuts

## The menus. The letter after "&" opens a menu from the keyboard

menu-game = &Game
menu-edit = &Edit
menu-view = &View
menu-error-log = Open Error Log

## The menu items that every app has. Use each system's usual words

menu-role-about =
    { $platform ->
        [linux] About
       *[other] About Parlour
    }
menu-role-quit =
    { $platform ->
        [darwin] Quit Parlour
        [win32] Exit
       *[other] Quit
    }
menu-role-services = Services
menu-role-hide = Hide Parlour
menu-role-hideOthers = Hide Others
menu-role-unhide = Show All
menu-role-close = Close Window
menu-role-cut = Cut
menu-role-copy = Copy
menu-role-paste = Paste
menu-role-selectAll = Select All
menu-role-resetZoom = Actual Size
menu-role-zoomIn = Zoom In
menu-role-zoomOut = Zoom Out
menu-role-togglefullscreen = Toggle Full Screen
menu-role-windowMenu = Window
menu-role-minimize = Minimize
menu-role-zoom = Zoom
menu-role-front = Bring All to Front
menu-role-help = Help
about-copyright = © { $author }. Free software under the { $licence } licence.

## The list of keyboard shortcuts

shortcuts-heading = Keyboard shortcuts
shortcuts-everywhere = Everywhere
shortcuts-review = Review and analysis
shortcut-newGame = { command-newGame }
shortcut-undo = { command-undo }
shortcut-redo = { command-redo }
shortcut-pause = { command-pause }
shortcut-openGame = Open Game
shortcut-settings = Settings
shortcut-learn = { command-learn }
shortcut-copy = Copy the game as a code
shortcut-paste = Paste a game
shortcut-hint = Hint
shortcut-play-again = Play again, once a game is over
shortcut-list = This list
shortcut-previous-move = Previous move
shortcut-next-move = Next move
shortcut-start-or-end = Start or end of the game
shortcut-better-move = Show the better move
shortcut-next-mistake = Next mistake
shortcut-turning-point = Turning point
shortcut-next-variation = Next variation
shortcut-comment = Comment on the move

## Keys, as they are named on a keyboard

keycap-left = Left
keycap-right = Right
keycap-home = Home
keycap-end = End
keycap-ctrl = Ctrl
keycap-shift = Shift
