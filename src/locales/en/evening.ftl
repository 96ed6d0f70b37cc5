## Why something cannot be done in a games evening

evening-no-help = An evening’s games are played without help.
evening-no-rematch = The evening decides who plays next.
evening-none = No games evening is under way.
evening-already-running = A games evening is already under way. Finish or end that one first.
evening-player-count = An evening takes from { $least } to { $most } players.
evening-needs-a-person = At least one of the players has to be a person.
evening-needs-rounds = A Swiss evening needs a number of rounds.
evening-name-twice = { $name } is already playing. Give each guest a name of their own.
evening-moved-on = The evening has moved on since then.
evening-too-late = It is too late to join this evening.
evening-computer-stays = A computer stays until the evening ends.
evening-game-under-way = Finish or resign the game that is under way first.

## Planning an evening

evening-heading = Games evening
evening-resume = Resume the evening
evening-who = Who is playing?
evening-people = People
evening-computers = Computers
evening-guest-name = A guest’s name
evening-add-guest = Add guest
evening-time = How long do you have?
# Always 30 or more.
evening-minutes = { $minutes } minutes
evening-hours =
    { $hours ->
        [one] { $hours } hour
       *[other] { $hours } hours
    }
evening-game = Game
# All the games in turn. A narrow button.
evening-mix = A mix
evening-even-starts = The first moves are drawn by lot, in Connect 4 and Reversi, unless a guest plays.
# Stands over the numbers 1, 3, 5 and 7: how many games a match between two players has at most.
evening-best-of = Best of
evening-format = Format
evening-format-league = All play all
evening-format-swiss = Swiss
evening-format-knockout = Knockout
evening-rules-league = Everybody plays everybody once.
# There are always two rounds or more.
evening-rules-swiss = Everybody plays { $rounds } rounds, against those who are doing as well.
evening-rules-knockout = Lose and you are out.
evening-length =
    { $games ->
        [one] { $games } game, about { $minutes } minutes
       *[other] { $games } games, about { $minutes } minutes
    }
# There are always many games, and more than one hour.
evening-length-in-hours = { $games } games, about { $hours } hours
# $length is one of the two messages above.
evening-too-long = { $length }: longer than you have
evening-start = Start the evening

## Between games

evening-next-up = Next up
evening-under-way = Under way
evening-stage-league = Game { $number } · { $game }
evening-stage-swiss = Round { $round } of { $rounds } · { $game }
evening-stage-match = Game { $number }, best of { $bestOf } · { $game }
evening-stage-knockout = Knockout · { $game }
evening-stage-final = The final · { $game }
evening-stage-play-off = Play-off · { $game }
# Stands between two faces.
evening-versus = vs
evening-seat-0 = Moves first
evening-seat-1 = Moves second
evening-decider = If this game is drawn too, { $name } goes through.
evening-play = Start the game
# Stands under the button that starts the game.
evening-play-key = or press { $key }
evening-sit-out = Sit this one out
evening-sit-out-named = { $name } plays this game later
evening-computers-playing = The computers are finishing their games…
# $length is the message evening-length or evening-length-in-hours.
evening-left = Still to play: { $length }
# The button on a game’s result that leads back to the evening.
evening-onward = Continue
evening-onward-tip = Back to the evening ({ $key })

## The evening’s table

evening-table = The evening’s table
evening-points = Points
# Beside the name of a player who has left the evening.
evening-has-left = left
# Beside the name of a player who has been knocked out.
evening-is-out = out
evening-games = Games played
evening-beat = { $first } beat { $second }
evening-drew = { $first } drew with { $second }
# $first was given the win, because $second had left.
evening-walkover = { $first } had a walkover against { $second }
# A round left $name without an opponent.
evening-bye = { $name } had a bye, which counts as a win

## Coming and going

evening-join = Add a player
evening-return = { $name } is back
evening-leave = { $name } goes to bed
evening-leave-question = Is { $name } leaving?
evening-leave-cost-league = They keep their points, and can come back. A player who has nobody else left to play wins that game without playing. If only one player is left, the evening ends.
evening-leave-cost-swiss = Their results stand, and the rounds go on without them. They can come back until the last round ends.
evening-leave-cost-match = That ends the match, and whoever leads wins it. If it is level, the player who stays wins.
evening-leave-cost-knockout = The knockout goes on without them. If only one player is left, that player is the champion.
evening-leave-confirm = Good night
evening-end = End the evening
evening-end-question = End the evening now?
evening-end-cost = The table stands as it is, which makes { $name } the champion.
evening-end-unplayed = No game has been finished, so the evening will not be kept.

## Champions

evening-champion = Champion
# There are always two players or more.
evening-champion-of = { $date } · { $count } players
evening-another = Another evening
evening-past = Past evenings
evening-won-by = Won by { $name }
evening-trophies =
    { $count ->
        [one] { $count } evening won
       *[other] { $count } evenings won
    }
