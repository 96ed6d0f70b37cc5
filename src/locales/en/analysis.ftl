## The analysis board

analysis-heading = Analysis board
analysis-invitation = Try moves for either side.
# $first and $second are the two sides' scores.
analysis-game-with-scores = { $game } · { $first } to { $second }
analysis-to-move = { $name } to move
analysis-new-board = New board
# The button that confirms a new board.
analysis-set-up = Set up
analysis-edit = By hand
analysis-edit-tip = Enter a board by hand

## The value of each move

analysis-values = Values
analysis-stop = Stop
# Starts the engine.
analysis-think = Think
# $reason is the engine's, such as "Takes the corner", and has no full stop.
analysis-best = Best: { $move }. { $reason }.
analysis-best-proven = Proven.
analysis-best-estimated = Estimated.
analysis-moves = Legal moves, best first
# $depth is how many moves ahead the engine has looked.
analysis-depth = Depth { $depth }
# A screen reader says this before the moves that the engine expects.
analysis-line = Best line:
analysis-proven-tip = The result is proven
analysis-exact-tip = The score is exact
analysis-estimated-tip = Estimated winning chances
# A screen reader says these beside a move's value.
analysis-value-proven = proven
analysis-value-estimated = estimated
