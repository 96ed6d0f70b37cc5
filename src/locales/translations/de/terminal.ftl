### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## The terminal. What is typed there (commands, options, games, players and moves) stays in English.

terminal-help =
    Aufruf:
      parlour [SPIEL] [SPIELER1] [SPIELER2] [Optionen]       Fenster öffnen
      parlour DATEI                                          Partien im Fenster öffnen
      parlour play [SPIEL] [SPIELER1] [SPIELER2] [Optionen]  hier als Text spielen
      parlour engine                                         JSON-Anfragen zeilenweise beantworten

    SPIEL ist eines von { $games }. Spieler ohne Spiel bedeuten { $impliedGame }.
    Ein SPIELER ist human oder eine Stufe: { $levels }.
    strategy1 ist ein anderer Name für easy. Standard sind human und strategy1.

    Optionen:
    { $options }
      --language CODE   die Sprache: { $languages }
      -h, --help        diese Hilfe zeigen
      --version         die Version zeigen

    Beispiel:
      parlour play { $exampleGame } human hard
terminal-game-option = { $game }: { $help }
terminal-needs-game = Nenne ein Spiel: { $games }.
terminal-stray-argument = engine liest Anfragen von der Standardeingabe, „{ $text }“ gehört also nicht hierher.
terminal-needs-command = Beginne im Terminal mit dem Befehl play oder engine.
terminal-bad-usage = { $problem } Siehe parlour --help.
line-too-long = Die Zeile ist zu lang: Die Grenze liegt bei { $megabytes } MB.

## parlour play

terminal-side = Spieler { $number }
terminal-player = { $side } ({ $symbol }, { $player })
terminal-title = { $game }: { $first } gegen { $second }.
terminal-commands = Oder gib moves (listet die Züge auf), board, undo, redo, code, resign, help oder quit ein.
terminal-to-move = { $name } ist am Zug.
terminal-legal-moves = Mögliche Züge: { $moves }
terminal-score = Stand: X { $first }, O { $second }
terminal-code = Partiecode: { $code }
terminal-unfinished = Die Partie wurde nicht zu Ende gespielt.
terminal-draw = Partie beendet: unentschieden.
terminal-win = Partie beendet: { $name } gewinnt.
terminal-win-by-resignation = Partie beendet: { $name } gewinnt durch Aufgabe.
