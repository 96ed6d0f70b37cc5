## A game with its variations and comments

tree-too-large = A game can hold at most { $most } moves, its variations included.
comment-too-long = A comment can have at most { $most } characters.
comments-too-long = A game’s comments can have at most { $most } characters in all.

## Games that cannot be read. PGN, SGF and WTHOR are file formats.

at-game = Game { NUMBER($number, useGrouping: 0) }: { $problem }
too-many-games = That holds too many games: the limit is { $most }.
link-without-moves = That link holds no moves. Parlour never goes online, so copy the moves from the page.
number-not-moves = "{ $text }" looks like a number, and holds no moves. If those are columns, give them alone.
board-picture = That has a drawing of a board, which cannot be read. Give the moves alone, or the board on one line.
board-after-moves = That has moves above a board. Give the board first, or give only one of them.
board-string-length = That board has the wrong number of cells. It needs 36, 64 or 100, and then the side to move.
# X and O are typed as they stand.
board-string-needs-side = That board does not say who is to move. Add X for Black or O for White after it.
board-string-among-words = Something stands before that board. Put the board at the start of its line.
other-rules = That game is played by other rules ("{ $text }"), which Parlour does not have.
other-board = That game is played on another board ({ $text }). Parlour’s Connect 4 is 7 × 6.
position-without-moves = That is a position, and does not give the moves that led to it.
player-or-move = "{ $text }" could be a player or a move. Take it out, or write all the moves in one way.
json-damaged = That JSON is cut short or damaged.
json-unknown = That JSON is no game of Othello as Othello Quest or Egaroucid saves one.
table-damaged = That table has a quotation mark that is never closed.
table-needs-heading = That table has no column of moves. If it does, give that column the heading "Moves".
pgn-open-comment = A comment is never closed.
two-readings = That can be read in two ways: as { $first }, or as { $second }.
reading =
    { $count ->
        [one] one game of { $game } ({ $moves })
       *[other] { $count } games of { $game } (the first is { $moves })
    }
reading-question = Which did you mean?
reading-help = That text can be read in more than one way.
pgn-other-game = That PGN is of "{ $text }", which Parlour does not have.
pgn-unbalanced = A variation is not closed, or is closed twice.
sgf-other-game = That SGF file is of another game, not Othello.
# The $problem of at-move.
sgf-damaged = the SGF record is cut short or damaged here.
sgf-setup-among-moves = That SGF file adds or removes discs in the middle of the game, which cannot be played.
wthor-not-games = That WTHOR file holds no 8×8 games. Open a .wtb file: the names are read from beside it.
wthor-damaged =
    { $count ->
        [one] That WTHOR file is cut short or damaged: it should hold { $count } game.
       *[other] That WTHOR file is cut short or damaged: it should hold { $count } games.
    }
# The $problem of at-written-move, in Connect 4. $cell is like "d2".
disc-lands-elsewhere = A disc in that column lands on { $cell }.

## A file of many games

file-reading =
    { $total ->
        [one] Reading { $total } game…
       *[other] Reading { $total } games…
    }
file-pasted = Pasted games
file-count =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
file-search = Search the games
file-search-hint = Player, event, year or first moves
file-no-match = No game in this file fits that search.
file-list = Games in the file
file-previous = Previous
file-next = Next
file-player = Player { $number }
file-pairing = { $first } against { $second }
file-add =
    { $count ->
        [one] Add { $count } to Games
       *[other] Add { $count } to Games
    }
file-added =
    { $count ->
        [one] Added { $count } game to your studies.
       *[other] Added { $count } games to your studies.
    }
file-added-already =
    { $count ->
        [one] { $count } was there already.
       *[other] { $count } were there already.
    }
file-added-unreadable =
    { $count ->
        [one] { $count } cannot be read.
       *[other] { $count } cannot be read.
    }
file-too-many-to-add = At most { $most } games can be added at once. Search for those that you want.
no-file-open = That file is no longer open. Open it again.

## Copying and saving

export-moves = Copy the moves
export-board = Copy the position
export-picture = Copy a picture
export-save = Save as PGN…
export-save-all = Save all your games as PGN
export-copied-moves = Copied the moves
export-copied-board = Copied the position as a board string
export-copied-picture = Copied a picture of the board
export-saved = Saved “{ $file }”
no-board-string = That board has no board string. Copy the game instead.
no-games-to-save = You have no finished games to save yet.

## A screenshot of Filler on a phone

picture-unreadable = That picture cannot be read. Use a PNG, JPEG or WebP file.
picture-has-no-board = That picture shows no Filler board. It needs all 8 × 7 cells of the phone game.
filler-editor-confirm-title = Is this your board?
filler-editor-confirm-help = Compare it with the picture. You are Player 1, at the bottom left.
filler-editor-doubts =
    { $count ->
        [one] One cell was hard to read. Check it against the picture.
       *[other] { $count } cells were hard to read. Check them against the picture.
    }
filler-editor-picture = The board in your picture
# Among the facts that a screen reader says of a cell.
filler-editor-cell-doubtful = in doubt
