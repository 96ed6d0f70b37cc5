### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## The analysis board

analysis-heading = Tablero de análisis
analysis-invitation = Prueba jugadas de ambos bandos.
analysis-game-with-scores = { $game } · { $first } a { $second }
analysis-to-move = Turno de { $name }
analysis-new-board = Otro tablero
analysis-set-up = Crear
analysis-edit = A mano
analysis-edit-tip = Crear un tablero a mano

## The value of each move

analysis-values = Valores
analysis-stop = Parar
analysis-think = Pensar
analysis-best = La mejor: { $move }. { $reason }.
analysis-best-proven = Demostrado.
analysis-best-estimated = Estimado.
analysis-moves = Jugadas posibles, de mejor a peor
analysis-depth = Profundidad { $depth }
analysis-line = Mejor línea:
analysis-proven-tip = El resultado está demostrado
analysis-exact-tip = El valor es exacto
analysis-estimated-tip = Probabilidad estimada de ganar
analysis-value-proven = demostrado
analysis-value-estimated = estimado
