### What the coach teaches. A theme has a name, an "-idea" that opens its chapter, and a "-rule" to remember it by.
### A "why-" tells the player what was wrong with a move, beside a board on which some cells are ringed.

## Connect 4

theme-win-at-once = Win at once
theme-win-at-once-idea = Three of your discs in a line, and room to drop the fourth: that is a win. The gap can be in the middle of the line, and diagonals are the easiest to miss.
theme-win-at-once-rule = Before anything else, look for a four of your own.
theme-block = Block
theme-block-idea = An empty cell that would give a player four in a line is called a threat. If your opponent can drop a disc on one next turn, you must fill it first.
theme-block-rule = Before you move, ask where they would win.
theme-centre = The centre
theme-centre-idea = More lines of four run through the middle column than through any other. A disc there helps you in every direction, and is in your opponent’s way.
theme-centre-rule = Early on, think of the middle column first.
theme-open-three = The open three
theme-open-three-idea = Three in a row on the floor, with both ends free, cannot be stopped: block one end, and the other wins. So it has to be stopped while it is still two.
theme-open-three-rule = Two on the floor with room on both sides: make it three, or block it now.
theme-under-threat = Not under their threat
theme-under-threat-idea = Some threats hang in the air, with an empty cell below. They do no harm until somebody fills that cell. Do not let it be you.
theme-under-threat-rule = Look at the cell above the one that you fill.
theme-two-threats = Two threats at once
theme-two-threats-idea = One threat is easily blocked. But one disc can make two threats in different columns, and only one of them can be blocked. Most games are won this way.
theme-two-threats-rule = Look for a cell where two lines meet, yours or theirs.
theme-stacked = Stacked threats
theme-stacked-idea = Two threats, one right on top of the other, win the game. The lower one must be blocked, and the blocking disc is the step up to the other.
theme-stacked-rule = Look for two lines that end in one column, one above the other.
theme-forcing = A forcing sequence
theme-forcing-idea = A threat leaves the other player one move, so you know what it will be. Make threat after threat, and you can steer the game to two at once.
theme-forcing-rule = Follow each threat and its block in your head, and see what comes next.
theme-odd-even = Odd and even threats
theme-odd-even-idea = Count the rows from the bottom. When the board fills up, the odd rows tend to fall to the player who began, and the even rows to the other. A threat on your own kind of row only has to wait.
theme-odd-even-rule = If you began, aim for rows 3 and 5. If not, for rows 2, 4 and 6.
theme-waiting = The waiting move
theme-waiting-idea = Nobody may pass. Late in the game, whoever runs out of harmless moves must play under a threat. So leave the cell below your own threat empty, and spend your moves elsewhere.
theme-waiting-rule = Keep your threats, and count the harmless moves that are left.

why-win-at-once = You could have made four in a line here, and won.
why-block = They had three in a line, and you left the fourth cell open.
why-under-threat = Your disc was the step that they needed. They win right on top of it.
why-centre = Your disc lies on only { $few } possible lines of four. The ringed cell in the middle lies on { $many }.
why-spoils-threat = You played under your own threat, so they could block it.
why-open-three-allowed = This lets them make three on the floor with both ends free. You can block only one.
why-open-three-missed = You could have made three on the floor with both ends free. They could block only one.
why-two-threats-allowed = This lets them make two threats at once. You can block only one of the ringed cells.
why-two-threats-missed = One disc would have threatened both ringed lines at once. They could block only one.
why-stacked-allowed = This lets them stack two threats. Block the lower ring, and they win on the upper.
why-stacked-missed = You could have stacked two threats, on the ringed lines. Blocking the lower would have given you the upper.
why-forcing-allowed = Now each of their moves is a threat that you must block, until they have two at once.
why-forcing-missed = You could have made threat after threat, until you won on one of the ringed lines.
why-later-two-threats-allowed = This gives them time to build two threats at once. With best play it comes to this, and you can block only one.
why-later-two-threats-missed = This lets a win slip. You could have built up the ringed lines into two threats at once.
why-later-stacked-allowed = This gives them time to stack two threats. With best play it comes to this: block the lower, and they win on the upper.
why-later-stacked-missed = This lets a win slip. You could have built up the ringed lines into two stacked threats.
why-odd-even-allowed = Now a threat on row { $row } wins for them. When the other columns are used up, you must play under it.
why-odd-even-missed = This lets a win slip. You could have waited with a threat on row { $row }, until they had to play under it.
why-waiting-allowed = Now you run out of harmless moves first, and must play under their ringed threat.
why-waiting-missed = This lets a win slip. They would have run out of harmless moves first, and given you the ringed line.

## Reversi

theme-corners = Corners
theme-corners-idea = A disc in a corner can never be flipped, and it shelters the discs that you line up beside it. Games are often decided by who gets the corners.
theme-corners-rule = Take a corner when you can, and check that your move opens none.
theme-beside-corner = The cells beside a corner
theme-beside-corner-idea = To take a corner, your opponent needs one of your discs next to it, to flip. As long as you have none there, they cannot get in.
theme-beside-corner-rule = Keep away from the cells beside an empty corner.
theme-mobility = Fewer discs, more moves
theme-mobility-idea = Having the most discs means little until the end. What counts is choice: a player with few moves left soon has to make a bad one.
theme-mobility-rule = Choose the move that leaves them the fewest replies.
theme-frontier = Quiet moves
theme-frontier-idea = Discs that touch an empty cell are the frontier, and your opponent needs yours to move. A quiet move flips discs on the inside, and leaves the frontier to them.
theme-frontier-rule = Flip discs on the inside, and few on the outside.
theme-stable = Stable discs
theme-stable-idea = A disc that can never be flipped again is stable. Stable discs grow out from a corner, along the edges and full lines. Each is a sure point at the end.
theme-stable-rule = Build on the discs that are yours for good.
theme-edges = Edges and wedges
theme-edges-idea = A disc on an edge can be flipped only along that edge, so watch its neighbours there. Leave a gap of one between two of yours, and your opponent can wedge a disc into it.
theme-edges-rule = Before you play on an edge, look at their reply on that edge.
theme-recesses = The cells that nobody can play
theme-recesses-idea = On a hex board the sunken cells stay empty, so no line runs through them. An inner disc lies between two, and has only two lines to fear. Once those are closed, it is safe for good.
theme-recesses-rule = Use the sunken cells as walls.
theme-passing = When to pass
theme-passing-idea = On a hex board you may pass whenever you like. When every move would open something for your opponent, a pass makes them move first. But when you have a good move, a pass wastes it.
theme-passing-rule = Pass when every move does you harm, and only then.
theme-parity = The last move in a region
theme-parity-idea = Near the end, the empty cells fall into small regions. Whoever plays last in one keeps what they flip there. In a region with an odd number of cells, that is usually whoever plays first.
theme-parity-rule = Play first in odd regions, and leave the even ones to them.
theme-counting = Counting an ending
theme-counting-idea = With a few cells left, you need not guess. Try each move in your head: add what you flip, and take off what their reply flips back. The largest flip is often not the best.
theme-counting-rule = Count their reply too, to the last cell.

why-corner-missed = The ringed corner was yours to take, and could never have been flipped.
why-corner-given = This opens the ringed corner, and they take it for good.
why-corner-unguarded = They were about to take the ringed corner, and you could have stopped them.
why-beside-corner = You played next to an empty corner, and they take it at once.
why-beside-corner-later = You played next to an empty corner. With best play, it falls to them a few moves later.
why-mobility = This leaves them { $many } moves to choose from, all ringed. You could have held them to { $few }.
why-frontier = This flips { $many } discs that touch empty cells, for them to flip back. A quieter move flips { $few }.
why-stable = Another move would have made the { $count } ringed cells yours for good.
why-wedge = You left a gap on the edge, and they wedge a disc between two of yours.
why-edge-lost = They answer on the same edge, and flip the disc that you have just put there.
why-recesses = Between the ringed cells, which nobody can play, your disc would have been safe for good.
why-passed = You passed, when you had a good move on the ringed cell.
why-not-passed = This opens the ringed cell for them. You could have passed, and kept it shut.
why-parity = You went first into a region of { $count } empty cells, so the last move there is theirs.
why-counting = With best play this ends with { $own } discs to their { $other }. Another move ends with { $best } for you.

## Filler

theme-two-moves = Look two moves ahead
theme-two-moves-idea = The colour that captures most now is not always best. A small capture can bring you alongside many cells of one colour, to take on your next turn.
theme-two-moves-rule = Add up this move and your next.
theme-middle = Reach the middle
theme-middle-idea = The cells behind you will wait. Those in the middle go to whoever gets there first, and so do the cells beyond them.
theme-middle-rule = Grow towards the middle first.
theme-deny = Take the colour that they need
theme-deny-idea = Your opponent cannot choose the colour that you have. So by choosing the colour that they want, you keep it from them for a turn.
theme-deny-rule = Look at their best colour before you choose yours.
theme-wall = Wall off a region
theme-wall-idea = Your opponent cannot cross your cells. Reach an edge of the board, and all that lies behind that wall is yours at the end.
theme-wall-rule = Look for the gap that closes a wall, yours or theirs.
theme-sealed = Leave sealed cells for last
theme-sealed-idea = Cells that only you can reach are yours already: you get them when the game ends. A move spent on them is a free move for your opponent.
theme-sealed-rule = Take the cells that you both can reach first.
theme-race = The race for a power-up
theme-race-idea = A power-up is often worth more than a few cells. Count the moves that each of you needs to reach it, and remember that the colour you have is barred to them.
theme-race-rule = Count who gets to the power-up first.
theme-double = Save ×2 for a large move
theme-double-idea = The ×2 doubles all that one move scores. If your opponent cannot get to it, first grow alongside more cells of its colour, and then take them all together.
theme-double-rule = Fire the ×2 with as many cells as you can.
theme-timing = The bomb and the shuffle
theme-timing-idea = The bomb frees your opponent’s five newest cells, so it is best when you can take them over. The shuffle breaks up every waiting capture, so it is best when theirs is larger than yours.
theme-timing-rule = Before you fire, look at what it would destroy.

why-two-moves = This and your next move score { $few }. You could have scored { $many } in two moves, on the ringed cells.
why-middle = This hangs back. A step towards the middle would have put you nearer than them to the { $count } ringed cells.
why-deny = They choose { $colour } and capture { $count } cells. If you had chosen it, they could not have.
why-wall-missed = You could have walled off the { $count } ringed cells, and kept them for yourself.
why-wall-allowed = This lets them close a wall, and shut you out of the { $count } ringed cells.
why-sealed = They could never have reached what you took here. Meanwhile they get first go at the cells that you both want.
why-race = Now they get to the ringed power-up first: { $prize }. It could have been yours.
why-double = You fired the ×2 for { $few } points. Saved for the ringed cells, it would have scored { $many }.
why-bomb-early = The bomb could have waited: they were not yet next to it.
why-bomb-late = This was the moment for the bomb. It would have cost them the ringed cells.
why-shuffle-early = Your shuffle broke up the { $count } ringed cells, which you were ready to capture.
why-shuffle-late = This was the moment for the shuffle. It would have broken up the { $count } ringed cells that they are ready to capture.
