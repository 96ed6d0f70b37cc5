## Every board

# Read aloud in a list of facts about a cell or a move, as are the next two: "f5, empty, suggested".
board-suggested = suggested
board-empty = empty
board-last-move = last move
# The four arrow keys.
board-key-arrows = Arrows
# A key.
board-key-enter = Enter
# A key.
board-key-escape = Esc
# The label of a choice among kinds of board.
board-kind = Board

## Filler’s board

filler-title = Advanced Filler
filler-tagline = Flood the board with colour, and race for the power-ups.
filler-key-colour = Choose a colour
filler-cell-place = Row { $row }, column { $column }
# Read aloud among the facts about a cell. A home is the corner that a player starts on, and a blob all of a player’s cells.
filler-cell-home = home of { $name }
filler-cell-blob = blob of { $name }
filler-board = Filler board
# What a colour would score.
filler-palette-points = +{ $points }
filler-palette = Colours
# On a small button, like the next three: why this colour cannot be chosen.
filler-palette-yours = Yours
filler-palette-theirs = Theirs
filler-palette-in-use = In use
# A Remove has taken this colour for one turn.
filler-palette-lost = Lost
# Each of these six follows a power-up’s name, on one line, when it is pointed at.
filler-does-plus = Scores one more point.
filler-does-double = Doubles all that the move scores.
filler-does-bomb = Blows up the other player’s five newest cells.
filler-does-shuffle = Deals new colours to every open cell.
filler-does-remove = Takes two colours from the other player for a turn.
filler-does-skip = Gives another move at once.
# Each of these six flashes over a power-up as it fires.
filler-moment-plus = Bonus!
filler-moment-double = Double!
filler-moment-bomb = Bomb!
filler-moment-shuffle = Shuffle!
filler-moment-remove = Remove!
filler-moment-skip = Move again!

## Setting up Filler

filler-setup-kind-advanced = Advanced
filler-setup-about-advanced = 10 × 10, with all six power-ups.
filler-setup-kind-classic = Classic
filler-setup-about-classic = 8 × 7, with no power-ups.
filler-setup-kind-custom = Custom
filler-setup-about-custom = Any size, with power-ups or without.
filler-setup-kind-given = Given
filler-setup-about-given = The board that came with this game.
filler-setup-seed-detail = The same number always deals the same board.
filler-setup-columns = Columns
filler-setup-rows = Rows
filler-setup-power-ups = Power-ups
# The number from which a random board is dealt.
filler-setup-seed = Seed
filler-setup-seed-random = Random
filler-setup-fair = Fair deal
filler-setup-fair-detail = A board on which neither side starts ahead.

## Entering a board by hand

filler-editor-player = Player { $number }
# Short for "Player 1", on a small tag.
filler-editor-home = P{ $number }
editor-title = Enter a board
filler-editor-help = Type 1 to 6, row by row from the top left, or pick a colour and click cells.
filler-editor-brushes = What a click puts on a cell
filler-editor-finish = Find the best colour
# A button that empties the board.
editor-clear = Clear
editor-undo = Undo
# A switch: the game on this board has already begun.
filler-editor-under-way = Under way
filler-editor-under-way-detail = A blob is all that joins a home in its colour.
# The label of a choice of whose turn it is.
editor-turn = To move
editor-board = The board that you are entering
# Read aloud among the facts about a cell, as is the next.
filler-editor-cell-blank = blank
filler-editor-cell-wrong = marked as wrong
reversi-editor-help = Click a cell for a black disc, again for a white one, and again to empty it.
reversi-editor-finish = Find the best move

## Reversi’s board

reversi-tagline = Trap discs to flip them, on hexagons or squares.
reversi-board-one-click = Place in one click
reversi-key-select = Select a cell
reversi-key-place = Place a disc
reversi-key-pass = Pass
reversi-key-deselect = Deselect
# $side is Black or White.
reversi-board-to-move = { $side } to move
reversi-board-click-to-move = { $side } to move: click a cell
reversi-board-select-to-move = { $side }: click a cell, and then its tick
# Follows the name of a cell, as do the next two: "f5 flips 2 discs".
reversi-cell-flips =
    { $count ->
        [one] flips { $count } disc
       *[other] flips { $count } discs
    }
reversi-cell-flips-nothing = flips nothing
reversi-cell-never-playable = can never be played
reversi-board = Reversi board
# A button that puts a disc on the selected cell.
reversi-board-place = Place
# A button that gives up the turn.
reversi-board-pass = Pass
reversi-board-over = No more moves

## Setting up Reversi

# Short for hexagonal.
reversi-setup-hex = Hex
reversi-setup-square = Square
reversi-setup-size = Size
# The label of a choice of when a player may pass.
reversi-setup-passing = Passing
reversi-setup-passing-free = At any time
reversi-setup-passing-forced = Only with no move

## Connect 4’s board

connect4-tagline = Drop discs, and be first to line up four.
connect4-key-column = Drop a disc in that column
connect4-key-move = Move about the board
connect4-key-drop = Drop a disc in this column
connect4-cell-place = Column { $column }, row { $row }
# Read aloud among the facts about a cell.
connect4-cell-winning = winning line
connect4-board = Connect 4 board
