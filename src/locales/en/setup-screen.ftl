## Who plays

setup-mode-computer = The computer
setup-mode-friend = A friend
setup-mode-watch = Just watch
setup-opponent = Opponent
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
setup-ranked = Ranked: it counts for your rating, and has no hints.
setup-practice = Practice
setup-practice-detail = Hints and undo are allowed, and nothing is ranked.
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
setup-character = Who, from the gentlest to the strongest
