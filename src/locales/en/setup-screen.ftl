## Who plays

setup-mode-computer = The computer
setup-mode-friend = A friend
setup-mode-watch = Just watch
setup-about-beginner = Makes plenty of mistakes: right for a first game.
setup-about-easy = Takes what it sees, and plans nothing.
setup-about-medium = Looks a little way ahead.
setup-about-hard = Plans several moves ahead. The main leaderboard is against Hard.
setup-about-master = Plays at full strength.
setup-opponent = Opponent
setup-level = Level
setup-first-computer = First computer
setup-second-computer = Second computer
setup-second-player = Second player
setup-guest = A guest
setup-who-first = Who moves first
setup-you-first = You
setup-opponent-first = Your opponent

## The rest of the form

# $reason is a line such as "Unranked: one player is a guest". This ends it as a sentence.
setup-unranked = { $reason }.
setup-ranked = This game will be ranked.
setup-practice = Practice
setup-practice-detail = Hints and undo are free, and nothing is ranked.
setup-more-options = More options
setup-start = Start game
setup-picture = A board of the chosen kind
clock-field = Clock
clock-none = No clock
clock-custom = Custom
clock-each = Each player
clock-increment = Added each move
clock-minutes = { $minutes } min
clock-seconds = { $seconds } s
clock-left-for = Time left for { $name }:
clock-time-graph = Time on each move
clock-lightning = Lightning: { $minutes } min, plus { $seconds } s a move
clock-quick = Quick: { $minutes } min, plus { $seconds } s a move
clock-steady = Steady: { $minutes } min, plus { $seconds } s a move
setup-even-start = Even start
setup-even-start-detail = The first moves are drawn by lot, and leave neither side ahead. It sets no records.
