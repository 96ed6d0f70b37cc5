## Connect 4: boards and moves

connect4-variant-standard = Standard
connect4-place = column { $column }, row { $row }
# In the move list, where room is short.
connect4-move-label = Col { $column }
connect4-played = { $name } played column { $column }, row { $row }.
connect4-four-in-a-line = Four in a line.
connect4-move-help = Type a column, from 1 to { $columns }.

## Connect 4: refused moves

not-a-column = "{ $text }" is not a column; use 1 to { $columns }.
column-full = That column is full.

## Connect 4: pasted moves that can be read in two ways

date-or-columns = "{ $text }" could be a date or a time, or columns. Take it out, or put spaces between the columns.
move-number-out-of-order = "{ $number }." is out of order as a move number, and could be a column.
