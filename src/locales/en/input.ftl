## Refused moves, in any game

game-over = The game is over.
at-move = Move { NUMBER($number, useGrouping: 0) }: { $problem }
at-written-move = Move { NUMBER($number, useGrouping: 0) } ({ $move }): { $problem }
out-of-turn = It is the other player's turn.

## Pasted and opened games

# $cause is a sentence: why the moves do not fit the usual board.
board-needs-title = { $cause } The moves fit several other boards: add a title line such as "{ $title }".
game-needs-code = { $game } can only be read from a game code, and that holds none.
wrong-game = That is a game of { $found }, not of { $wanted }.
unreadable-move = "{ $text }" cannot be read as a move.
no-moves = That holds no moves and no game code.
game-too-long = That is too long for a game: the limit is { NUMBER($most, useGrouping: 0) } lines.
several-games = That holds more than one game. Give just one.
fen-not-supported = That game starts from a position of its own (FEN) that is not one of Othello.
text-too-large = That is too large: the limit is { $megabytes } MB.
paste-too-large = That is too much to paste: the limit is { $megabytes } MB. Save it as a file, and open that.
drop-too-large = That is too large to drop: the limit is { $megabytes } MB. Choose “Open a file” in Games instead.
not-text = That is not a text file, or its text cannot be read. Save it as UTF-8, and open it again.

## Game codes

code-damaged = That game code is damaged: some of it was changed or lost. Copy it again.
code-cut-short = That game code is cut short or damaged. Copy all of it.
code-too-new = That game code is from a newer Parlour, or is damaged.
several-codes = That holds more than one game code. Give just one.
code-unknown-game = That code is for a game that this version of Parlour does not have.
code-impossible-board = That game code has an impossible board. { $cause }

## Users' names

name-empty = Enter a name.
name-unprintable = A name cannot hold line breaks or control characters.
name-too-long = A name has at most { $most } characters, and this has { NUMBER($length, useGrouping: 0) }.

## The list of users of an older program. "inf" is what that program wrote, and is not translated.

older-not-a-time = "{ $text }" is neither a number of seconds nor "inf".
older-ambiguous-time = "{ $text }" can be read in two ways. Write it with a point or without the comma.
older-impossible-time = No win takes "{ $text }" seconds.
older-incomplete-line = "{ $text }" needs both a name and a time.
older-long-line = That is too long for a name and a time: the limit is { $most } characters.
older-merged = Line { NUMBER($number, useGrouping: 0) }: { $name } counts as the same player as { $earlier }, who gets the better of the two times.
older-too-long = That is too long: the limit is { NUMBER($most, useGrouping: 0) } lines.
at-line = Line { NUMBER($number, useGrouping: 0) }: { $problem }
older-not-a-list = That is not a list of lines like "Ada 83.5" or "Ada inf". { $cause }
older-empty = That is not a list of lines like "Ada 83.5" or "Ada inf". It is empty.
older-mixed-encodings = Part of that file is in UTF-8 and part is not, so names would be misread. Check them in a text editor, and save the file again.

## The command line. Options, and the words for games and players, are typed as they stand.

option-needs-value = { $option } needs a value.
option-misspelt = There is no option { $option }, so it was ignored. Did you mean --{ $meant }?
player-misspelt = There is no player "{ $text }", so that seat is { $fallback }. Did you mean { $meant }?
player-unknown = There is no player "{ $text }", so that seat is { $fallback }. The players are { $players }.
option-of-other-game = --{ $option } is an option of { $owner }, not of { $game }.
too-many-players = A game has two players, so "{ $text }" is one too many.
file-argument-not-alone = A file is opened by itself, so "{ $text }" cannot go with a game, a player or another file.
command-line-too-long = That command line is too long. Give one file, or one game with its players and options.
game-argument-unknown = There is no game "{ $text }"; use { $games }.
game-argument-misplaced = Name one game, before the players: "{ $text }" is out of place.
