### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## The home screen

home-greeting = Hola, { $name }
home-resume = Reanudar { $game }
home-resume-against = Contra { $opponent } · { $moves }
home-resume-between = { $first } contra { $second } · { $moves }

## The daily board's card

home-daily-standing = Tu diferencia de hoy es { SIGNED($margin) }: puesto { $rank } de { $total }.
home-daily-streak =
    { $days ->
        [0] Sin racha
        [one] Racha de { $days } día
       *[other] { $days } días seguidos
    }
home-daily-streak-with-best = { $streak } · récord: { $best }
home-daily-yesterday = El intento de ayer está sin terminar. Termínalo primero y aún contará para tu racha.
home-daily-finish-yesterday = Terminar el de ayer
home-daily-results = Resultados
home-set-up = Amigos y más
home-set-up-tip = Juega con alguien, elige tablero o reloj, o mira una partida
home-daily-played = Ya has jugado el tablero de hoy. Mañana habrá otro.
