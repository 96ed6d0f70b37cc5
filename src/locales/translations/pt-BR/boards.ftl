### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Every board

board-suggested = sugerida
board-empty = vazia
board-last-move = última jogada
board-key-arrows = Setas
board-key-enter = Enter
board-key-escape = Esc
board-kind = Tabuleiro

## Filler’s board

filler-title = Filler Avançado
filler-tagline = Inunde o tabuleiro de cor e corra atrás dos poderes.
filler-key-colour = Escolher uma cor
filler-cell-place = Linha { $row }, coluna { $column }
filler-cell-home = base de { $name }
filler-cell-blob = território de { $name }
filler-board = Tabuleiro de Filler
filler-palette-points = +{ $points }
filler-palette = Cores
filler-palette-yours = Sua
filler-palette-theirs = Rival
filler-palette-in-use = Em uso
filler-palette-lost = Vetada
filler-does-plus = Vale um ponto a mais.
filler-does-double = Dobra todos os pontos da jogada.
filler-does-bomb = Explode as cinco casas mais novas do rival.
filler-does-shuffle = Sorteia novas cores para as casas livres.
filler-does-remove = Tira duas cores do rival por uma rodada.
filler-does-skip = Dá outra jogada na hora.
filler-moment-plus = Bônus!
filler-moment-double = Em dobro!
filler-moment-bomb = Bomba!
filler-moment-shuffle = Mistura!
filler-moment-remove = Veto!
filler-moment-skip = Jogue de novo!

## Setting up Filler

filler-setup-kind-advanced = Avançado
filler-setup-about-advanced = 10 × 10, com os seis poderes.
filler-setup-kind-classic = Clássico
filler-setup-about-classic = 8 × 7, sem poderes.
filler-setup-kind-custom = Livre
filler-setup-about-custom = Qualquer tamanho, com ou sem poderes.
filler-setup-kind-given = Recebido
filler-setup-about-given = O tabuleiro que veio com esta partida.
filler-setup-seed-detail = O mesmo número sempre gera o mesmo tabuleiro.
filler-setup-columns = Colunas
filler-setup-rows = Linhas
filler-setup-power-ups = Poderes
filler-setup-seed = Semente
filler-setup-seed-random = Aleatória
filler-setup-fair = Distribuição justa
filler-setup-fair-detail = Um tabuleiro em que ninguém começa na frente.

## Entering a board by hand

filler-editor-player = Jogador { $number }
filler-editor-home = J{ $number }
editor-title = Montar um tabuleiro
filler-editor-help = Digite de 1 a 6, linha por linha, a partir do canto superior esquerdo, ou escolha uma cor e clique nas casas.
filler-editor-brushes = O que um clique põe na casa
filler-editor-finish = Achar a melhor cor
editor-clear = Limpar
editor-undo = Desfazer
filler-editor-under-way = Em andamento
filler-editor-under-way-detail = O território é tudo o que se liga à base pela mesma cor.
editor-turn = Quem joga
editor-board = O tabuleiro que você está montando
filler-editor-cell-blank = em branco
filler-editor-cell-wrong = marcada como errada
reversi-editor-help = Clique em uma casa para pôr uma peça preta, de novo para uma branca e mais uma vez para esvaziá-la.
reversi-editor-finish = Achar a melhor jogada

## Reversi’s board

reversi-tagline = Cerque peças para virá-las, em hexágonos ou quadrados.
reversi-board-one-click = Jogar com um clique
reversi-key-select = Selecionar uma casa
reversi-key-place = Colocar uma peça
reversi-key-pass = Passar
reversi-key-deselect = Desmarcar
reversi-board-to-move = Vez do { $side }
reversi-board-click-to-move = Vez do { $side }: clique em uma casa
reversi-board-select-to-move = Vez do { $side }: escolha a casa e confirme
reversi-cell-flips =
    { $count ->
        [one] vira { $count } peça
       *[other] vira { $count } peças
    }
reversi-cell-flips-nothing = não vira nada
reversi-cell-never-playable = nunca pode ser jogada
reversi-board = Tabuleiro de Reversi
reversi-board-place = Colocar
reversi-board-pass = Passar
reversi-board-over = Não há mais jogadas

## Setting up Reversi

reversi-setup-hex = Hex
reversi-setup-square = Quadrado
reversi-setup-size = Tamanho
reversi-setup-passing = Passar a vez
reversi-setup-passing-free = Quando quiser
reversi-setup-passing-forced = Só sem jogada

## Connect 4’s board

connect4-tagline = Solte as peças e alinhe quatro antes do rival.
connect4-key-column = Soltar uma peça nessa coluna
connect4-key-move = Mover-se pelo tabuleiro
connect4-key-drop = Soltar uma peça na coluna atual
connect4-cell-place = Coluna { $column }, linha { $row }
connect4-cell-winning = linha vencedora
connect4-board = Tabuleiro de Lig 4
