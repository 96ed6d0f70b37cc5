### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Connect 4: boards and moves

connect4-variant-standard = Standard
connect4-place = Spalte { $column }, Reihe { $row }
connect4-move-label = Sp. { $column }
connect4-played = { $name }: Spalte { $column }, Reihe { $row }.
connect4-four-in-a-line = Vier in einer Linie.
connect4-move-help = Gib eine Spalte ein, von 1 bis { $columns }.

## Connect 4: refused moves

not-a-column = „{ $text }“ ist keine Spalte; nimm 1 bis { $columns }.
column-full = Diese Spalte ist voll.

## Connect 4: pasted moves that can be read in two ways

date-or-columns = „{ $text }“ könnte ein Datum oder eine Uhrzeit sein, oder es sind Spalten. Entferne es, oder setze Leerzeichen zwischen die Spalten.
move-number-out-of-order = „{ $number }.“ passt als Zugnummer nicht in die Reihenfolge und könnte eine Spalte sein.
