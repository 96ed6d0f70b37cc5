## Why something cannot be done in a game

wait-for-computer = Wait for the computer.
game-paused = The game is paused.
stale-move = The position has changed since that move was chosen.
nothing-to-undo = There is nothing to undo.
nothing-to-redo = There is nothing to redo.
computers-do-not-resign = Computers do not resign.
not-your-unfinished-game = That is not one of your unfinished games.
not-your-finished-game = That is not one of your finished games.
game-not-over = This game is not over yet.
must-take-a-seat = You have to take one of the seats.
both-seats-one-user = One user cannot take both seats. Play a guest instead.
no-match = No game is being played.
ranked-no-help = A ranked game has no help. You can resign, and then play on from here with help.
daily-deal-withheld = That is the daily board. Play your own try at it first, from the home screen.
daily-day-changed = That day is over. There is a new daily board.
position-in-ranked-game = Your ranked game of { $game } stands at that position. Finish it first.
daily-games-hidden = That day's games are hidden until you have played.
not-on-daily-leaderboard = That player is not on that day's leaderboard.
no-daily-board = { $game } has no daily board.

## What has just happened

# The only move that is ever made for a player is a pass.
no-choice = { $name } has no choice but to pass.
even-start-drawn = These first moves were drawn by lot. Neither side is ahead.

## Why a game is unranked

unranked-undo = Unranked: a move was taken back
unranked-hint = Unranked: a hint was used
unranked-analysis = Unranked: it was analysed while it ran
unranked-copied = Unranked: it was copied while it ran
unranked-guest = Unranked: one player is a guest
unranked-watched = Unranked: both players are computers
unranked-custom-board = Unranked: the board is a custom one
unranked-chosen-position = Unranked: the starting position is a chosen one
unranked-daily-repeat = Unranked: only a first try on the board’s own day counts
unranked-hurried-master = Unranked: Master has less than its usual time
unranked-practice = Practice: hints and undo are allowed
unranked-unscreened-deal = Unranked: the deal is not one of the fair deals
unranked-early-resignation = Unranked: it was resigned before both had made three moves
unranked-no-contest = Unranked: nobody captured anything

## The names of leaderboards

board-level = Against { $level }
board-users = Between two players
board-variant-level = { $variant }, against { $level }
board-variant-users = { $variant }, between two players
# $board is one of the four names above.
board-by-time = { $board }: fastest win
board-by-margin = { $board }: widest win
board-by-moves = { $board }: shortest win

## Names that cannot be had

no-such-deleted-user = There is no such deleted user.
name-taken = Somebody already has that name.
name-kept-for-deleted = That name is kept for a deleted player, who can still come back.
