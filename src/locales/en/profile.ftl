## The profile

profile-log-out = Log out

## The rating. A rating comes as text, since it is written without a thousands separator.

profile-rating = Rating
profile-rating-new = Where everybody starts
profile-rating-provisional = Provisional, so it moves fast
profile-rating-peak = Your highest is { $rating }
profile-rating-peak-of-other = Highest so far: { $rating }
profile-chart-empty = Finish a ranked game, and your rating is drawn here.
profile-chart-none = { $name } has not finished a ranked game of this yet.
profile-chart-description =
    { $count ->
        [one] The rating went from { $from } to { $to } in { $count } ranked game.
       *[other] The rating went from { $from } to { $to } in { $count } ranked games.
    }
profile-chart-games =
    { $count ->
        [one] { $count } ranked game
       *[other] { $count } ranked games
    }

## Four figures. Each has a name over it and a detail after it: "Games played", "12", "(9 ranked)".

profile-games-played = Games played
profile-games-ranked = ({ $count } ranked)
profile-streak = Wins in a row
profile-streak-best = (best { $count })
profile-puzzles-solved = Puzzles solved
profile-mistakes-mended = Mistakes mended
profile-out-of = of { $total }

## Tables of wins, draws and losses

profile-results = Results
profile-counting = Games to count
profile-counting-ranked = Ranked
profile-counting-all = All games
profile-column-wins = Won
profile-column-draws = Drawn
profile-column-losses = Lost
profile-show-all = Show all { $count }
profile-show-fewer = Show fewer
profile-rivals = Head to head
# Also stands for users who have been deleted.
profile-guests = Guests
profile-rivals-empty = Play somebody else who has signed up on this computer, and your tally against them is kept here.
profile-play-friend = Play a friend

## The user's rows on the leaderboards

profile-bests = Best results
profile-bests-empty = Your best ranked win against each level will be listed here.
profile-bests-none = No ranked win is on a leaderboard yet.
profile-rank = Rank { $rank }
profile-rating-placing = Settles after { $total } ranked games: { $number } so far
