### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## The window's title

title-turn = { $game } - Turno de { $name }
title-paused = { $game } - En pausa
title-winner = ¡Fin de la partida! Victoria de { $name }
title-draw = ¡Fin de la partida! Empate
title-side =
    { $side ->
        [reversi-0] NEGRAS
        [reversi-1] BLANCAS
       *[other] { $name }
    }

## The bar that leads to each screen. Its labels have room for about ten letters

rail-play = Jugar
rail-puzzles = Problemas
rail-games = Partidas
rail-leaders = Récords
rail-learn = Aprender
rail-settings = Ajustes
rail-profile = Perfil

## Parts that many screens have

notice-dismiss = Cerrar
more-actions = Más
game-tabs-label = Juego
move-list-label = Jugadas
move-list-round = Ronda
move-list-skipped = Sin turno
move-list-empty = Aquí aparecerán las jugadas.
sample-seat-own = Tú
sample-seat-other = Rival
showcase-picture = Una partida de { $game }

## Avatars

avatar-label = Avatar
avatar-cat = Gato
avatar-dog = Perro
avatar-rabbit = Conejo
avatar-bird = Pájaro
avatar-fish = Pez
avatar-turtle = Tortuga
avatar-squirrel = Ardilla
avatar-snail = Caracol
avatar-rocket = Cohete
avatar-crown = Corona
avatar-flower = Flor
avatar-ghost = Fantasma
tint-label = Color
tint-teal = Turquesa
tint-yellow = Amarillo
tint-pink = Rosa
tint-orange = Naranja
tint-sky = Celeste
tint-peach = Salmón
tint-lime = Lima
tint-mint = Menta
tint-navy = Azul marino
tint-red = Rojo
tint-green = Verde
tint-violet = Violeta

## The daily board, wherever it is offered

daily-rule = El mismo tablero para todos, contra { $level }. Cuenta tu primer intento.
daily-try-running = Tu intento te espera.
daily-try-unranked = Tu intento no fue puntuable, así que no está en la clasificación.
daily-try-given-up = Abandonaste tu intento, así que no está en la clasificación.
daily-action-play = Jugar el de hoy
daily-action-resume = Seguir tu intento
daily-action-practise = Practicar

## Questions about a running game

take-back-question = ¿Hay acuerdo para deshacer la jugada?
take-back-cost = La partida puede seguir, pero no cambiará la puntuación de nadie.
take-back-accept = Estamos de acuerdo
resign-early-cost = Acaba de empezar, así que no cambia la puntuación de nadie.
resign-question = ¿Quieres rendirte?
resign-cost = Cuenta como derrota de { $name }.
resign-daily-cost = Cuenta como derrota de { $name }. Solo una partida jugada hasta el final, aunque se pierda, entra en la clasificación del día y mantiene tu racha.
resign-confirm = Rendirse

## Starting a game

admit-heading = { $name }, toma asiento
admit-confirm = Sentarse
give-up-question = ¿Abandonar tu partida contra { $name }?
give-up-as-loss =
    { $count ->
        [one] Tu partida de { $game } lleva { $count } jugada. Es puntuable, así que abandonarla cuenta como derrota.
       *[other] Tu partida de { $game } lleva { $count } jugadas. Es puntuable, así que abandonarla cuenta como derrota.
    }
give-up-unkept =
    { $count ->
        [one] Tu partida de { $game } lleva { $count } jugada. No se guardará.
       *[other] Tu partida de { $game } lleva { $count } jugadas. No se guardará.
    }
give-up-daily-try = Tu intento en el tablero del día ({ $day }) está sin terminar. Si lo abandonas, ese día no contará para tu racha.
give-up-daily-try-as-loss = Tu intento en el tablero del día ({ $day }) está sin terminar. Si lo abandonas, será una derrota y ese día no contará para tu racha.
give-up-confirm = Abandonar

## Copying and opening games. A deal is the starting board, without any moves

sharing-copy-game = Copiar la partida
sharing-copy-deal = Copiar el reparto
sharing-copied-game = Partida copiada como código
sharing-copied-deal = Reparto copiado como código
sharing-not-opened = No se abrió ninguna partida. { $why }
sharing-one-file-only = Suelta los archivos de uno en uno.
