### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## The terminal. What is typed there (commands, options, games, players and moves) stays in English.

terminal-help =
    Uso:
      parlour [JOGO] [JOGADOR1] [JOGADOR2] [opções]       abre a janela
      parlour ARQUIVO                                     abre um arquivo de partidas na janela
      parlour play [JOGO] [JOGADOR1] [JOGADOR2] [opções]  joga em modo texto, aqui
      parlour engine                                      responde a pedidos JSON, um por linha

    JOGO é um destes: { $games }. Jogadores sem um jogo indicam { $impliedGame }.
    Um JOGADOR é human ou um nível: { $levels }.
    strategy1 é outro nome de easy. Os padrões são human e strategy1.

    Opções:
    { $options }
      --language CÓDIGO o idioma: { $languages }
      -h, --help        mostra esta ajuda
      --version         mostra a versão

    Exemplo:
      parlour play { $exampleGame } human hard
terminal-game-option = { $game }: { $help }
terminal-needs-game = Informe um jogo: { $games }.
terminal-stray-argument = engine lê os pedidos da entrada padrão, então “{ $text }” está fora de lugar.
terminal-needs-command = No terminal, comece com o comando play ou engine.
terminal-bad-usage = { $problem } Veja parlour --help.
line-too-long = Essa linha é longa demais: o limite é de { $megabytes } MB.

## parlour play

terminal-side = Jogador { $number }
terminal-player = { $side } ({ $symbol }, { $player })
terminal-title = { $game }: { $first } contra { $second }.
terminal-commands = Ou digite moves (para listar as jogadas), board, undo, redo, code, resign, help ou quit.
terminal-to-move = Vez de { $name }.
terminal-legal-moves = Jogadas válidas: { $moves }
terminal-score = Placar: X { $first }, O { $second }
terminal-code = Código da partida: { $code }
terminal-unfinished = A partida ficou sem terminar.
terminal-draw = Fim de jogo: empate.
terminal-win = Fim de jogo: { $name } venceu.
terminal-win-by-resignation = Fim de jogo: { $name } venceu por desistência.
