### A game being stepped through

review-all-games = Todas as partidas
review-no-moves = Nenhuma jogada ainda
review-unfinished =
    { $count ->
        [0] Não concluída, com { $count } jogadas
        [one] Não concluída, com { $count } jogada
       *[other] Não concluída, com { $count } jogadas
    }
review-result-with-scores = { $result }, { $higher } a { $lower }
review-starting-position = A posição inicial.
review-alternative = O que { $name } poderia ter jogado.
review-played = Feita
review-take-on = Encarar
review-play-on = Continuar
review-analyse = Analisar

## The review's summary

review-summary = Revisão
review-offer = Veja quem estava melhor, onde o jogo virou e o que teria vencido.
review-start = Revisar esta partida
review-running = Revisando…
review-column-player = Jogador
review-column-accuracy = Precisão
review-turning-point = Momento decisivo: jogada { $number }
review-no-turning-point = Nenhuma jogada decidiu sozinha esta partida.

## The graph. $figure is a percentage, or in a game with a score a final margin such as "+4".

review-graph-chances = Chances de vitória ao longo da partida
review-graph-margin = Diferença esperada ao longo da partida
review-graph-caption-chances = Chances de { $name }
review-graph-caption-margin = Diferença de { $name }
review-graph-key-estimated = Estimado
review-graph-key-proven = Comprovado
review-graph-place = Após { $ply } de { $total } jogadas
review-graph-place-estimated = Após { $ply } de { $total } jogadas: { $name } { $figure }, estimado
review-graph-place-proven = Após { $ply } de { $total } jogadas: { $name } { $figure }, comprovado
review-graph-lower-half = Abaixo do meio, { $name } está à frente.

## The names of the verdicts' badges

review-badge-best = melhor
review-badge-good = boa
review-badge-forced = forçada
review-badge-inaccuracy = imprecisão
review-badge-mistake = erro
review-badge-blunder = erro grave

## The verdict on one move. $reason, such as "Takes the corner", and $value, such as "Wins by 4", have no full stop.

review-verdict = Avaliação
review-verdict-none = Percorra a partida com as setas ou escolha um ponto no gráfico.
review-verdict-given = Esta jogada veio com a posição inicial, por isso não é avaliada.
review-verdict-side = Esta é uma variante, por isso a revisão não a avalia. Use Analisar para ver quanto ela vale.
review-verdict-best = { $move } é a melhor jogada
review-verdict-good = { $move } é uma boa jogada
review-verdict-forced = { $move } é jogada forçada
review-verdict-inaccuracy = { $move } é uma imprecisão
review-verdict-mistake = { $move } é um erro
review-verdict-blunder = { $move } é um erro grave
review-certainty-proven = com o melhor jogo
review-certainty-mixed = com o melhor jogo; as outras jogadas são estimativas
review-reason = { $reason }.
review-better = Melhor: { $move }. { $reason }.
review-better-with-value = Melhor: { $move }. { $reason }. { $value }.
review-continuation = Depois, { $moves }.
review-show-better = Ver a melhor jogada
