## Filler: pieces and boards

filler-colour-red = Red
filler-colour-yellow = Yellow
filler-colour-green = Green
filler-colour-blue = Blue
filler-colour-lilac = Lilac
filler-colour-plum = Plum
filler-colour-purple = Purple
filler-colour-black = Black
filler-power-up-plus = +1
filler-power-up-double = ×2
filler-power-up-bomb = Bomb
filler-power-up-shuffle = Shuffle
filler-power-up-remove = Remove
filler-power-up-skip = Skip
filler-name-advanced = Advanced Filler
filler-name-classic = Classic Filler
filler-name-custom = Custom Filler
filler-variant-advanced = Advanced
filler-variant-classic = Classic

## Filler: what a move did. $name is a player.

# In the move list, where room is short.
filler-move-label = { $colour } +{ $points }
filler-chose =
    { $count ->
        [0] { $name } chose { $colour } and captured nothing.
        [one] { $name } chose { $colour } and captured { $count } cell.
       *[other] { $name } chose { $colour } and captured { $count } cells.
    }
# Each of these starts with the power-up's name.
filler-fired-plus =
    { $count ->
        [one] +1: { $count } extra point.
       *[other] +1: { $count } extra points.
    }
filler-fired-double = ×2: the move scores { $points }.
filler-fired-bomb =
    { $count ->
        [one] Bomb: { $name } loses { $count } cell.
       *[other] Bomb: { $name } loses { $count } cells.
    }
filler-fired-shuffle = Shuffle: every unclaimed cell is dealt again.
filler-fired-remove = Remove: { $name } loses two colours next turn.
filler-fired-skip = Skip: { $name } moves again.
filler-fired-too-late = { $powerUp }: too late to matter.
filler-swept =
    { $count ->
        [one] { $name } sweeps up { $count } enclosed cell.
       *[other] { $name } sweeps up { $count } enclosed cells.
    }
filler-ended-idle = { $count } moves in a row captured nothing, which ends the game.
filler-ending-idle =
    { $count ->
        [one] The game ends after { $count } more move with no capture.
       *[other] The game ends after { $count } more moves with no capture.
    }

## Filler: refused moves

not-a-colour = "{ $text }" is not a colour; use 1 to 6.
own-colour = { $colour } is already your colour.
opponents-colour = { $colour } is your opponent's colour.
removed-colour = { $colour } is lost to Remove for this turn.

## Filler: a board while it is entered by hand

draft-clash = Cells that touch cannot share a colour.
# “Under way” is the label of a switch in the editor.
draft-clash-at-start = Cells that touch cannot share a colour. If they are part of a blob, turn on “Under way”.
draft-power-up-on-blob = A power-up cannot lie on a home or its blob.
draft-blanks =
    { $count ->
        [one] Give a colour to the { $count } marked cell.
       *[other] Give a colour to the { $count } marked cells.
    }

## Filler: refused set-ups. The names of fields and their values, such as withPowerUps and "classic", are not translated.

unknown-preset = The preset must be "advanced" or "classic".
not-a-filler-board = A board has 1 to { $most } rows, each of 1 to { $most } colours from 1 to 6.
# The $name of not-a-whole-number.
the-number-of-columns = The number of columns
# The $name of not-a-whole-number.
the-number-of-rows = The number of rows
uneven-rows = The rows of the board differ in length.
homes-clash = The two blobs touch, so they must differ in colour.
cells-clash = The cell at row { $row }, column { $column } (from 0) has the colour of a cell it touches.
power-up-off-board = The power-up at row { $row }, column { $column } (from 0) is off the board.
power-up-on-blob = The power-up at row { $row }, column { $column } (from 0) is on a home or its blob.
two-power-ups = There are two power-ups at row { $row }, column { $column } (from 0).
several-boards-given = Give only one of: a preset; columns, rows and withPowerUps; a board.
unknown-fair-list = "fair" must be true, 2 or false.
fair-needs-preset = A fair deal needs the Advanced or the Classic board.
fields-need-board = powerUps, dealtAs and underway can only be given with a board.
custom-needs-both-sides = A custom board needs both columns and rows.

## Filler: in the terminal

filler-move-help = Type a colour, by its number or its name.
filler-legend-mark = { $mark } is { $name }
filler-legend-colour = { $number } { $name }
filler-option-preset = advanced (the default) or classic
filler-option-seed = the deal, from 0 to 4294967295
