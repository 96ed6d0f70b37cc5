### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## The ladder: twenty computer opponents in each game. Each is a "rung", and rung 1 is the weakest.

rung-name = Peldaño { $rung }
ladder-title = { $game }: la escalera
ladder-play = Jugar con { $name }

## After a game on the ladder

ladder-on-to = Ahora, { $name }
ladder-step-down = Prueba con { $name }

## Choosing an opponent, and its three stars

ladder-open = Robots
ladder-open-tip = Ver toda la escalera
ladder-play-second = Mover en segundo lugar
ladder-star-win = Gana una partida
ladder-star-unhelped = Gana sin ayuda
ladder-star-second = Gana sin empezar tú
ladder-next-star = Otra estrella: { $goal }
ladder-stars =
    { $count ->
        [one] { $count } estrella
       *[other] { $count } estrellas
    }
