### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Who plays

setup-mode-computer = La máquina
setup-mode-friend = Un amigo
setup-mode-watch = Solo mirar
setup-opponent = Rival
setup-first-computer = Primera máquina
setup-second-computer = Segunda máquina
setup-second-player = Segundo jugador
setup-guest = Un invitado
setup-who-first = Quién empieza
setup-you-first = Tú
setup-opponent-first = Tu rival

## The rest of the form

setup-unranked = { $reason }.
setup-ranked = Puntuable: cuenta para tu puntuación y no hay pistas.
setup-practice = Práctica
setup-practice-detail = Pide pistas y deshaz cuanto quieras: nada puntúa.
setup-more-options = Más opciones
setup-start = Empezar
setup-picture = Un tablero del tipo elegido
clock-field = Reloj
clock-none = Sin reloj
clock-custom = Personalizado
clock-each = Cada jugador
clock-increment = Extra por jugada
clock-minutes = { $minutes } min
clock-seconds = { $seconds } s
clock-left-for = Tiempo restante de { $name }:
clock-time-graph = Tiempo por jugada
clock-lightning = Relámpago: { $minutes } min, más { $seconds } s por jugada
clock-quick = Rápido: { $minutes } min, más { $seconds } s por jugada
clock-steady = Tranquilo: { $minutes } min, más { $seconds } s por jugada
setup-even-start = Inicio equilibrado
setup-even-start-detail = Las primeras jugadas se sortean y nadie queda por delante. No cuenta para récords.
setup-character = Quién, de menor a mayor fuerza
