## The ladder: twenty computer opponents in each game. Each is a "rung", and rung 1 is the weakest.

# How a file names an opponent that is not one of the five levels.
rung-name = Rung { $rung }
ladder-title = { $game }: the ladder
ladder-play = Play { $name }

## After a game on the ladder

ladder-on-to = On to { $name }
ladder-step-down = Try { $name }

## Choosing an opponent, and its three stars

ladder-open = Robots
ladder-open-tip = See the whole ladder
ladder-play-second = Move second
ladder-star-win = Win a game
ladder-star-unhelped = Win with no help
ladder-star-second = Win moving second
ladder-next-star = Next star: { $goal }
ladder-stars =
    { $count ->
        [one] { $count } star
       *[other] { $count } stars
    }
