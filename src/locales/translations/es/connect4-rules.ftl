### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Connect 4: boards and moves

connect4-variant-standard = Estándar
connect4-place = columna { $column }, fila { $row }
connect4-move-label = Col. { $column }
connect4-played = { $name } jugó en la columna { $column }, fila { $row }.
connect4-four-in-a-line = Cuatro en raya.
connect4-move-help = Escribe una columna, del 1 al { $columns }.

## Connect 4: refused moves

not-a-column = «{ $text }» no es una columna; usa del 1 al { $columns }.
column-full = Esa columna está llena.

## Connect 4: pasted moves that can be read in two ways

date-or-columns = «{ $text }» podría ser una fecha, una hora o columnas. Quítalo o separa las columnas con espacios.
move-number-out-of-order = «{ $number }.» no sigue el orden de las jugadas y podría ser una columna.
