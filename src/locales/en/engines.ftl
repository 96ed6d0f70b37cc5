## What a move is worth to its player, in a few characters

value-win = Wins
value-draw = Draws
value-loss = Loses
value-win-by = Wins by { $margin }
value-loss-by = Loses by { $margin }
# $moves counts the winner's moves only.
value-win-in = Wins in { $moves }
value-loss-in = Loses in { $moves }
# Estimated winning chances.
value-chances = { $percent }%
# An estimated final margin in Filler.
value-points = { SIGNED($points, decimals: 1) }
# An estimated final margin in Reversi.
value-discs-ahead = +{ NUMBER($discs, minimumFractionDigits: 1, maximumFractionDigits: 1) }
value-discs-behind = −{ NUMBER($discs, minimumFractionDigits: 1, maximumFractionDigits: 1) }

## Reasons for a move. The move is the subject of each, and none has a full stop.

reason-proven-win = Wins with best play
reason-proven-draw = Draws with best play
reason-proven-loss = Loses with best play

## Reasons in Connect 4. "A four" is four discs in a line, and a threat is a cell that would complete one.

reason-makes-four = Makes four in a line
reason-blocks-four = Blocks a four in column { $column }
reason-allows-four = Allows a four in column { $column }
reason-threatens-four = Threatens a four in column { $column }
reason-makes-two-threats = Makes two threats at once
reason-only-safe-move = Is the only move that does not allow a four
reason-prevents-two-threats = Guards against two threats at once
# Rows are counted from the bottom. The four cannot be made at once.
reason-prepares-four = Prepares a four in column { $column }, row { $row }
reason-cuts-lines =
    { $count ->
        [one] Cuts { $count } line that the opponent has begun
       *[other] Cuts { $count } lines that the opponent has begun
    }
# An open line is a place where the player could still make four.
reason-open-lines =
    { $count ->
        [one] Takes a cell on { $count } open line
       *[other] Takes a cell on { $count } open lines
    }
reason-waiting-move = A waiting move

## Reasons in Filler. "Them" is the opponent.

reason-takes-power-up =
    { $kind ->
        [bomb] Takes the bomb
        [double] Takes a ×2
        [skip] Takes a skip
        [remove] Takes a remove
        [shuffle] Takes the shuffle
       *[plus] Takes a +1
    }
reason-takes-power-up-and-scores =
    { $kind ->
        [bomb] Takes the bomb and scores { $points }
        [double] Takes a ×2 and scores { $points }
        [skip] Takes a skip and scores { $points }
        [remove] Takes a remove and scores { $points }
        [shuffle] Takes the shuffle and scores { $points }
       *[plus] Takes a +1 and scores { $points }
    }
reason-denies-power-up =
    { $kind ->
        [bomb] Denies them the bomb for a turn
        [double] Denies them a ×2 for a turn
        [skip] Denies them a skip for a turn
        [remove] Denies them a remove for a turn
        [shuffle] Denies them the shuffle for a turn
       *[plus] Denies them a +1 for a turn
    }
reason-nears-power-up =
    { $kind ->
        [bomb] Moves next to the bomb
        [double] Moves next to a ×2
        [skip] Moves next to a skip
        [remove] Moves next to a remove
        [shuffle] Moves next to the shuffle
       *[plus] Moves next to a +1
    }
reason-seals-off =
    { $count ->
        [one] Seals off { $count } cell
       *[other] Seals off { $count } cells
    }
# $colour is the colour's name in English.
reason-denies-cells =
    Denies them { $count } { $colour ->
        [red] red
        [yellow] yellow
        [green] green
        [blue] blue
        [purple] purple
        [black] black
        [lilac] lilac
       *[plum] plum
    } { $count ->
        [one] cell
       *[other] cells
    }
reason-snatches =
    { $count ->
        [one] Takes { $count } cell that their blob was touching
       *[other] Takes { $count } cells that their blob was touching
    }
reason-gains-ground =
    { $count ->
        [one] Gets ahead in the race to { $count } more cell
       *[other] Gets ahead in the race to { $count } more cells
    }
# $count is always 3 or more.
reason-sets-up =
    { $count ->
        [one] Sets up a capture of { $count } cell
       *[other] Sets up a capture of { $count } cells
    }
reason-keeps-level = Should keep the game level
reason-heads-for-lead =
    { $points ->
        [one] Should end { $points } point ahead
       *[other] Should end { $points } points ahead
    }
reason-limits-loss =
    { $points ->
        [one] Should hold their lead to { $points } point
       *[other] Should hold their lead to { $points } points
    }

## Reasons in Reversi. $side is the opponent: Black or White.

reason-ends-ahead = Ends the game while ahead
reason-takes-corner = Takes the corner
reason-leaves-no-moves = Leaves { $side } nowhere to place
reason-guards-corner = Keeps { $side } out of the corner
reason-alone-guards-corner = Is the only placement that keeps { $side } out of the corners
reason-stable-disc = Places a disc that can never be flipped
reason-stable-discs =
    { $count ->
        [one] Makes { $count } more disc safe for good
       *[other] Makes { $count } more discs safe for good
    }
reason-threatens-corner = Threatens a corner
reason-heads-for-corner = Heads for a corner
reason-last-in-area = Takes the last empty cell in its area
reason-leaves-few-moves =
    { $count ->
        [one] Leaves { $side } only { $count } move
       *[other] Leaves { $side } only { $count } moves
    }
reason-cuts-moves = Cuts { $side }'s moves from { $before } to { $after }
reason-leaves-fewest-moves = Leaves { $side } as few moves as can be
reason-flips-inner = Flips only discs that touch no empty cell
# Here $side is the mover.
reason-gains-moves = Raises { $side }'s moves from { $before } to { $after }
reason-takes-their-cell = Takes a cell before { $side } can
reason-keeps-moves =
    { $count ->
        [one] Keeps { $count } move in hand
       *[other] Keeps { $count } moves in hand
    }
reason-flips =
    { $flips ->
        [one] Flips { $flips } disc
       *[other] Flips { $flips } discs
    }
reason-forced-pass = Has nowhere to place
reason-passes = Waits, and so opens nothing new to { $side }

## Why a position was not solved

solve-out-of-time = Time ran out before the position was solved.
solve-chance-in-play = Chance is still in play: a bomb or a shuffle is left.

## What the coach and the puzzles refuse

hint-out-of-turn = Hints come on your own turn.
hint-out-of-date = The position has changed since that hint was asked for.
puzzle-not-open = That puzzle is not open.
