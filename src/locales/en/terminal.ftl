## The terminal. It always speaks English, because programs read what it writes, so nothing in this file is translated.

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

## parlour engine. These codes are sent to programs, so they never change.

invalid-ms = "ms" must be a number from 0 to { NUMBER($most, useGrouping: 0) }.
invalid-game = "game" must be one of { $games }.
invalid-moves = "moves" must be an array of strings.
invalid-setup = "setup" must be an object.
field-misspelt = There is no field "{ $field }". Did you mean "{ $meant }"?
position-too-large = That position is too large: "setup" and "moves" are limited to { NUMBER($most, useGrouping: 0) } characters.
invalid-level = "level" must be one of { $levels }.
invalid-base64 = "base64" must be the bytes of a file, in base 64.
text-and-base64 = Give "text" or "base64", not both.
invalid-text = "text" must be a string.
not-utf-8 = That line is not UTF-8 text. It may be UTF-16.
not-json = "{ $text }" is not valid JSON. Write one whole request on each line.
not-an-object = A request must be a JSON object.
nested-too-deeply = That request is nested too deeply: the limit is { $most } levels.
no-operation = The request names no operation; "op" must be one of { $operations }.
unknown-operation = There is no operation "{ $text }"; "op" must be one of { $operations }.
out-of-time = Time ran out.
internal-fault = A fault in Parlour stopped this request ({ $fault }).
