### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Par and stars on the daily board. Par is a winning margin that can be reached against the computer's replies.

daily-par = Meta { SIGNED($par) }
daily-day-and-par = { $day } · Meta { SIGNED($par) }
daily-stars =
    { $stars ->
        [one] { $stars } estrella de 3
       *[other] { $stars } estrellas de 3
    }
daily-stars-rule = Una estrella por terminar, dos por lograr { $points } puntos o ganar, y tres por ganar alcanzando el par.
not-a-daily-result = Esa partida no es un tablero del día jugado hasta el final.

## The result as text for a chat. $game is "Daily Filler", $day is like 2031-04-09, and $stars like ★★☆.

daily-copy = Copiar resultado
daily-copy-today = Copiar el resultado de hoy
daily-copied = Resultado copiado. No revela nada del tablero.
daily-result-first-try = Parlour · { $game } · { $day } · { $stars } { SIGNED($margin) } al primer intento
daily-result-practice = Parlour · { $game } · { $day } · { $stars } { SIGNED($margin) } practicando

## The calendar

calendar-open = Calendario de tableros anteriores
calendar-earlier = Mes anterior
calendar-later = Mes siguiente
calendar-about = Los días pasados no puntúan ni cuentan para la racha. Las estrellas son las de tu mejor partida de cada día.
calendar-day-with-stars = { $day }: { $stars }
calendar-close = Cerrar
daily-day-not-past = Ese día aún no termina.
daily-second-star = Meta: { $points } puntos
