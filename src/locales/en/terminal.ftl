## The terminal. What is typed there (commands, options, games, players and moves) stays in English.

terminal-help =
    Usage:
      parlour [GAME] [PLAYER1] [PLAYER2] [options]       open the window
      parlour FILE                                       open a file of games in the window
      parlour play [GAME] [PLAYER1] [PLAYER2] [options]  play as text, here
      parlour engine                                     answer JSON requests, one a line

    GAME is one of { $games }. Players with no game mean { $impliedGame }.
    A PLAYER is human, or a level: { $levels }.
    strategy1 is another name for easy. The defaults are human and strategy1.

    Options:
    { $options }
      --language CODE   the language: { $languages }
      -h, --help        show this
      --version         show the version

    Example:
      parlour play { $exampleGame } human hard
terminal-game-option = { $game }: { $help }
terminal-needs-game = Name a game to play: { $games }.
terminal-stray-argument = engine reads its requests from standard input, so "{ $text }" is out of place.
terminal-needs-command = In a terminal, start with the command play or engine.
terminal-bad-usage = { $problem } See parlour --help.
line-too-long = That line is too long: the limit is { $megabytes } MB.

## parlour play

terminal-side = Player { $number }
terminal-player = { $side } ({ $symbol }, { $player })
terminal-title = { $game }: { $first } against { $second }.
terminal-commands = Or type moves (to list them), board, undo, redo, code, resign, help or quit.
terminal-to-move = { $name } to move.
terminal-legal-moves = Legal moves: { $moves }
terminal-score = Score: X { $first }, O { $second }
terminal-code = Game code: { $code }
terminal-unfinished = The game was left unfinished.
terminal-draw = Game over: a draw.
terminal-win = Game over: { $name } wins.
terminal-win-by-resignation = Game over: { $name } wins by resignation.
