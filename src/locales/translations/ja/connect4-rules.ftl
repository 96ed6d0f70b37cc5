### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Connect 4: boards and moves

connect4-variant-standard = 標準
connect4-place = { $column }列目、{ $row }段目
connect4-move-label = { $column }列目
connect4-played = { $name }が{ $column }列目の{ $row }段目に入れました。
connect4-four-in-a-line = 4つ並びました。
connect4-move-help = 列を1〜{ $columns }で入力してください。

## Connect 4: refused moves

not-a-column = 「{ $text }」という列はありません。1〜{ $columns }で指定してください。
column-full = その列はいっぱいです。

## Connect 4: pasted moves that can be read in two ways

date-or-columns = 「{ $text }」は日時とも列とも読めます。削除するか、列の間に空白を入れてください。
move-number-out-of-order = 「{ $number }.」は手の番号としては順番が合わず、列とも読めます。
