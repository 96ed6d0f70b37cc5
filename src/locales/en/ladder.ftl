## The ladder: twenty computer opponents in each game. Each is a "rung", and rung 1 is the weakest.

# The name of an opponent, where it is not one of the five named levels.
rung-name = Rung { $rung }
ladder-title = { $game }: the ladder
# A narrow line: the highest rung that the user has beaten.
ladder-standing =
    { $rung ->
        [0] Ladder: { $total } to beat
       *[other] Rung { $rung } of { $total }
    }
ladder-standing-tip = See the whole ladder
ladder-about = Each opponent is a little stronger than the last. Start on any rung: any win takes you there. Below Medium, games are practice unless you choose otherwise.
ladder-nearest = Rung { $rung } is the closest match for your rating.
ladder-play = Play rung { $rung }
# For a screen reader. $name is a level, such as Hard, or "Rung 7".
ladder-opponent = { $name }, rated { $rating }
ladder-opponent-beaten = { $name }, rated { $rating }, beaten
# A row of the profile's table, under those of the five named levels.
ladder-other-rungs = Other rungs

## After a game on the ladder

ladder-on-to = On to rung { $rung }
ladder-skip = Skip to rung { $rung }
ladder-step-down = Try rung { $rung }, your closest match
ladder-topped = You have reached the top of the ladder.
