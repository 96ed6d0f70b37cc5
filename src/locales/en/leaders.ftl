## The leaderboards

leaders-heading = Leaderboards
leaders-choose-game = Game
leaders-choose-board = Leaderboard
leaders-ranked-by-time = Fastest win, by your own thinking time
leaders-ranked-by-margin = Widest winning margin, then fastest
leaders-ranked-by-moves = Fewest moves by both players, then fastest
leaders-empty-heading = First place is free
leaders-empty-text = Beat { $level } in a ranked game and your name goes here. Every other level gets a board once somebody beats it.
leaders-board-empty = No win has been measured this way yet.

## The table of everybody

household-tab = Everybody
household-heading = The household
household-about-overall = Ranked games of every kind, against each other and the computer
household-about-game = Ranked games, against each other and the computer
household-empty-text = Finish a ranked game, against the computer or each other, and this table starts to fill.
household-empty-action = Choose a game
household-export = Export as CSV
household-exported = Saved as { $file }
household-column-rating = Rating
household-column-recent = Recent
household-this-month = This month
household-all-time = All time
# In place of a rating, until a user has played five rated games.
household-placing = Placing
# Each is one letter, for a narrow column and for a mark.
household-letter-wins = W
household-letter-draws = D
household-letter-losses = L
household-records-of = Records of { $name }
household-grid-heading = Who leads whom
household-grid-about = Wins and losses of each row’s player against each column’s
household-grid-score = { $wins }–{ $losses }
household-grid-cell = Won { $wins }, drawn { $draws }, lost { $losses }

## A leaderboard's table

leaders-standings = Standings
leaders-column-rank = Rank
leaders-column-player = Player
leaders-column-time = Time
# By how many points the game was won.
leaders-column-margin = Margin
leaders-column-moves = Moves
leaders-column-game = Game
leaders-column-date = Date
# Follows the user's own name.
leaders-you = (you)
# Step through a finished game, not play it again.
leaders-replay = Replay
leaders-replay-of = Replay the game of { $name }

## The daily board

leaders-daily-today = Today's board
leaders-daily-ranked-by = First tries by margin, losses included, then fastest
leaders-daily-earlier = Earlier day
leaders-daily-later = Later day
leaders-daily-hidden =
    { $count ->
        [one] { $count } result, hidden until you have played
       *[other] { $count } results, hidden until you have played
    }
leaders-daily-empty = No results yet

## Records imported from an older program

leaders-earlier-heading = Earlier records
leaders-earlier-text = Best times from the older { $program }. They are not ranked.
