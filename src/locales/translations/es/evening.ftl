### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Why something cannot be done in a games evening

evening-no-help = En una noche de juegos se juega sin ayuda.
evening-no-rematch = La noche de juegos decide a quién le toca jugar.
evening-none = No hay ninguna noche de juegos en curso.
evening-already-running = Ya hay una noche de juegos en curso. Termínala primero.
evening-player-count = Una noche de juegos admite de { $least } a { $most } jugadores.
evening-needs-a-person = Tiene que jugar al menos una persona.
evening-needs-rounds = El sistema suizo necesita un número de rondas.
evening-name-twice = { $name } ya está jugando. Ponle a cada invitado un nombre distinto.
evening-moved-on = La noche de juegos ya avanzó desde entonces.
evening-too-late = Ya es tarde para unirse a esta noche de juegos.
evening-computer-stays = La computadora se queda hasta que termina la noche.
evening-game-under-way = Primero termina la partida en curso o ríndete.

## Planning an evening

evening-heading = Noche de juegos
evening-resume = Reanudar la noche
evening-who = ¿Quiénes juegan?
evening-people = Personas
evening-computers = Máquinas
evening-guest-name = Nombre del invitado
evening-add-guest = Invitar
evening-time = ¿Cuánto tiempo hay?
evening-minutes = { $minutes } minutos
evening-hours =
    { $hours ->
        [one] { $hours } hora
       *[other] { $hours } horas
    }
evening-game = Juego
evening-mix = Variado
evening-even-starts = Las primeras jugadas se sortean, en Cuatro en raya y Reversi, salvo si juega un invitado.
evening-best-of = Al mejor de
evening-format = Formato
evening-format-league = Liga
evening-format-swiss = Suizo
evening-format-knockout = Eliminatoria
evening-rules-league = Todos juegan una vez contra todos.
evening-rules-swiss = Todos juegan { $rounds } rondas, contra quienes van igual de bien.
evening-rules-knockout = Quien pierde queda fuera.
evening-length =
    { $games ->
        [one] { $games } partida, unos { $minutes } minutos
       *[other] { $games } partidas, unos { $minutes } minutos
    }
evening-length-in-hours = { $games } partidas, unas { $hours } horas
evening-too-long = { $length }: más tiempo del que hay
evening-start = Empezar la noche

## Between games

evening-next-up = A continuación
evening-under-way = En curso
evening-stage-league = Partida { $number } · { $game }
evening-stage-swiss = Ronda { $round } de { $rounds } · { $game }
evening-stage-match = Partida { $number }, al mejor de { $bestOf } · { $game }
evening-stage-knockout = Eliminatoria · { $game }
evening-stage-final = La final · { $game }
evening-stage-play-off = Desempate · { $game }
evening-versus = vs.
evening-seat-0 = Empieza
evening-seat-1 = Juega después
evening-decider = Si esta partida también es empate, pasa { $name }.
evening-play = Empezar la partida
evening-play-key = o presiona { $key }
evening-sit-out = Jugar más tarde
evening-sit-out-named = { $name } juega esta partida más tarde
evening-computers-playing = Las máquinas están terminando sus partidas…
evening-left = Por jugar: { $length }
evening-onward = Continuar
evening-onward-tip = Volver a la noche de juegos ({ $key })

## The evening’s table

evening-table = La tabla de la noche
evening-points = Puntos
evening-has-left = se fue
evening-is-out = fuera
evening-games = Partidas jugadas
evening-beat = { $first } venció a { $second }
evening-drew = { $first } empató con { $second }
evening-walkover = { $first } ganó a { $second } por incomparecencia
evening-bye = { $name } descansó una ronda, que cuenta como victoria

## Coming and going

evening-join = Añadir a alguien
evening-return = { $name } vuelve
evening-leave = { $name } se va a dormir
evening-leave-question = ¿Se va { $name }?
evening-leave-cost-league = Conserva sus puntos y puede volver. Quien no tenga ya otro rival gana esa partida sin jugarla. Si solo queda un jugador, la velada termina.
evening-leave-cost-swiss = Sus resultados se mantienen y las rondas continúan. Puede volver hasta que termine la última.
evening-leave-cost-match = Eso termina el duelo, y gana quien vaya delante. Si está igualado, gana quien se queda.
evening-leave-cost-knockout = La eliminatoria sigue en su ausencia. Si solo queda un jugador, se lleva el título.
evening-leave-confirm = Buenas noches
evening-end = Terminar
evening-end-question = ¿Terminar la noche ahora?
evening-end-cost = La tabla queda como está, así que { $name } se lleva el título.
evening-end-unplayed = No se terminó ninguna partida, así que la noche no se guardará.

## Champions

evening-champion = Gana la noche
evening-champion-of = { $date } · { $count } jugadores
evening-another = Otra noche
evening-past = Noches anteriores
evening-won-by = Ganó { $name }
evening-trophies =
    { $count ->
        [one] { $count } noche ganada
       *[other] { $count } noches ganadas
    }
