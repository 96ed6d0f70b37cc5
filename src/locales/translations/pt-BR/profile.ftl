### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## The profile

profile-log-out = Sair da conta

## The rating. A rating comes as text, since it is written without a thousands separator.

profile-rating = Rating
profile-rating-new = Onde todo mundo começa
profile-rating-provisional = Provisório, por isso muda rápido
profile-rating-peak = Seu máximo é { $rating }
profile-rating-peak-of-other = Máximo até agora: { $rating }
profile-chart-empty = Termine uma partida ranqueada e seu rating aparece aqui.
profile-chart-none = { $name } ainda não terminou uma partida ranqueada deste jogo.
profile-chart-description =
    { $count ->
        [one] O rating foi de { $from } para { $to } em { $count } partida ranqueada.
       *[other] O rating foi de { $from } para { $to } em { $count } partidas ranqueadas.
    }
profile-chart-games =
    { $count ->
        [0] { $count } partidas ranqueadas
        [one] { $count } partida ranqueada
       *[other] { $count } partidas ranqueadas
    }

## Four figures. Each has a name over it and a detail after it: "Games played", "12", "(9 ranked)".

profile-games-played = Partidas jogadas
profile-games-ranked =
    { $count ->
        [0] ({ $count } ranqueadas)
        [one] ({ $count } ranqueada)
       *[other] ({ $count } ranqueadas)
    }
profile-streak = Vitórias seguidas
profile-streak-best = (recorde: { $count })
profile-puzzles-solved = Problemas feitos
profile-mistakes-mended = Erros corrigidos
profile-out-of = de { $total }

## Tables of wins, draws and losses

profile-results = Resultados
profile-counting = Partidas a contar
profile-counting-ranked = Ranqueadas
profile-counting-all = Todas
profile-column-wins = Vitórias
profile-column-draws = Empates
profile-column-losses = Derrotas
profile-show-all = Mostrar tudo ({ $count })
profile-show-fewer = Mostrar menos
profile-rivals = Confrontos
profile-guests = Visitantes
profile-rivals-empty = Jogue contra outra pessoa cadastrada neste computador, e o placar entre vocês fica aqui.
profile-play-friend = Jogar a dois

## The user's rows on the leaderboards

profile-bests = Melhores resultados
profile-bests-empty = Sua melhor vitória ranqueada contra cada nível vai aparecer aqui.
profile-bests-none = Nenhuma vitória ranqueada entrou em um ranking ainda.
profile-rank = { $rank }º lugar
profile-rating-placing = Firma-se após { $total } partidas ranqueadas: { $number } até agora
