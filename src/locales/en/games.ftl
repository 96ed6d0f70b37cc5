## The list of finished games

games-heading = Games
games-paste = Paste a game
games-open-file = Open a file
games-list = Finished games
games-pages = Pages
games-newer = Newer
games-older = Older
games-page-range = { $from }–{ $to } of { $total }

## Its filters

games-filters = Filter the games
games-filter-game = Game
games-filter-any-game = All
games-filter-result = Result
games-filter-any-result = Any result
games-filter-opponent = Opponent
games-filter-any-opponent = Any opponent
games-filter-person = A person

## How a game went for the user, on a small badge and in a filter

games-outcome-won = Won
games-outcome-lost = Lost
games-outcome-drawn = Drawn
games-outcome-watched = Watched

## One game in the list

games-row-against = { $game } against { $opponent }
# For a game that the user only watched.
games-row-between = { $game }, { $first } against { $second }
games-row-ranked = Ranked
games-row-unranked = Unranked
# Stands under a percentage.
games-row-accuracy = accuracy

## An empty list

games-no-match-heading = No such games
games-no-match-text = None of your finished games fits all of those.
games-show-all = Show all games
games-none-heading = No games yet
games-none-text = Every game you finish is kept here, to step through and review. You can also paste one, or drop a file on the window.
games-play = Play a game

## Its two shelves

games-shelf = Which games
games-shelf-played = Played
games-shelf-studies = Studies
