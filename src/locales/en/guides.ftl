### What the Learn screen teaches. A "-picture" describes a diagram to a screen reader.
### Every figure, colour and cell name here is true of its diagram, so keep them as they are.

## Filler: rules

filler-rule-grow = Grow your blob
filler-rule-grow-text = Each player starts on one corner cell. On your turn, choose any colour but yours or your opponent’s. Your blob takes that colour and captures every cell of it that it touches, for a point each.
filler-rule-grow-picture = The red blob touches two blue cells, which are marked for capture.
filler-rule-end = The end
filler-rule-end-text = The game ends when no power-up is left and no cell is open to both players, or after six moves in a row capture nothing. Cells that only you can reach then join your blob. The higher score wins.
filler-rule-end-picture = Lilac would capture three cells, and wall in the last five.
filler-rule-power-ups = Power-ups
filler-rule-power-ups-text = A power-up fires once, when its cell is captured. If one move captures several, they fire in the order below. Classic Filler has none.
filler-rule-power-ups-picture = A new board with one of each of the six power-ups.
filler-rule-plus = +1
filler-rule-plus-text = One more point. Here Blue captures two cells and scores 3.
filler-rule-plus-picture = Two blue cells are marked for capture, and one holds a +1.
filler-rule-double = ×2
filler-rule-double-text = Doubles all that the move scores, any +1 included. Here Blue captures two cells and scores 4.
filler-rule-double-picture = Two blue cells are marked for capture, and one holds a ×2.
filler-rule-bomb = Bomb
filler-rule-bomb-text = Your opponent loses its five newest cells, and a point for each. They are dealt new colours. A home is never lost.
filler-rule-bomb-picture = A bomb is about to be captured. Five cells of the other blob are marked as lost.
filler-rule-shuffle = Shuffle
filler-rule-shuffle-text = Every unclaimed cell is dealt a colour afresh. Power-ups stay where they are. Nobody sees the new colours early, not even the computer.
filler-rule-shuffle-picture = Two blue cells are marked for capture, and one holds a shuffle.
filler-rule-remove = Remove
filler-rule-remove-text = On its next turn your opponent loses two of its four colours: those that capture most. It always keeps one that captures something, if it has one.
filler-rule-remove-picture = After a remove, the buttons for Green and Plum are struck out.
filler-rule-skip = Skip
filler-rule-skip-text = You move again at once. Here Blue captures the Skip, and Green follows before your opponent can answer.
filler-rule-skip-picture = Two blue cells are numbered 1, and the green cell beyond them is numbered 2.

## Filler: lesson

filler-lesson-choose = Choose a colour
filler-lesson-choose-task = You start in the bottom-left corner. Choose Yellow with its button under the board, or press 2.
filler-lesson-choose-hint = Choose Yellow this time: the button with the triangle.
filler-lesson-choose-outcome = Your patch turned yellow and captured the yellow cell beside it. Each cell is a point, and the most points win.
filler-lesson-capture = Capture more
filler-lesson-capture-task = You cannot choose your own colour, or your opponent’s. Of the other four, find the one that captures most.
filler-lesson-capture-hint = Each button shows what it scores. Look for +2.
filler-lesson-capture-outcome = Two cells at once. The longer your edge grows, the more each move can take.
filler-lesson-plus = Fire the +1
filler-lesson-plus-task = A power-up fires when you capture its cell. Capture the +1.
filler-lesson-plus-hint = The +1 lies on a yellow cell.
filler-lesson-plus-outcome = Two cells and one extra point make 3.
filler-lesson-double = Fire the ×2
filler-lesson-double-task = The ×2 doubles all that a move scores. Capture it.
filler-lesson-double-hint = The ×2 lies on a red cell.
filler-lesson-double-outcome = Four cells, doubled: 8 points in one move.
filler-lesson-skip = Fire the Skip
filler-lesson-skip-task = The arrow is a Skip: your opponent misses a turn. Capture it.
filler-lesson-skip-hint = The Skip lies on a lilac cell.
filler-lesson-skip-outcome = It is your turn again.
filler-lesson-remove = Fire the Remove
filler-lesson-remove-task = Spend your extra move on the Remove, the crossed-out circle.
filler-lesson-remove-hint = The Remove lies on a blue cell.
filler-lesson-remove-outcome = Look at the buttons: your opponent has lost two of its four colours for one turn.
filler-lesson-bomb = Fire the Bomb
filler-lesson-bomb-task = Point at the Bomb’s colour to see what it would destroy. Then capture it.
filler-lesson-bomb-hint = The Bomb lies on a red cell.
filler-lesson-bomb-outcome = Your opponent lost its five newest cells, and five points. Anyone can capture them now.
filler-lesson-shuffle = Fire the Shuffle
filler-lesson-shuffle-task = One power-up is left: the crossing arrows. Capture it.
filler-lesson-shuffle-hint = The Shuffle lies on a plum cell.
filler-lesson-shuffle-outcome = All the free cells have new colours.
filler-lesson-close = Close the board
filler-lesson-close-task = This game is nearly over. Capture the cells that your opponent could still take.
filler-lesson-close-hint = Only lilac cells still touch your opponent’s blob.
filler-lesson-close-outcome = The five cells that you walled in joined your blob, and you won 14 to 10.

## Reversi: rules

reversi-rule-flip = Trap and flip
reversi-rule-flip-text = Black moves first. Place a disc so that a straight run of your opponent’s discs lies between it and another of yours. The run flips to your colour. Every move must flip something.
reversi-rule-flip-picture = The start of a hex game. A black disc is about to trap one white disc.
reversi-rule-lines = Every line counts
reversi-rule-lines-text = One disc flips every run that it traps: in six directions on a hex board, and eight on a square one.
reversi-rule-lines-picture = One black disc is about to flip three white discs, in three directions.
reversi-rule-passing = Passing
reversi-rule-passing-text = With nowhere to place, like White here, you pass: the app does it for you. On a hex board you may also pass by choice. The set-up can change that for either board.
reversi-rule-passing-picture = White discs surround three black ones, so White has nothing to trap.
reversi-rule-end = The end
reversi-rule-end-text = The game ends when neither side can place, or after four passes in a row. Whoever has more discs wins.
reversi-rule-end-picture = A full board, with 22 black discs and 14 white.
reversi-rule-recesses = Cells that can never be played
reversi-rule-recesses-text = To flip anything, you need a disc two steps away in a straight line. But every cell two steps from a recessed cell is recessed too, and none starts with a disc. So they all stay empty, and a hex board never fills.
reversi-rule-recesses-picture = The centre of a hex board is recessed, and so are all six cells two steps from it.
reversi-rule-names = The names of cells
reversi-rule-names-text = A square board’s cells run from a1 at the top left. A hex cell is (q, r, s): the centre is (0, 0, 0), q grows to the right, r grows downward, and the three add up to 0.
reversi-rule-names-picture = The start of a square game, with the cells a1, e2 and f6 named.

## Reversi: lesson

reversi-lesson-trap = Trap a disc
reversi-lesson-trap-task = You are Black. Click the ringed cell, and then the tick. That traps a white disc between two of yours.
reversi-lesson-trap-hint = Passing is allowed here, but place a disc this time.
reversi-lesson-trap-outcome = The trapped disc flipped to black. Every move must flip at least one.
reversi-lesson-lines = Flip three lines
reversi-lesson-lines-task = One disc can trap in several directions at once. Find the cell that flips three discs.
reversi-lesson-lines-hint = Look for the gap between two white discs in the same row.
reversi-lesson-lines-outcome = Three lines at once. The cells marked × never take a disc, so no line runs through them.
reversi-lesson-corner = Take a corner
reversi-lesson-corner-task = Trapping works the same on squares. One cell here is worth far more than the others: take it.
reversi-lesson-corner-hint = Follow the long diagonal up and to the left.
reversi-lesson-corner-outcome = Nothing can trap a corner, so that disc is yours for good.
reversi-lesson-last = Have the last word
reversi-lesson-last-task = You trail 15 to 20, and one cell is left. Play it.
reversi-lesson-last-hint = The empty cell is at the bottom right.
reversi-lesson-last-outcome = You won 22 to 14. Only the count at the very end matters.

## Connect 4: rules

connect4-rule-drop = Drop a disc
connect4-rule-drop-text = Take turns to choose a column. Your disc falls to its lowest empty cell. Red, with the ring, moves first; Yellow has the star.
connect4-rule-drop-picture = A red disc is about to land on top of two others in column 4.
connect4-rule-four = Four in a line wins
connect4-rule-four-text = Line up four of your discs across, down or diagonally, and you win at once.
connect4-rule-four-picture = Four red discs on a diagonal are lit up.
connect4-rule-draw = A full board draws
connect4-rule-draw-text = A full column takes no more discs. If all 42 cells fill and nobody has four in a line, the game is drawn.
connect4-rule-draw-picture = A full board with no line of four.

## Connect 4: lesson

connect4-lesson-drop = Drop a disc
connect4-lesson-drop-task = You are Red. Click any column, or press its number.
connect4-lesson-drop-hint = Any column will do.
connect4-lesson-drop-outcome = It fell to the bottom. Later discs pile up on top.
connect4-lesson-four = Make four
connect4-lesson-four-task = You have three in a row. Add the fourth.
connect4-lesson-four-hint = Look along the bottom row.
connect4-lesson-four-outcome = Four in a line wins, whether across, down or diagonally.
connect4-lesson-block = Block
connect4-lesson-block-task = Yellow is about to win. Stop it.
connect4-lesson-block-hint = Yellow has three discs in one column.
connect4-lesson-block-outcome = Saved. Before every move, look for your opponent’s threes.
connect4-lesson-diagonal = See the diagonal
connect4-lesson-diagonal-task = Diagonals are the easiest lines to miss. Win in one move.
connect4-lesson-diagonal-hint = Start at the bottom-left corner, and climb to the right.
connect4-lesson-diagonal-outcome = Yellow’s own discs built the stairs for you.
connect4-lesson-fork = Threaten twice
connect4-lesson-fork-task = Make a row of three with both ends open. Then finish it.
connect4-lesson-fork-hint = Keep to the bottom row, next to your own discs.
connect4-lesson-fork-outcome = Yellow could block only one end. Two threats at once is how most games are won.
