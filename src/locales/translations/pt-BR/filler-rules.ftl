### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Filler: pieces and boards

filler-colour-red = Vermelho
filler-colour-yellow = Amarelo
filler-colour-green = Verde
filler-colour-blue = Azul
filler-colour-lilac = Lilás
filler-colour-plum = Ameixa
filler-colour-purple = Roxo
filler-colour-black = Preto
filler-power-up-plus = +1
filler-power-up-double = ×2
filler-power-up-bomb = Bomba
filler-power-up-shuffle = Mistura
filler-power-up-remove = Veto
filler-power-up-skip = Pulo
filler-name-advanced = Filler Avançado
filler-name-classic = Filler Clássico
filler-name-custom = Filler Livre
filler-variant-advanced = Avançado
filler-variant-classic = Clássico

## Filler: what a move did. $name is a player.

filler-move-label = { $colour } +{ $points }
filler-chose =
    { $count ->
        [0] { $name } escolheu { $colour } e não capturou nada.
        [one] { $name } escolheu { $colour } e capturou { $count } casa.
       *[other] { $name } escolheu { $colour } e capturou { $count } casas.
    }
filler-fired-plus =
    { $count ->
        [one] +1: { $count } ponto a mais.
       *[other] +1: { $count } pontos a mais.
    }
filler-fired-double = ×2: a jogada vale { $points }.
filler-fired-bomb =
    { $count ->
        [0] Bomba: { $name } perde { $count } casas.
        [one] Bomba: { $name } perde { $count } casa.
       *[other] Bomba: { $name } perde { $count } casas.
    }
filler-fired-shuffle = Mistura: todas as casas livres são sorteadas de novo.
filler-fired-remove = Veto: { $name } perde duas cores na próxima vez.
filler-fired-skip = Pulo: { $name } joga de novo.
filler-fired-too-late = { $powerUp }: tarde demais para fazer efeito.
filler-swept =
    { $count ->
        [one] { $name } fica com { $count } casa cercada.
       *[other] { $name } fica com { $count } casas cercadas.
    }
filler-ended-idle = { $count } jogadas seguidas sem captura encerram a partida.
filler-ending-idle =
    { $count ->
        [one] A partida termina após mais { $count } jogada sem captura.
       *[other] A partida termina após mais { $count } jogadas sem captura.
    }

## Filler: refused moves

not-a-colour = “{ $text }” não é uma cor; use de 1 a 6.
own-colour = { $colour } já é a sua cor.
opponents-colour = { $colour } é a cor do seu adversário.
removed-colour = A cor { $colour } está vetada nesta rodada.

## Filler: a board while it is entered by hand

draft-clash = Casas vizinhas não podem ter a mesma cor.
draft-clash-at-start = Casas vizinhas não podem ter a mesma cor. Se fazem parte de um território, ative “Em andamento”.
draft-power-up-on-blob = Um poder não pode ficar em uma base nem no território dela.
draft-blanks =
    { $count ->
        [one] Dê uma cor à casa marcada.
       *[other] Dê uma cor às { $count } casas marcadas.
    }

## Filler: refused set-ups. The names of fields and their values, such as withPowerUps and "classic", are not translated.

unknown-preset = O preset deve ser "advanced" ou "classic".
not-a-filler-board = Um tabuleiro tem de 1 a { $most } linhas, cada uma com 1 a { $most } cores de 1 a 6.
the-number-of-columns = O número de colunas
the-number-of-rows = O número de linhas
uneven-rows = As linhas do tabuleiro têm tamanhos diferentes.
homes-clash = Os dois territórios se tocam, então precisam ter cores diferentes.
cells-clash = A casa da linha { $row }, coluna { $column } (a partir de 0) tem a cor de uma vizinha.
power-up-off-board = O poder da linha { $row }, coluna { $column } (a partir de 0) está fora do tabuleiro.
power-up-on-blob = O poder da linha { $row }, coluna { $column } (a partir de 0) está em uma base ou no território dela.
two-power-ups = Há dois poderes na linha { $row }, coluna { $column } (a partir de 0).
several-boards-given = Informe só um destes: um preset; columns, rows e withPowerUps; um board.
unknown-fair-list = "fair" deve ser true, 2 ou false.
fair-needs-preset = A distribuição justa exige o tabuleiro Avançado ou o Clássico.
fields-need-board = powerUps, dealtAs e underway só podem ser informados com um board.
custom-needs-both-sides = Um tabuleiro livre precisa de columns e de rows.

## Filler: in the terminal

filler-move-help = Digite uma cor, pelo número ou pelo nome em inglês.
filler-legend-mark = { $mark } é { $name }
filler-legend-colour = { $number } { $name }
filler-option-preset = advanced (o padrão) ou classic
filler-option-seed = a distribuição, de 0 a 4294967295
