## A game being stepped through

review-all-games = All games
review-no-moves = No moves yet
review-unfinished =
    { $count ->
        [one] Unfinished, { $count } move in
       *[other] Unfinished, { $count } moves in
    }
# $result is such as "Ann won".
review-result-with-scores = { $result }, { $higher } to { $lower }
review-starting-position = The starting position.
review-alternative = What { $name } could have played instead.
# Marks, on the board, the move that was made.
review-played = Played
review-take-on = Take it on
review-play-on = Play on
review-analyse = Analyse

## The review's summary

review-summary = Review
review-offer = See who stood better, where it turned, and what would have won.
review-start = Review this game
review-running = Reviewing…
review-column-player = Player
review-column-accuracy = Accuracy
review-turning-point = Turning point: move { $number }
review-no-turning-point = No single move decided this game.

## The graph. $figure is a percentage, or in a game with a score a final margin such as "+4".

review-graph-chances = Winning chances through the game
review-graph-margin = The expected margin through the game
review-graph-caption-chances = Winning chances of { $name }
review-graph-caption-margin = Expected margin of { $name }
review-graph-key-estimated = Estimated
review-graph-key-proven = Proven
review-graph-place = After { $ply } of { $total } moves
review-graph-place-estimated = After { $ply } of { $total } moves: { $name } { $figure }, estimated
review-graph-place-proven = After { $ply } of { $total } moves: { $name } { $figure }, proven
review-graph-lower-half = Below the middle, { $name } is ahead.

## The names of the verdicts' badges

review-badge-best = best
review-badge-good = good
review-badge-forced = forced
review-badge-inaccuracy = inaccuracy
review-badge-mistake = mistake
review-badge-blunder = blunder

## The verdict on one move. $reason, such as "Takes the corner", and $value, such as "Wins by 4", have no full stop.

review-verdict = Verdict
review-verdict-none = Step through the game with the arrow keys, or pick a point on the graph.
review-verdict-given = This move came with the starting position, so it is not judged.
review-verdict-side = This is a variation, so the review has no verdict on it. Analyse shows what it is worth.
review-verdict-best = { $move } is best
review-verdict-good = { $move } is good
review-verdict-forced = { $move } is forced
review-verdict-inaccuracy = { $move } is an inaccuracy
review-verdict-mistake = { $move } is a mistake
review-verdict-blunder = { $move } is a blunder
review-certainty-proven = with best play
review-certainty-mixed = with best play; other moves are estimated
review-reason = { $reason }.
review-better = Better: { $move }. { $reason }.
review-better-with-value = Better: { $move }. { $reason }. { $value }.
# For a screen reader: the moves that would follow the better one.
review-continuation = Then { $moves }.
review-show-better = Show the better move
