### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Achievements. Each has a short, playful name, which need not be translated word for word, and says how it is earned.

achievements-heading = Logros
achievements-count = { $earned } de { $total }
achievements-about = Solo cuentan las partidas puntuables, salvo que se indique otra cosa. Los logros de un juego concreto exigen además jugar hasta el final.
achievements-counting = Repasando partidas anteriores…
achievement-earned-on = Conseguido el { $date }
achievement-not-earned = Aún sin conseguir
achievements-new =
    { $count ->
        [one] Nuevo logro: { $names }
       *[other] Nuevos logros: { $names }
    }
achievements-new-for =
    { $count ->
        [one] Nuevo logro de { $name }: { $names }
       *[other] Nuevos logros de { $name }: { $names }
    }

## In any game

achievement-beat-beginner = Primeros pasos
achievement-beat-easy = Entrando en calor
achievement-beat-medium = De igual a igual
achievement-beat-hard = Hueso duro
achievement-beat-master = Matagigantes
achievement-beat-level-how = Vence al nivel { $level } en cualquier juego.
achievement-beat-gentle-how = Vence al nivel { $level } en cualquier juego. Las prácticas cuentan.
achievement-beat-rival = Para presumir
achievement-beat-rival-how = Vence a otra persona registrada en este equipo.
achievement-winning-run = En racha
achievement-winning-run-how = Gana cinco partidas puntuables seguidas del mismo juego.
achievement-regular = De la casa
achievement-regular-how = Juega cien partidas puntuables del mismo juego.
achievement-daily-win = A la primera
achievement-daily-win-how = Gana un tablero del día al primer intento.
achievement-daily-par = Tres estrellas
achievement-daily-par-how = Gana un tablero del día alcanzando la meta. Las prácticas cuentan.
achievement-daily-week = Semana completa
achievement-daily-week-how = Mantén la racha diaria siete días, con o sin ayuda.

## Filler

achievement-filler-bombed = A prueba de bombas
achievement-filler-bombed-how = Gana en Filler tras perder casillas por una bomba.
achievement-filler-comeback = Remontada
achievement-filler-comeback-how = Gana en Filler tras ir perdiendo por { $points } puntos o más.
achievement-filler-haul = Gran botín
achievement-filler-haul-how = Gana en Filler con una jugada que sume { $points } puntos o más.
achievement-filler-power-ups = Caja de sorpresas
achievement-filler-power-ups-how = Gana en Filler tras activar cinco tipos de poder.
achievement-filler-whisker = Por un pelo
achievement-filler-whisker-how = Gana en Filler por un solo punto.

## Reversi

achievement-reversi-wipe-out = Ni rastro
achievement-reversi-wipe-out-how = Gana en Reversi sin dejarle ninguna ficha a tu rival.
achievement-reversi-corners = Cuatro esquinas
achievement-reversi-corners-how = Gana en Reversi cuadrado con las cuatro esquinas.
achievement-reversi-brink = Al borde del abismo
achievement-reversi-brink-how = Gana en Reversi tras quedarte con solo dos fichas, con { $discs } o más en el tablero.

## Connect 4

achievement-connect4-fork = Doble peligro
achievement-connect4-fork-how = Gana en Cuatro en raya tras amenazar con ganar en dos columnas a la vez.
achievement-connect4-long-line = De sobra
achievement-connect4-long-line-how = Gana en Cuatro en raya con cinco fichas o más en tus líneas ganadoras.
achievement-connect4-top-row = Hasta la cima
achievement-connect4-top-row-how = Gana en Cuatro en raya con una ficha que caiga en la fila superior.
