### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Head starts

filler-head-start =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
reversi-head-start =
    { $count ->
        [one] { $count } esquina
       *[other] { $count } esquinas
    }
game-with-head-start = { $game } (ventaja: { $amount })
the-head-start = La ventaja inicial
head-start-needs-usual-start = Solo se pueden dar esquinas en un tablero que empiece de la forma habitual.
too-many-corners =
    { $most ->
        [0] Este tablero es demasiado pequeño para dar esquinas.
       *[other] Este tablero solo tiene { $most } esquinas que dar.
    }

## A handicap: what the weaker of two people is given

handicap-hints =
    { $count ->
        [one] { $count } pista
       *[other] { $count } pistas
    }
handicap-take-backs =
    { $count ->
        [one] { $count } marcha atrás
       *[other] { $count } marchas atrás
    }
handicap-gets = { $name } recibe { $gifts }
handicap-suggested = Sugerencia: { $gifts } para { $name }
handicap-in-game = Con ventaja: { $name } recibe { $gifts }
handicap-in-result = Con ventaja: { $name } recibió { $gifts }
unranked-handicap = No puntúa: es una partida con ventaja
handicap-hints-left = Pista ({ $count })
handicap-take-backs-left = Atrás ({ $count })
handicap-needs-people = Solo se puede dar ventaja en una partida entre dos personas.
handicap-no-help = En una partida con ventaja, la única ayuda son las pistas y marchas atrás que le queden a quien la recibe.

## Choosing one

handicap-even-up = Dar ventaja
handicap-about = Ayuda un poco a quien tiene menos nivel.
handicap-change = Cambiar
handicap-who = Quién recibe ayuda
handicap-head-start-field = Ventaja inicial
handicap-hints-field = Pistas gratis
handicap-take-backs-field = Marchas atrás
handicap-none = Ninguna
handicap-from-ratings = Sugerido según la puntuación: { $first } tiene { $firstRating } y { $second } tiene { $secondRating }.
handicap-well-matched = Sus puntuaciones son parecidas: { $first } tiene { $firstRating } y { $second } tiene { $secondRating }.
handicap-unrated = No hay puntuación de { $names } en este juego, así que elige lo que te parezca justo.
handicap-terms = No hay más ayuda durante la partida, y no cuenta para la puntuación ni para los récords.
handicap-play-level = Sin ventaja
