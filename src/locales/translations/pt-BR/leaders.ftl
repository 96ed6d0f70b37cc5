### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## The leaderboards

leaders-heading = Rankings
leaders-choose-game = Jogo
leaders-choose-board = Ranking
leaders-ranked-by-time = Vitória mais rápida, pelo seu tempo de reflexão
leaders-ranked-by-margin = Maior diferença, depois menor tempo
leaders-ranked-by-moves = Menos jogadas dos dois lados, depois menor tempo
leaders-empty-heading = O primeiro lugar está vago
leaders-empty-text = Vença o { $level } em uma partida ranqueada e seu nome aparece aqui. Cada um dos outros níveis ganha um ranking quando alguém o vence.
leaders-board-empty = Nenhuma vitória foi medida assim ainda.

## The table of everybody

household-tab = Todos
household-heading = A turma da casa
household-about-overall = Partidas ranqueadas de todos os jogos, entre vocês e contra o computador
household-about-game = Partidas ranqueadas, entre vocês e contra o computador
household-empty-text = Terminem uma partida ranqueada, entre vocês ou contra o computador, e esta tabela começa a se encher.
household-empty-action = Escolher um jogo
household-export = Exportar CSV
household-exported = Salvo como { $file }
household-column-rating = Rating
household-column-recent = Recentes
household-this-month = Este mês
household-all-time = Geral
household-placing = Nivelando
household-letter-wins = V
household-letter-draws = E
household-letter-losses = D
household-records-of = Histórico de { $name }
household-grid-heading = Quem ganha de quem
household-grid-about = Vitórias e derrotas do jogador de cada linha contra o de cada coluna
household-grid-score = { $wins }–{ $losses }
household-grid-cell = Venceu { $wins }, empatou { $draws }, perdeu { $losses }

## A leaderboard's table

leaders-standings = Classificação
leaders-column-rank = Pos.
leaders-column-player = Jogador
leaders-column-time = Tempo
leaders-column-margin = Diferença
leaders-column-moves = Jogadas
leaders-column-game = Partida
leaders-column-date = Data
leaders-you = (você)
leaders-replay = Rever
leaders-replay-of = Rever a partida de { $name }

## The daily board

leaders-daily-today = Tabuleiro de hoje
leaders-daily-ranked-by = Primeiras tentativas por diferença, incluindo derrotas, depois menor tempo
leaders-daily-earlier = Dia anterior
leaders-daily-later = Dia seguinte
leaders-daily-hidden =
    { $count ->
        [0] { $count } resultados, ocultos até você jogar
        [one] { $count } resultado, oculto até você jogar
       *[other] { $count } resultados, ocultos até você jogar
    }
leaders-daily-empty = Nenhum resultado ainda

## Records imported from an older program

leaders-earlier-heading = Recordes antigos
leaders-earlier-text = Melhores tempos do antigo { $program }. Eles não entram no ranking.
