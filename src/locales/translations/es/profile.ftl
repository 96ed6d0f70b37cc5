### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## The profile

profile-log-out = Cerrar sesión

## The rating. A rating comes as text, since it is written without a thousands separator.

profile-rating = Puntuación
profile-rating-new = Donde todos empiezan
profile-rating-provisional = Es provisional y cambia rápido
profile-rating-peak = Tu máximo es { $rating }
profile-rating-peak-of-other = Máximo hasta ahora: { $rating }
profile-chart-empty = Termina una partida puntuable y verás aquí tu puntuación.
profile-chart-none = { $name } aún no tiene partidas puntuables terminadas de este juego.
profile-chart-description =
    { $count ->
        [one] La puntuación pasó de { $from } a { $to } en { $count } partida puntuable.
       *[other] La puntuación pasó de { $from } a { $to } en { $count } partidas puntuables.
    }
profile-chart-games =
    { $count ->
        [one] { $count } partida puntuable
       *[other] { $count } partidas puntuables
    }

## Four figures. Each has a name over it and a detail after it: "Games played", "12", "(9 ranked)".

profile-games-played = Partidas jugadas
profile-games-ranked =
    { $count ->
        [one] ({ $count } puntúa)
       *[other] ({ $count } puntúan)
    }
profile-streak = Victorias seguidas
profile-streak-best = (récord: { $count })
profile-puzzles-solved = Problemas hechos
profile-mistakes-mended = Errores corregidos
profile-out-of = de { $total }

## Tables of wins, draws and losses

profile-results = Resultados
profile-counting = Partidas que cuentan
profile-counting-ranked = Puntuables
profile-counting-all = Todas
profile-column-wins = Ganadas
profile-column-draws = Empates
profile-column-losses = Perdidas
profile-show-all = Ver todo ({ $count })
profile-show-fewer = Ver menos
profile-rivals = Cara a cara
profile-guests = Invitados
profile-rivals-empty = Juega contra otra persona registrada en este equipo y aquí verás cómo va el marcador.
profile-play-friend = Jugar con alguien

## The user's rows on the leaderboards

profile-bests = Mejores resultados
profile-bests-empty = Aquí aparecerá tu mejor victoria puntuable contra cada nivel.
profile-bests-none = Aún no hay victorias puntuables en ninguna clasificación.
profile-rank = Puesto { $rank }
profile-rating-placing = Se asienta tras { $total } partidas puntuables: llevas { $number }
