### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Reversi: sides and boards

reversi-side-black = 黒
reversi-side-white = 白
reversi-name-hex = 六角リバーシ
reversi-name-square = 四角リバーシ
reversi-variant-hex = 六角
reversi-variant-square = 四角

## Reversi: what a move did. $name is a player, and $cell is "f5" or "(1, -2, 1)".

reversi-move-label = { $cell }
reversi-pass-label = パス
reversi-placed = { $name }が{ $cell }に打ち、{ $count }個返しました。
reversi-passed = { $name }がパスしました。
reversi-had-to-pass = { $name }は打てる場所がなく、パスしました。
reversi-ended-by-passes = パスが{ $count }回続いたため、終局です。
reversi-ended-blocked = どちらも打てないため、終局です。
reversi-ending-by-passes = あと{ $count }回パスが続くと終局です。

## Reversi: refused moves

pass-not-allowed = パスできるのは、打てる場所がないときだけです。
cell-taken = そのマスにはもう石があります。
not-a-cell = 「{ $text }」はこの盤のマスではありません。「{ $example }」のように書くか、「pass」と入力してください。
cell-never-playable = そこは最後まで打てないマスです。
nothing-to-flip = そこでは返せる石がありません。

## Reversi: refused set-ups. Values in quotation marks are not translated.

unknown-shape = 形は "hex" か "square" にしてください。
unknown-size = 大きさは6、8、10のいずれかにしてください。
unknown-passing = パスの設定は "free" か "forced" にしてください。
not-a-reversi-row = 盤の行に使えるのはX、O、_だけです。
the-radius = 半径
wrong-row-count = 盤は{ $needed }行必要ですが、{ NUMBER($count, useGrouping: 0) }行あります。
wrong-row-length = 盤の行{ $row }は{ $needed }マス必要ですが、{ NUMBER($count, useGrouping: 0) }マスあります。
hex-takes-radius = 六角の盤には、大きさ（size）ではなく半径（radius）を指定します。
square-takes-size = 四角の盤には、半径（radius）ではなく大きさ（size）を指定します。
turn-needs-board = 手番は、盤面と一緒にのみ指定できます。

## Reversi: pasted games. GGF is a file format of Othello programs.

ggf-unknown-board = GGFの盤（BO）が6×6、8×8、10×10のどれでもありません。
ggf-damaged = GGFの記録がここで切れているか、破損しています。
ggf-other-game = そのGGFの記録はオセロではなく、「{ $text }」のものです。
ggf-anti-othello = それは、石の少ないほうが勝つアンチオセロの棋譜です。
not-cube-coordinates = 「{ $text }」というマスはありません。q、r、sの合計は0になる必要があります。

## Reversi: in the terminal

reversi-move-help-hex = マスをq,rの形（例：1,-2）で入力するか、passと入力してください。
reversi-move-help-square = マス（例：f5）を入力するか、passと入力してください。
reversi-option-radius = 半径1〜9の六角の盤（既定は5）
reversi-option-size = 大きさ6、8、10の四角の盤
reversi-flipped = { $name }が{ $count }個返しました。
