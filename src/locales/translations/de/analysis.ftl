### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## The analysis board

analysis-heading = Analysebrett
analysis-invitation = Probiere Züge für beide Seiten aus.
analysis-game-with-scores = { $game } · { $first } zu { $second }
analysis-to-move = { $name } am Zug
analysis-new-board = Neues Brett
analysis-set-up = Aufbauen
analysis-edit = Von Hand
analysis-edit-tip = Ein Brett von Hand eingeben

## The value of each move

analysis-values = Werte
analysis-stop = Stopp
analysis-think = Rechnen
analysis-best = Am besten: { $move }. { $reason }.
analysis-best-proven = Bewiesen.
analysis-best-estimated = Geschätzt.
analysis-moves = Mögliche Züge, die besten zuerst
analysis-depth = Tiefe { $depth }
analysis-line = Beste Zugfolge:
analysis-proven-tip = Der Ausgang ist bewiesen
analysis-exact-tip = Der Wert ist exakt
analysis-estimated-tip = Geschätzte Gewinnchance
analysis-value-proven = bewiesen
analysis-value-estimated = geschätzt
