### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## A game in progress

match-moves-first = { $name } começa.
match-hint-coming = Procurando a melhor jogada…
match-hint-move = Dica: { $move }.
match-hint = { $hint } { $reason }.
match-paused = Em pausa
match-paused-detail = O relógio parou, por isso o tabuleiro está oculto.
match-resume-game = Continuar partida
match-thinking-time = Tempo de reflexão
match-score = Pontos
match-open-cells =
    { $count ->
        [0] { $count } casas livres
        [one] { $count } casa livre
       *[other] { $count } casas livres
    }
match-seat-winner = Venceu
match-seat-thinking = Pensando…
match-seat-your-turn = Sua vez
match-seat-computer = Computador

## Its buttons and its menu

match-undo = Desfazer
match-redo = Refazer
match-ask-hint = Dica
match-resume = Continuar
match-pause = Pausar
match-undo-and-play-on = Desfazer e seguir
match-resign = Desistir
match-analyse = Analisar
match-new-game = Nova partida
match-how-to-play = Como jogar
match-shortcuts = Atalhos de teclado

## What it counts for

match-ranked-best = Ranqueada · seu recorde: { $best }
match-new-best = Novo recorde: { $best } · { $rank }º lugar
match-ranked-best-of = Ranqueada · recorde de { $name }: { $best }
match-new-best-of = Novo recorde de { $name }: { $best } · { $rank }º lugar
match-ranked-to-beat = Ranqueada · recorde: { $best } ({ $name })
match-ranked = Ranqueada
match-ranked-daily = Ranqueada · tentativa única

## Its result

result-winner = { $name } venceu
result-level = Tudo igual: { $score } para cada lado
result-resigned = { $name } desistiu
result-out-of-time = O tempo de { $name } acabou
result-scores = Por { $winner } a { $loser }
result-draw = Empate
result-you-win = Você venceu!
result-deadlock = Ninguém furou a defesa
result-figures = Tempo { $time } · Jogadas { $moves }
result-rating-of = Rating de { $name }
result-daily-rank = { $rank }º lugar no ranking do dia
result-not-rated = Só as três primeiras partidas do dia entre vocês mudam os ratings.
result-rating = Rating
result-play-again-tip = Jogar de novo ({ $key })
result-play-again = Jogar de novo
result-review = Revisar
result-leaderboard = Ranking
