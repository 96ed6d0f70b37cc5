### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Connect 4: boards and moves

connect4-variant-standard = Padrão
connect4-place = coluna { $column }, linha { $row }
connect4-move-label = Col. { $column }
connect4-played = { $name } jogou na coluna { $column }, linha { $row }.
connect4-four-in-a-line = Quatro em linha.
connect4-move-help = Digite uma coluna, de 1 a { $columns }.

## Connect 4: refused moves

not-a-column = “{ $text }” não é uma coluna; use de 1 a { $columns }.
column-full = Essa coluna está cheia.

## Connect 4: pasted moves that can be read in two ways

date-or-columns = “{ $text }” pode ser uma data, um horário ou colunas. Apague esse trecho ou ponha espaços entre as colunas.
move-number-out-of-order = “{ $number }.” está fora de ordem como número de jogada e pode ser uma coluna.
