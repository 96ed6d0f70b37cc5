### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Connect 4: boards and moves

connect4-variant-standard = Standard
connect4-place = colonne { $column }, rangée { $row }
connect4-move-label = Col. { $column }
connect4-played = { $name } a joué colonne { $column }, rangée { $row }.
connect4-four-in-a-line = Quatre pions alignés.
connect4-move-help = Tape une colonne, de 1 à { $columns }.

## Connect 4: refused moves

not-a-column = « { $text } » n’est pas une colonne ; choisis de 1 à { $columns }.
column-full = Cette colonne est pleine.

## Connect 4: pasted moves that can be read in two ways

date-or-columns = « { $text } » peut être une date, une heure ou des colonnes. Retire-le, ou sépare les colonnes par des espaces.
move-number-out-of-order = « { $number }. » ne suit pas l’ordre des numéros de coups, et peut être une colonne.
