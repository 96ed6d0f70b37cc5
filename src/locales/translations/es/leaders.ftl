### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## The leaderboards

leaders-heading = Clasificaciones
leaders-choose-game = Juego
leaders-choose-board = Clasificación
leaders-ranked-by-time = Victoria más rápida, según tu tiempo de reflexión
leaders-ranked-by-margin = Victoria por mayor diferencia; luego, la más rápida
leaders-ranked-by-moves = Menos jugadas entre ambos; luego, la más rápida
leaders-empty-heading = El primer puesto está libre
leaders-empty-text = Vence al nivel { $level } en una partida puntuable y tu nombre aparecerá aquí. Los demás niveles tendrán su clasificación cuando alguien los venza.
leaders-board-empty = Aún no hay victorias medidas de esta forma.

## The table of everybody

household-tab = Todos
household-heading = La familia
household-about-overall = Partidas puntuables de todos los juegos, entre personas y contra la máquina
household-about-game = Partidas puntuables, entre personas y contra la máquina
household-empty-text = Termina una partida puntuable, contra la máquina o contra alguien, y esta tabla empezará a llenarse.
household-empty-action = Elegir un juego
household-export = Exportar a CSV
household-exported = Se guardó como { $file }
household-column-rating = Puntuación
household-column-recent = Últimas
household-this-month = Este mes
household-all-time = Histórico
household-placing = Calibrando
household-letter-wins = G
household-letter-draws = E
household-letter-losses = P
household-records-of = Récords de { $name }
household-grid-heading = Quién le gana a quién
household-grid-about = Victorias y derrotas del jugador de cada fila contra el de cada columna
household-grid-score = { $wins }–{ $losses }
household-grid-cell = Ganadas: { $wins }, empatadas: { $draws }, perdidas: { $losses }

## A leaderboard's table

leaders-standings = Posiciones
leaders-column-rank = Pos.
leaders-column-player = Jugador
leaders-column-time = Tiempo
leaders-column-margin = Diferencia
leaders-column-moves = Jugadas
leaders-column-game = Partida
leaders-column-date = Fecha
leaders-you = (tú)
leaders-replay = Ver
leaders-replay-of = Ver la partida de { $name }

## The daily board

leaders-daily-today = Tablero de hoy
leaders-daily-ranked-by = Primeros intentos por diferencia, derrotas incluidas; luego, por tiempo
leaders-daily-earlier = Día anterior
leaders-daily-later = Día siguiente
leaders-daily-hidden =
    { $count ->
        [one] { $count } resultado, oculto hasta que juegues
       *[other] { $count } resultados, ocultos hasta que juegues
    }
leaders-daily-empty = Aún no hay resultados

## Records imported from an older program

leaders-earlier-heading = Récords anteriores
leaders-earlier-text = Los mejores tiempos del antiguo { $program }. No puntúan.
