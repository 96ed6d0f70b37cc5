### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Reversi: sides and boards

reversi-side-black = Preto
reversi-side-white = Branco
reversi-name-hex = Reversi Hexagonal
reversi-name-square = Reversi Quadrado
reversi-variant-hex = Hex
reversi-variant-square = Quadrado

## Reversi: what a move did. $name is a player, and $cell is "f5" or "(1, -2, 1)".

reversi-move-label = { $cell }
reversi-pass-label = Passe
reversi-placed =
    { $count ->
        [one] { $name } jogou em { $cell } e virou { $count } peça.
       *[other] { $name } jogou em { $cell } e virou { $count } peças.
    }
reversi-passed = { $name } passou.
reversi-had-to-pass = { $name } não tinha onde jogar e passou.
reversi-ended-by-passes = { $count } passes seguidos encerram a partida.
reversi-ended-blocked = Ninguém tem onde jogar, o que encerra a partida.
reversi-ending-by-passes =
    { $count ->
        [one] A partida termina após mais { $count } passe.
       *[other] A partida termina após mais { $count } passes.
    }

## Reversi: refused moves

pass-not-allowed = Você só pode passar quando não tem onde jogar.
cell-taken = Essa casa está ocupada.
not-a-cell = “{ $text }” não é uma casa deste tabuleiro; escreva uma casa, como "{ $example }", ou "pass".
cell-never-playable = Essa casa nunca pode ser jogada.
nothing-to-flip = Daí não há nada para virar.

## Reversi: refused set-ups. Values in quotation marks are not translated.

unknown-shape = O formato deve ser "hex" ou "square".
unknown-size = O tamanho deve ser 6, 8 ou 10.
unknown-passing = A regra de passe deve ser "free" ou "forced".
not-a-reversi-row = Uma linha do tabuleiro só pode conter X, O e _.
the-radius = O raio
wrong-row-count = O tabuleiro tem { NUMBER($count, useGrouping: 0) } linhas e precisa de { $needed }.
wrong-row-length = A linha { $row } do tabuleiro tem { NUMBER($count, useGrouping: 0) } casas e precisa de { $needed }.
hex-takes-radius = Um tabuleiro hexagonal pede um raio, não um tamanho.
square-takes-size = Um tabuleiro quadrado pede um tamanho, não um raio.
turn-needs-board = A vez só pode ser informada com um tabuleiro.

## Reversi: pasted games. GGF is a file format of Othello programs.

ggf-unknown-board = O tabuleiro do GGF (BO) não é 6×6, 8×8 nem 10×10.
ggf-damaged = o registro GGF está incompleto ou danificado aqui.
ggf-other-game = Esse registro GGF é de “{ $text }”, não de Othello.
ggf-anti-othello = Essa partida é de anti-Othello, em que vence quem tem menos peças.
not-cube-coordinates = “{ $text }” não é uma casa: q, r e s devem somar 0.

## Reversi: in the terminal

reversi-move-help-hex = Digite uma casa como q,r (por exemplo, 1,-2) ou pass.
reversi-move-help-square = Digite uma casa (por exemplo, f5) ou pass.
reversi-option-radius = um tabuleiro hexagonal de raio 1 a 9 (padrão: 5)
reversi-option-size = um tabuleiro quadrado de tamanho 6, 8 ou 10
reversi-flipped =
    { $count ->
        [one] { $name } virou { $count } peça.
       *[other] { $name } virou { $count } peças.
    }
