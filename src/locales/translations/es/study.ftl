### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## What the analysis board, the review and the puzzles share

study-player = Jugador { $number }
study-margin-proven = { SIGNED($margin) }
study-margin-estimated = { SIGNED($margin, decimals: 1) }
study-result-and-margin = { $result }, aprox. { $margin }
study-margin-and-chances = Aprox. { $margin }, con un { $chances } de probabilidad
study-about-chances = Cerca de un { $chances } de opciones de ganar
study-opening = Apertura: { $opening }.

## How a game ended

study-result-draw = Empate
study-result-played-out = Victoria de { $winner }
study-result-resigned = Rendición de { $loser }
study-result-abandoned = Abandono de { $loser }
study-result-out-of-time = A { $loser } se le acabó el tiempo

## The buttons that step through a game

study-stepper = Recorrer la partida
study-step-start = Inicio
study-step-previous = Jugada anterior
study-step-next = Jugada siguiente
study-step-end = Final

## Variations and comments

study-enter-variation = Ir a la variante { $move }
study-enter-main-line = Volver a la línea principal, { $move }
study-add-comment = Comentar…
study-comment = Comentario
study-comment-save = Guardar
study-promote = Convertir en línea principal
study-delete = Eliminar desde esta jugada…
study-delete-question = ¿Eliminar esta jugada?
study-delete-cost = También se eliminan las jugadas, variantes y comentarios posteriores.
study-delete-confirm = Eliminar
study-turn-round = Girar el tablero

## Saving: a study is a game that the user has worked on, and is saved from its first change

study-mark-saved = Guardado en tus estudios
study-mark-not-saved = Aún sin guardar. Reintentando…
study-not-saved = Tu estudio aún no está guardado. Parlour lo seguirá intentando mientras esté abierto y no cierres la sesión. { $why }

## The list of studies

studies-heading = Estudios
studies-none-heading = Aún no hay estudios
studies-none-text = Prueba una jugada o escribe un comentario, en cualquier partida o en el tablero de análisis. Se guarda al instante y aparece aquí.
studies-delete = Eliminar
studies-delete-question = ¿Eliminar este estudio?
studies-delete-cost = También se eliminan sus variantes y comentarios. Si jugaste la partida aquí, seguirá intacta.
not-your-study = Ese no es uno de tus estudios.

## Starting a game from the position that shows

study-take-on-board = Jugar este tablero
study-play-on = Seguir desde aquí
study-your-side = Tu bando
study-side-to-move = { $name }, con el turno
study-opponent = Rival
study-opponent-guest = Un invitado
study-will-be-ranked = Esta partida será puntuable.
study-start-game = Empezar
