### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Refused moves, in any game

game-over = A partida terminou.
at-move = Jogada { NUMBER($number, useGrouping: 0) }: { $problem }
at-written-move = Jogada { NUMBER($number, useGrouping: 0) } ({ $move }): { $problem }
out-of-turn = É a vez do outro jogador.

## Pasted and opened games

board-needs-title = { $cause } As jogadas servem em vários outros tabuleiros: acrescente uma linha de título, como "{ $title }".
game-needs-code = { $game } só pode ser lido de um código de partida, e aí não há nenhum.
wrong-game = Essa é uma partida de { $found }, não de { $wanted }.
unreadable-move = Não é possível ler “{ $text }” como jogada.
no-moves = Aí não há jogadas nem código de partida.
game-too-long = Isso é longo demais para uma partida: o limite é de { NUMBER($most, useGrouping: 0) } linhas.
several-games = Aí há mais de uma partida. Informe só uma.
fen-not-supported = Essa partida começa de uma posição própria (FEN) que não é de Othello.
text-too-large = Isso é grande demais: o limite é de { $megabytes } MB.
paste-too-large = Isso é grande demais para colar: o limite é de { $megabytes } MB. Salve como arquivo e abra esse arquivo.
drop-too-large = Isso é grande demais para soltar aqui: o limite é de { $megabytes } MB. Escolha “Abrir arquivo” em Partidas.
not-text = Isso não é um arquivo de texto, ou o texto não pode ser lido. Salve-o como UTF-8 e abra de novo.

## Game codes

code-damaged = Esse código de partida está danificado: parte dele mudou ou se perdeu. Copie-o de novo.
code-cut-short = Esse código de partida está incompleto ou danificado. Copie-o inteiro.
code-too-new = Esse código de partida é de um Parlour mais novo, ou está danificado.
several-codes = Aí há mais de um código de partida. Informe só um.
code-unknown-game = Esse código é de um jogo que esta versão do Parlour não tem.
code-impossible-board = Esse código de partida tem um tabuleiro impossível. { $cause }

## Users' names

name-empty = Digite um nome.
name-unprintable = Um nome não pode ter quebras de linha nem caracteres de controle.
name-too-long = Um nome tem no máximo { $most } caracteres, e este tem { NUMBER($length, useGrouping: 0) }.

## The list of users of an older program. "inf" is what that program wrote, and is not translated.

older-not-a-time = “{ $text }” não é um número de segundos nem "inf".
older-ambiguous-time = “{ $text }” pode ser lido de duas formas. Escreva com ponto ou sem a vírgula.
older-impossible-time = Nenhuma vitória leva “{ $text }” segundos.
older-incomplete-line = “{ $text }” precisa de um nome e de um tempo.
older-long-line = Isso é longo demais para um nome e um tempo: o limite é de { $most } caracteres.
older-merged = Linha { NUMBER($number, useGrouping: 0) }: { $name } conta como a mesma pessoa que { $earlier }, que fica com o melhor dos dois tempos.
older-too-long = Isso é longo demais: o limite é de { NUMBER($most, useGrouping: 0) } linhas.
at-line = Linha { NUMBER($number, useGrouping: 0) }: { $problem }
older-not-a-list = Isso não é uma lista de linhas como "Ada 83.5" ou "Ada inf". { $cause }
older-empty = Isso não é uma lista de linhas como "Ada 83.5" ou "Ada inf". Está vazio.
older-mixed-encodings = Parte do arquivo está em UTF-8 e parte não, então os nomes seriam lidos errado. Confira-os em um editor de texto e salve o arquivo de novo.

## The command line. Options, and the words for games and players, are typed as they stand.

option-needs-value = { $option } precisa de um valor.
option-misspelt = A opção { $option } não existe e foi ignorada. Você quis dizer --{ $meant }?
player-misspelt = O jogador “{ $text }” não existe, então esse lugar fica com { $fallback }. Você quis dizer { $meant }?
player-unknown = O jogador “{ $text }” não existe, então esse lugar fica com { $fallback }. Os jogadores são { $players }.
option-of-other-game = --{ $option } é uma opção de { $owner }, não de { $game }.
too-many-players = Uma partida tem dois jogadores, então “{ $text }” está sobrando.
file-argument-not-alone = Um arquivo é aberto sozinho, então “{ $text }” não pode vir com um jogo, um jogador ou outro arquivo.
command-line-too-long = Essa linha de comando é longa demais. Informe um arquivo, ou um jogo com seus jogadores e opções.
game-argument-unknown = O jogo “{ $text }” não existe; use { $games }.
game-argument-misplaced = Informe um só jogo, antes dos jogadores: “{ $text }” está fora de lugar.
