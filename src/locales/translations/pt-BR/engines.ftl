### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## What a move is worth to its player, in a few characters

value-win = Vence
value-draw = Empata
value-loss = Perde
value-win-by = Vence por { $margin }
value-loss-by = Perde por { $margin }
value-win-in = Vence em { $moves }
value-loss-in = Perde em { $moves }
value-chances = { $percent }%
value-points = { SIGNED($points, decimals: 1) }
value-discs-ahead = +{ NUMBER($discs, minimumFractionDigits: 1, maximumFractionDigits: 1) }
value-discs-behind = −{ NUMBER($discs, minimumFractionDigits: 1, maximumFractionDigits: 1) }

## Reasons for a move. The move is the subject of each, and none has a full stop.

reason-proven-win = Vence com jogo perfeito
reason-proven-draw = Empata com jogo perfeito
reason-proven-loss = Perde com jogo perfeito

## Reasons in Connect 4. "A four" is four discs in a line, and a threat is a cell that would complete one.

reason-makes-four = Faz quatro em linha
reason-blocks-four = Bloqueia uma quadra na coluna { $column }
reason-allows-four = Permite uma quadra na coluna { $column }
reason-threatens-four = Ameaça uma quadra na coluna { $column }
reason-makes-two-threats = Cria duas ameaças de uma vez
reason-only-safe-move = É a única jogada que não permite uma quadra
reason-prevents-two-threats = Evita uma ameaça dupla
reason-prepares-four = Prepara uma quadra na coluna { $column }, linha { $row }
reason-cuts-lines =
    { $count ->
        [one] Corta { $count } linha que o rival começou
       *[other] Corta { $count } linhas que o rival começou
    }
reason-open-lines =
    { $count ->
        [0] Ocupa uma casa em { $count } linhas abertas
        [one] Ocupa uma casa em { $count } linha aberta
       *[other] Ocupa uma casa em { $count } linhas abertas
    }
reason-waiting-move = Uma jogada de espera

## Reasons in Filler. "Them" is the opponent.

reason-takes-power-up =
    { $kind ->
        [bomb] Pega a bomba
        [double] Pega um ×2
        [skip] Pega um pulo
        [remove] Pega um veto
        [shuffle] Pega a mistura
       *[plus] Pega um +1
    }
reason-takes-power-up-and-scores =
    { $kind ->
        [bomb] Pega a bomba e marca { $points }
        [double] Pega um ×2 e marca { $points }
        [skip] Pega um pulo e marca { $points }
        [remove] Pega um veto e marca { $points }
        [shuffle] Pega a mistura e marca { $points }
       *[plus] Pega um +1 e marca { $points }
    }
reason-denies-power-up =
    { $kind ->
        [bomb] Nega a bomba ao rival nesta rodada
        [double] Nega um ×2 ao rival nesta rodada
        [skip] Nega um pulo ao rival nesta rodada
        [remove] Nega um veto ao rival nesta rodada
        [shuffle] Nega a mistura ao rival nesta rodada
       *[plus] Nega um +1 ao rival nesta rodada
    }
reason-nears-power-up =
    { $kind ->
        [bomb] Encosta na bomba
        [double] Encosta em um ×2
        [skip] Encosta em um pulo
        [remove] Encosta em um veto
        [shuffle] Encosta na mistura
       *[plus] Encosta em um +1
    }
reason-seals-off =
    { $count ->
        [one] Cerca { $count } casa
       *[other] Cerca { $count } casas
    }
reason-denies-cells =
    Nega ao rival { $count } { $count ->
        [one] casa
       *[other] casas
    } de cor { $colour ->
        [red] vermelha
        [yellow] amarela
        [green] verde
        [blue] azul
        [purple] roxa
        [black] preta
        [lilac] lilás
       *[plum] ameixa
    }
reason-snatches =
    { $count ->
        [one] Pega { $count } casa que o território rival tocava
       *[other] Pega { $count } casas que o território rival tocava
    }
reason-gains-ground =
    { $count ->
        [one] Sai na frente na corrida por mais { $count } casa
       *[other] Sai na frente na corrida por mais { $count } casas
    }
reason-sets-up =
    { $count ->
        [one] Prepara a captura de { $count } casa
       *[other] Prepara a captura de { $count } casas
    }
reason-keeps-level = Deve manter a partida equilibrada
reason-heads-for-lead =
    { $points ->
        [one] Deve terminar { $points } ponto à frente
       *[other] Deve terminar { $points } pontos à frente
    }
reason-limits-loss =
    { $points ->
        [one] Deve limitar a vantagem do rival a { $points } ponto
       *[other] Deve limitar a vantagem do rival a { $points } pontos
    }

## Reasons in Reversi. $side is the opponent: Black or White.

reason-ends-ahead = Encerra a partida estando à frente
reason-takes-corner = Toma o canto
reason-leaves-no-moves = Deixa o { $side } sem ter onde jogar
reason-guards-corner = Mantém o { $side } fora do canto
reason-alone-guards-corner = É a única casa que mantém o { $side } fora dos cantos
reason-stable-disc = Coloca uma peça que nunca poderá ser virada
reason-stable-discs =
    { $count ->
        [one] Garante de vez mais { $count } peça
       *[other] Garante de vez mais { $count } peças
    }
reason-threatens-corner = Ameaça um canto
reason-heads-for-corner = Avança rumo a um canto
reason-last-in-area = Ocupa a última casa vazia da região
reason-leaves-few-moves =
    { $count ->
        [one] Deixa o { $side } com só { $count } jogada
       *[other] Deixa o { $side } com só { $count } jogadas
    }
reason-cuts-moves = Reduz as jogadas do { $side } de { $before } para { $after }
reason-leaves-fewest-moves = Deixa o { $side } com o mínimo de jogadas
reason-flips-inner = Só vira peças que não tocam casas vazias
reason-gains-moves = Aumenta as jogadas do { $side } de { $before } para { $after }
reason-takes-their-cell = Ocupa uma casa antes do { $side }
reason-keeps-moves =
    { $count ->
        [0] Mantém { $count } jogadas de reserva
        [one] Mantém { $count } jogada de reserva
       *[other] Mantém { $count } jogadas de reserva
    }
reason-flips =
    { $flips ->
        [one] Vira { $flips } peça
       *[other] Vira { $flips } peças
    }
reason-forced-pass = Não tem onde jogar
reason-passes = Espera, e assim não abre nada de novo para o { $side }

## Why a position was not solved

solve-out-of-time = O tempo acabou antes de a posição ser resolvida.
solve-chance-in-play = A sorte ainda conta: resta uma bomba ou uma mistura.

## What the coach and the puzzles refuse

hint-out-of-turn = As dicas só vêm na sua vez.
hint-out-of-date = A posição mudou desde que a dica foi pedida.
puzzle-not-open = Esse problema não está aberto.
