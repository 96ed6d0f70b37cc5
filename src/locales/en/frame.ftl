## The window's title

title-turn = { $game } - { $name }'s Turn
title-paused = { $game } - Paused
title-winner = Game Over! Winner is { $name }
title-draw = Game Over! Draw
# A side as the title names it, where the game has names for its sides.
title-side =
    { $side ->
        [reversi-0] BLACK
        [reversi-1] WHITE
       *[other] { $name }
    }

## The bar that leads to each screen. Its labels have room for about ten letters

rail-play = Play
rail-puzzles = Puzzles
rail-games = Games
rail-leaders = Leaders
rail-learn = Learn
rail-settings = Settings
rail-profile = Profile

## Parts that many screens have

notice-dismiss = Dismiss
more-actions = More
game-tabs-label = Game
move-list-label = Moves
# Heads the column of numbers. A round is one move by each player.
move-list-round = Round
# In the place of a move that a player lost to a Skip.
move-list-skipped = Skipped
move-list-empty = Moves will be listed here.
# The two players of a lesson or a puzzle.
sample-seat-own = You
sample-seat-other = Opponent
# Describes a picture of a board.
showcase-picture = A game of { $game }

## Avatars

avatar-label = Avatar
avatar-cat = Cat
avatar-dog = Dog
avatar-rabbit = Rabbit
avatar-bird = Bird
avatar-fish = Fish
avatar-turtle = Turtle
avatar-squirrel = Squirrel
avatar-snail = Snail
avatar-rocket = Rocket
avatar-crown = Crown
avatar-flower = Flower
avatar-ghost = Ghost
# The colour behind an avatar.
tint-label = Colour
tint-teal = Teal
tint-yellow = Yellow
tint-pink = Pink
tint-orange = Orange
tint-sky = Sky blue
tint-peach = Peach
tint-lime = Lime
tint-mint = Mint
tint-navy = Navy
tint-red = Red
tint-green = Green
tint-violet = Violet

## The daily board, wherever it is offered

daily-rule = The same board for everybody, against { $level }. Your first try counts.
daily-try-running = Your try is waiting for you.
daily-try-unranked = Your try was unranked, so it is not on the leaderboard.
daily-try-given-up = You gave up your try, so it is not on the leaderboard.
daily-action-play = Play today's board
daily-action-resume = Resume your try
daily-action-practise = Practise

## Questions about a running game

take-back-question = Do you both agree to take the move back?
take-back-cost = You can play on, but the game will change nobody’s rating.
take-back-accept = We both agree
resign-early-cost = It has hardly begun, so it changes nobody’s rating.
resign-question = Resign this game?
resign-cost = It counts as a loss for { $name }.
resign-daily-cost = It counts as a loss for { $name }. Only a game played to its end, even a lost one, joins the day’s leaderboard and keeps your streak.
resign-confirm = Resign

## Starting a game

# Asks for the second player's password.
admit-heading = { $name }, take your seat
admit-confirm = Sit down
give-up-question = Give up your game against { $name }?
give-up-as-loss =
    { $count ->
        [one] Your game of { $game } is { $count } move in. It is ranked, so giving it up counts as a loss.
       *[other] Your game of { $game } is { $count } moves in. It is ranked, so giving it up counts as a loss.
    }
give-up-unkept =
    { $count ->
        [one] Your game of { $game } is { $count } move in. It will not be kept.
       *[other] Your game of { $game } is { $count } moves in. It will not be kept.
    }
give-up-daily-try = Your try at the daily board of { $day } is unfinished. If you give it up, that day will not count for your streak.
give-up-daily-try-as-loss = Your try at the daily board of { $day } is unfinished. If you give it up, it counts as a loss, and that day will not count for your streak.
give-up-confirm = Give it up

## Copying and opening games. A deal is the starting board, without any moves

sharing-copy-game = Copy the game
sharing-copy-deal = Copy the deal
sharing-copied-game = Copied the game as a code
sharing-copied-deal = Copied the deal as a code
sharing-not-opened = No game was opened. { $why }
sharing-one-file-only = Drop one file at a time.
