## Head starts

filler-head-start =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
reversi-head-start =
    { $count ->
        [one] { $count } corner
       *[other] { $count } corners
    }
# The name of a game in lists. $amount is one of the two entries above.
game-with-head-start = { $game } (head start: { $amount })
# The subject of a sentence such as "The head start must be a whole number from 1 to 50."
the-head-start = The head start
head-start-needs-usual-start = Corners can be given only on a board that starts in the usual way.
too-many-corners =
    { $most ->
        [0] This board is too small to give corners on.
       *[other] This board has only { $most } corners to give.
    }

## A handicap: what the weaker of two people is given

handicap-hints =
    { $count ->
        [one] { $count } hint
       *[other] { $count } hints
    }
# A take-back lets a player take back their last move, and the reply to it.
handicap-take-backs =
    { $count ->
        [one] { $count } take-back
       *[other] { $count } take-backs
    }
# $gifts is a list such as "10 points, 2 hints and 1 take-back".
handicap-gets = { $name } gets { $gifts }
handicap-suggested = Suggested: { $gifts } for { $name }
handicap-in-game = Evened up: { $name } gets { $gifts }
handicap-in-result = Evened up: { $name } was given { $gifts }
unranked-handicap = Unranked: the game is evened up
# A button's label, with how many of them the weaker player has left.
handicap-hints-left = Hint ({ $count })
handicap-take-backs-left = Undo ({ $count })
handicap-needs-people = Only a game between two people can be evened up.
handicap-no-help = In an evened-up game, the only help is the hints and take-backs that the weaker player has left.

## Choosing one

handicap-even-up = Even it up
handicap-about = Give the weaker player some help.
handicap-change = Change
handicap-who = Who gets help
handicap-head-start-field = Head start
handicap-hints-field = Free hints
handicap-take-backs-field = Take-backs
# No head start, no hints or no take-backs.
handicap-none = None
handicap-from-ratings = Suggested from the ratings: { $first } has { $firstRating }, and { $second } has { $secondRating }.
handicap-well-matched = Their ratings are close: { $first } has { $firstRating }, and { $second } has { $secondRating }.
handicap-unrated = There is no rating for { $names } in this game, so choose what seems fair.
handicap-terms = There is no other help during the game, and it counts in no rating or record.
# A button: play without any handicap.
handicap-play-level = No help
