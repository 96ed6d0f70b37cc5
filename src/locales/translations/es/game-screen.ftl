### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## A game in progress

match-moves-first = Primer turno: { $name }.
match-hint-coming = Buscando la mejor jugada…
match-hint-move = Pista: { $move }.
match-hint = { $hint } { $reason }.
match-paused = En pausa
match-paused-detail = El reloj está detenido, así que el tablero se oculta.
match-resume-game = Reanudar partida
match-thinking-time = Tiempo de reflexión
match-score = Puntos
match-open-cells =
    { $count ->
        [one] { $count } casilla libre
       *[other] { $count } casillas libres
    }
match-seat-winner = Victoria
match-seat-thinking = Pensando…
match-seat-your-turn = Tu turno
match-seat-computer = Máquina

## Its buttons and its menu

match-undo = Deshacer
match-redo = Rehacer
match-ask-hint = Pista
match-resume = Seguir
match-pause = Pausa
match-undo-and-play-on = Deshacer y seguir
match-resign = Rendirse
match-analyse = Analizar
match-new-game = Nueva partida
match-how-to-play = Cómo jugar
match-shortcuts = Atajos de teclado

## What it counts for

match-ranked-best = Puntuable · tu récord: { $best }
match-new-best = Nuevo récord: { $best } · puesto { $rank }
match-ranked-best-of = Puntuable · récord de { $name }: { $best }
match-new-best-of = Nuevo récord de { $name }: { $best } · puesto { $rank }
match-ranked-to-beat = Puntuable · récord: { $best } ({ $name })
match-ranked = Puntuable
match-ranked-daily = Puntuable · tu único intento

## Its result

result-winner = Victoria de { $name }
result-level = Empate a { $score }
result-resigned = { $name } se rindió
result-out-of-time = A { $name } se le acabó el tiempo
result-scores = Por { $winner } a { $loser }
result-draw = Empate
result-you-win = ¡Ganaste!
result-deadlock = Nadie logró imponerse
result-figures = Tiempo { $time } · Jugadas { $moves }
result-rating-of = Puntuación de { $name }
result-daily-rank = Puesto { $rank } en la clasificación del día
result-not-rated = Entre las mismas dos personas, solo las tres primeras partidas del día cambian la puntuación.
result-rating = Puntuación
result-play-again-tip = Jugar otra vez ({ $key })
result-play-again = Otra partida
result-review = Revisar
result-leaderboard = Clasificación
