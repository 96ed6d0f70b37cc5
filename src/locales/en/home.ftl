## The home screen

home-greeting = Hello, { $name }
home-resume = Resume { $game }
# $moves is the message move-count.
home-resume-against = Against { $opponent } · { $moves }
# For a game that the user only watches.
home-resume-between = { $first } against { $second } · { $moves }

## The daily board's card

home-daily-standing = Your margin today is { SIGNED($margin) }: rank { $rank } of { $total }.
home-daily-streak =
    { $days ->
        [0] No streak
        [one] { $days } day in a row
       *[other] { $days } days in a row
    }
# $streak is the message above, and $best the most days in a row so far.
home-daily-streak-with-best = { $streak } · best { $best }
home-daily-yesterday = Yesterday’s try is unfinished. Finish it first, and it still counts for your streak.
home-daily-finish-yesterday = Finish yesterday’s
home-daily-results = Results
home-set-up = Friends & more
home-set-up-tip = Play a friend, choose a board or a clock, or watch
home-daily-played = You have played today’s board. There is a new one tomorrow.
