### A game being stepped through

review-all-games = Todas las partidas
review-no-moves = Aún no hay jugadas
review-unfinished =
    { $count ->
        [one] Sin terminar, tras { $count } jugada
       *[other] Sin terminar, tras { $count } jugadas
    }
review-result-with-scores = { $result }, { $higher } a { $lower }
review-starting-position = La posición inicial.
review-alternative = La alternativa para { $name }.
review-played = Elegida
review-take-on = Intentarlo
review-play-on = Seguir
review-analyse = Analizar

## The review's summary

review-summary = Revisión
review-offer = Descubre quién iba mejor, dónde cambió todo y con qué se ganaba.
review-start = Revisar la partida
review-running = Revisando…
review-column-player = Jugador
review-column-accuracy = Precisión
review-turning-point = Momento clave: jugada { $number }
review-no-turning-point = Ninguna jugada decidió por sí sola esta partida.

## The graph. $figure is a percentage, or in a game with a score a final margin such as "+4".

review-graph-chances = Probabilidad de ganar a lo largo de la partida
review-graph-margin = Diferencia esperada a lo largo de la partida
review-graph-caption-chances = Opciones de { $name }
review-graph-caption-margin = Diferencia de { $name }
review-graph-key-estimated = Estimado
review-graph-key-proven = Demostrado
review-graph-place = Tras { $ply } de { $total } jugadas
review-graph-place-estimated = Tras { $ply } de { $total } jugadas: { $name } { $figure }, estimado
review-graph-place-proven = Tras { $ply } de { $total } jugadas: { $name } { $figure }, demostrado
review-graph-lower-half = En la mitad inferior, la ventaja es de { $name }.

## The names of the verdicts' badges

review-badge-best = la mejor
review-badge-good = buena
review-badge-forced = forzada
review-badge-inaccuracy = imprecisión
review-badge-mistake = error
review-badge-blunder = error grave

## The verdict on one move. $reason, such as "Takes the corner", and $value, such as "Wins by 4", have no full stop.

review-verdict = Veredicto
review-verdict-none = Recorre la partida con las flechas o elige un punto del gráfico.
review-verdict-given = Esta jugada venía con la posición inicial, así que no se evalúa.
review-verdict-side = Esto es una variante, así que la revisión no la evalúa. Con Analizar verás cuánto vale.
review-verdict-best = { $move } es la mejor jugada
review-verdict-good = { $move } es buena jugada
review-verdict-forced = { $move } es jugada forzada
review-verdict-inaccuracy = { $move } es una imprecisión
review-verdict-mistake = { $move } es un error
review-verdict-blunder = { $move } es un error grave
review-certainty-proven = con el mejor juego
review-certainty-mixed = con el mejor juego; las otras jugadas son estimaciones
review-reason = { $reason }.
review-better = Mejor: { $move }. { $reason }.
review-better-with-value = Mejor: { $move }. { $reason }. { $value }.
review-continuation = Después, { $moves }.
review-show-better = Ver la mejor jugada
