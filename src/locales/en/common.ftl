## Words that many screens share

game-filler = Filler
game-reversi = Reversi
game-connect4 = Connect 4
daily-game = Daily { $game }
level-beginner = Beginner
level-easy = Easy
level-medium = Medium
level-hard = Hard
level-master = Master
guest = Guest
# Tells apart two players who have one name, such as two computers of one level.
numbered-player = { $name } { $number }
move-count =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
cancel = Cancel
close = Close
back = Back
