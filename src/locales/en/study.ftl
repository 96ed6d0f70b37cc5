## What the analysis board, the review and the puzzles share

# A side in a game whose players are not known.
study-player = Player { $number }
# $margin is by how many points or discs the game would be won (+) or lost (−).
study-margin-proven = { SIGNED($margin) }
study-margin-estimated = { SIGNED($margin, decimals: 1) }
# $result is "Wins" or "Loses".
study-result-and-margin = { $result }, about { $margin }
study-margin-and-chances = About { $margin }, with { $chances } chances
# $chances is a percentage.
study-about-chances = About { $chances } to win
study-opening = Opening: { $opening }.

## How a game ended

study-result-draw = A draw
study-result-played-out = { $winner } won
study-result-resigned = { $loser } resigned
study-result-abandoned = { $loser } left
study-result-out-of-time = { $loser } ran out of time

## The buttons that step through a game

study-stepper = Step through the game
study-step-start = Start
study-step-previous = Previous move
study-step-next = Next move
study-step-end = End

## Variations and comments

study-enter-variation = Go to the variation { $move }
study-enter-main-line = Back to the main line, { $move }
study-add-comment = Comment…
study-comment = Comment
study-comment-save = Save
study-promote = Make this the main line
study-delete = Delete from this move…
study-delete-question = Delete this move?
study-delete-cost = The moves, variations and comments after it go too.
study-delete-confirm = Delete
study-turn-round = Turn the board round

## Saving: a study is a game that the user has worked on, and is saved from its first change

study-mark-saved = Saved in your studies
study-mark-not-saved = Not saved yet. Trying again…
# $why is a whole sentence.
study-not-saved = Your study is not saved yet. Parlour keeps trying while it is open and you are logged in. { $why }

## The list of studies

studies-heading = Studies
studies-none-heading = No studies yet
studies-none-text = Try a move or write a comment, in any game or on the analysis board. It is saved at once, and listed here.
studies-delete = Delete
studies-delete-question = Delete this study?
studies-delete-cost = Its variations and comments go too. A game that you played here stays as it was.
not-your-study = That is not one of your studies.

## Starting a game from the position that shows

study-take-on-board = Take on this board
study-play-on = Play on from here
study-your-side = Your side
study-side-to-move = { $name }, to move
study-opponent = Opponent
study-opponent-guest = A guest
study-will-be-ranked = This game will be ranked.
study-start-game = Start game
