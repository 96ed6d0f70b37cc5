### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## The terminal. What is typed there (commands, options, games, players and moves) stays in English.

terminal-help =
    Utilisation :
      parlour [JEU] [JOUEUR1] [JOUEUR2] [options]       ouvrir la fenêtre
      parlour FICHIER                                   y ouvrir un fichier de parties
      parlour play [JEU] [JOUEUR1] [JOUEUR2] [options]  jouer ici, en mode texte
      parlour engine                                    répondre aux requêtes JSON, une par ligne

    JEU est à choisir parmi { $games }. Des joueurs sans jeu désignent { $impliedGame }.
    Un JOUEUR est human, ou un niveau : { $levels }.
    strategy1 est un autre nom pour easy. Par défaut : human et strategy1.

    Options :
    { $options }
      --language CODE   la langue : { $languages }
      -h, --help        afficher cette aide
      --version         afficher la version

    Exemple :
      parlour play { $exampleGame } human hard
terminal-game-option = { $game } : { $help }
terminal-needs-game = Indique un jeu : { $games }.
terminal-stray-argument = engine lit ses requêtes sur l’entrée standard : « { $text } » n’a pas sa place ici.
terminal-needs-command = Dans un terminal, commence par la commande play ou engine.
terminal-bad-usage = { $problem } Voir parlour --help.
line-too-long = Cette ligne est trop longue : la limite est de { $megabytes } Mo.

## parlour play

terminal-side = Joueur { $number }
terminal-player = { $side } ({ $symbol }, { $player })
terminal-title = { $game } : { $first } contre { $second }.
terminal-commands = Ou tape moves (pour la liste des coups), board, undo, redo, code, resign, help ou quit.
terminal-to-move = { $name } a le trait.
terminal-legal-moves = Coups possibles : { $moves }
terminal-score = Score : X { $first }, O { $second }
terminal-code = Code de la partie : { $code }
terminal-unfinished = La partie est restée inachevée.
terminal-draw = Partie terminée : match nul.
terminal-win = Partie terminée : { $name } gagne.
terminal-win-by-resignation = Partie terminée : { $name } gagne par abandon.
