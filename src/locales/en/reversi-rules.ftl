## Reversi: sides and boards

reversi-side-black = Black
reversi-side-white = White
reversi-name-hex = Hex Reversi
reversi-name-square = Square Reversi
reversi-variant-hex = Hex
reversi-variant-square = Square

## Reversi: what a move did. $name is a player, and $cell is "f5" or "(1, -2, 1)".

reversi-move-label = { $cell }
# In the move list: a turn on which no disc was placed.
reversi-pass-label = Pass
reversi-placed =
    { $count ->
        [one] { $name } placed on { $cell } and flipped { $count } disc.
       *[other] { $name } placed on { $cell } and flipped { $count } discs.
    }
reversi-passed = { $name } passed.
reversi-had-to-pass = { $name } had nowhere to place, and passed.
reversi-ended-by-passes = { $count } passes in a row end the game.
reversi-ended-blocked = Neither side can place a disc, which ends the game.
reversi-ending-by-passes =
    { $count ->
        [one] The game ends after { $count } more pass.
       *[other] The game ends after { $count } more passes.
    }

## Reversi: refused moves

pass-not-allowed = You can only pass when you have nowhere to place.
cell-taken = That cell is taken.
# "pass" is typed as it stands.
not-a-cell = "{ $text }" is not a cell of this board; write a cell like "{ $example }", or "pass".
cell-never-playable = That cell can never be played.
nothing-to-flip = Nothing to flip from there.

## Reversi: refused set-ups. Values in quotation marks are not translated.

unknown-shape = The shape must be "hex" or "square".
unknown-size = The size must be 6, 8 or 10.
unknown-passing = Passing must be "free" or "forced".
not-a-reversi-row = A row of the board holds only X, O and _.
# The $name of not-a-whole-number.
the-radius = The radius
wrong-row-count = The board has { NUMBER($count, useGrouping: 0) } rows, and needs { $needed }.
wrong-row-length = Row { $row } of the board has { NUMBER($count, useGrouping: 0) } cells, and needs { $needed }.
hex-takes-radius = A hex board takes a radius, not a size.
square-takes-size = A square board takes a size, not a radius.
turn-needs-board = A turn can only be given with a board.

## Reversi: pasted games. GGF is a file format of Othello programs.

ggf-unknown-board = The GGF board (BO) is not a 6×6, 8×8 or 10×10 board.
# The $problem of at-move.
ggf-damaged = the GGF record is cut short or damaged here.
ggf-other-game = That GGF record is of "{ $text }", not Othello.
ggf-anti-othello = That game is of anti-Othello, where fewer discs win.
not-cube-coordinates = "{ $text }" is no cell: q, r and s must add up to 0.

## Reversi: in the terminal

reversi-move-help-hex = Type a cell as q,r (such as 1,-2), or pass.
reversi-move-help-square = Type a cell (such as f5), or pass.
reversi-option-radius = a hex board of radius 1 to 9 (default 5)
reversi-option-size = a square board of size 6, 8 or 10
reversi-flipped =
    { $count ->
        [one] { $name } flipped { $count } disc.
       *[other] { $name } flipped { $count } discs.
    }
