### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## The terminal. What is typed there (commands, options, games, players and moves) stays in English.

terminal-help =
    Uso:
      parlour [JUEGO] [JUGADOR1] [JUGADOR2] [opciones]       abre la ventana
      parlour ARCHIVO                                        abre un archivo de partidas en la ventana
      parlour play [JUEGO] [JUGADOR1] [JUGADOR2] [opciones]  juega aquí, en modo texto
      parlour engine                                         responde a peticiones JSON, una por línea

    JUEGO es uno de estos: { $games }. Si solo indicas jugadores, se juega a { $impliedGame }.
    Un JUGADOR es human o un nivel: { $levels }.
    strategy1 es otro nombre de easy. Por defecto juegan human y strategy1.

    Opciones:
    { $options }
      --language CÓDIGO el idioma: { $languages }
      -h, --help        muestra esta ayuda
      --version         muestra la versión

    Ejemplo:
      parlour play { $exampleGame } human hard
terminal-game-option = { $game }: { $help }
terminal-needs-game = Indica un juego: { $games }.
terminal-stray-argument = engine lee sus peticiones de la entrada estándar, así que «{ $text }» está fuera de lugar.
terminal-needs-command = En una terminal, empieza con el comando play o engine.
terminal-bad-usage = { $problem } Consulta parlour --help.
line-too-long = Esa línea es demasiado larga: el límite es de { $megabytes } MB.

## parlour play

terminal-side = Jugador { $number }
terminal-player = { $side } ({ $symbol }, { $player })
terminal-title = { $game }: { $first } contra { $second }.
terminal-commands = O escribe moves (para ver las jugadas), board, undo, redo, code, resign, help o quit.
terminal-to-move = Turno de { $name }.
terminal-legal-moves = Jugadas posibles: { $moves }
terminal-score = Marcador: X { $first }, O { $second }
terminal-code = Código de partida: { $code }
terminal-unfinished = La partida quedó sin terminar.
terminal-draw = Fin de la partida: empate.
terminal-win = Fin de la partida: victoria de { $name }.
terminal-win-by-resignation = Fin de la partida: victoria de { $name } por rendición.
