## Achievements. Each has a short, playful name, which need not be translated word for word, and says how it is earned.

achievements-heading = Achievements
achievements-count = { $earned } of { $total }
achievements-about = Only ranked games count, unless one says otherwise. Those for a particular game also need it played to its end.
achievements-counting = Looking through past games…
achievement-earned-on = Earned on { $date }
achievement-not-earned = Not earned yet
# On the card at the end of a game. $names is a list of achievements' names.
achievements-new =
    { $count ->
        [one] New achievement: { $names }
       *[other] New achievements: { $names }
    }
achievements-new-for =
    { $count ->
        [one] New achievement for { $name }: { $names }
       *[other] New achievements for { $name }: { $names }
    }

## In any game

achievement-beat-beginner = First steps
achievement-beat-easy = Warming up
achievement-beat-medium = Holding your own
achievement-beat-hard = Hard won
achievement-beat-master = Giant killer
achievement-beat-level-how = Beat { $level } at any game.
achievement-beat-gentle-how = Beat { $level } at any game. Practice counts.
achievement-beat-rival = Bragging rights
achievement-beat-rival-how = Beat somebody else who has signed up on this computer.
achievement-winning-run = On a roll
achievement-winning-run-how = Win five rated games of one kind in a row.
achievement-regular = Regular
achievement-regular-how = Play a hundred rated games of one kind.
achievement-daily-win = First time lucky
achievement-daily-win-how = Win a daily board at the first try.
achievement-daily-par = Three stars
achievement-daily-par-how = Win a daily board by par or more. Practice counts.
achievement-daily-week = A full week
achievement-daily-week-how = Keep a daily streak for seven days, with help or without.

## Filler

achievement-filler-bombed = Bombproof
achievement-filler-bombed-how = Win at Filler after losing cells to a bomb.
achievement-filler-comeback = Comeback
achievement-filler-comeback-how = Win at Filler after trailing by { $points } points or more.
achievement-filler-haul = Big haul
achievement-filler-haul-how = Win at Filler with a move that scores { $points } points or more.
achievement-filler-power-ups = Box of tricks
achievement-filler-power-ups-how = Win at Filler after setting off five kinds of power-up.
achievement-filler-whisker = By a whisker
achievement-filler-whisker-how = Win at Filler by a single point.

## Reversi

achievement-reversi-wipe-out = Wipe-out
achievement-reversi-wipe-out-how = Win at Reversi with none of your opponent’s discs left.
achievement-reversi-corners = Four corners
achievement-reversi-corners-how = Win at square Reversi with all four corners.
achievement-reversi-brink = Back from the brink
achievement-reversi-brink-how = Win at Reversi after being down to your last two discs, with { $discs } or more on the board.

## Connect 4

achievement-connect4-fork = Double trouble
achievement-connect4-fork-how = Win at Connect 4 after threatening to win in two columns at once.
achievement-connect4-long-line = More than enough
achievement-connect4-long-line-how = Win at Connect 4 with five or more discs in your winning lines.
achievement-connect4-top-row = To the top
achievement-connect4-top-row-how = Win at Connect 4 with a disc that lands in the top row.
