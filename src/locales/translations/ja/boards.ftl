### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Every board

board-suggested = おすすめ
board-empty = 空き
board-last-move = 直前の手
board-key-arrows = 矢印キー
board-key-enter = Enter
board-key-escape = Esc
board-kind = 盤

## Filler’s board

filler-title = アドバンスFiller
filler-tagline = 盤を色で塗り広げ、アイテムを奪い合おう。
filler-key-colour = 色を選ぶ
filler-cell-place = { $row }行{ $column }列
filler-cell-home = { $name }のホーム
filler-cell-blob = { $name }の陣地
filler-board = Fillerの盤
filler-palette-points = +{ $points }
filler-palette = 色
filler-palette-yours = 自分
filler-palette-theirs = 相手
filler-palette-in-use = 使用中
filler-palette-lost = 封印
filler-does-plus = 1点多く入ります。
filler-does-double = その手の得点が2倍になります。
filler-does-bomb = 相手が最後に取った5マスを吹き飛ばします。
filler-does-shuffle = 空きマスの色をすべて配り直します。
filler-does-remove = 相手の2色を1回だけ封じます。
filler-does-skip = 続けてもう1手打てます。
filler-moment-plus = ボーナス！
filler-moment-double = 2倍！
filler-moment-bomb = ドカン！
filler-moment-shuffle = シャッフル！
filler-moment-remove = 封印！
filler-moment-skip = もう1手！

## Setting up Filler

filler-setup-kind-advanced = アドバンス
filler-setup-about-advanced = 10 × 10、アイテムは全6種類。
filler-setup-kind-classic = クラシック
filler-setup-about-classic = 8 × 7、アイテムなし。
filler-setup-kind-custom = カスタム
filler-setup-about-custom = 大きさもアイテムの有無も自由。
filler-setup-kind-given = 指定
filler-setup-about-given = この対局で使われていた盤です。
filler-setup-seed-detail = 同じ数なら、いつも同じ配置になります。
filler-setup-columns = 列数
filler-setup-rows = 行数
filler-setup-power-ups = アイテム
filler-setup-seed = シード
filler-setup-seed-random = ランダム
filler-setup-fair = 公平な配置
filler-setup-fair-detail = どちらも互角で始まる盤です。

## Entering a board by hand

filler-editor-player = プレイヤー{ $number }
filler-editor-home = { $number }P
editor-title = 盤面の入力
filler-editor-help = 左上から1行ずつ1〜6を入力するか、色を選んでマスをクリックします。
filler-editor-brushes = クリックでマスに置くもの
filler-editor-finish = 最善の色を探す
editor-clear = 全消去
editor-undo = 元に戻す
filler-editor-under-way = 対局の途中
filler-editor-under-way-detail = ホームと同じ色でつながるマスが陣地になります。
editor-turn = 手番
editor-board = 入力中の盤
filler-editor-cell-blank = 未入力
filler-editor-cell-wrong = 誤りの印つき
reversi-editor-help = マスをクリックするたびに、黒石、白石、空きと変わります。
reversi-editor-finish = 最善手を探す

## Reversi’s board

reversi-tagline = はさんで返そう。六角の盤でも四角の盤でも。
reversi-board-one-click = ワンクリックで打つ
reversi-key-select = マスを選ぶ
reversi-key-place = 石を打つ
reversi-key-pass = パス
reversi-key-deselect = 選択を解除
reversi-board-to-move = { $side }の番
reversi-board-click-to-move = { $side }の番：マスをクリック
reversi-board-select-to-move = { $side }の番：マスを選び、チェックを押す
reversi-cell-flips = { $count }個返せます
reversi-cell-flips-nothing = 返せる石がありません
reversi-cell-never-playable = 打てないマスです
reversi-board = リバーシの盤
reversi-board-place = 打つ
reversi-board-pass = パス
reversi-board-over = 打てる手がありません

## Setting up Reversi

reversi-setup-hex = 六角
reversi-setup-square = 四角
reversi-setup-size = 大きさ
reversi-setup-passing = パス
reversi-setup-passing-free = いつでも
reversi-setup-passing-forced = 打てないときだけ

## Connect 4’s board

connect4-tagline = 石を落として4つ並べよう。
connect4-key-column = その列に石を落とす
connect4-key-move = 盤の上を移動
connect4-key-drop = この列に石を落とす
connect4-cell-place = { $column }列目、{ $row }段目
connect4-cell-winning = そろったライン
connect4-board = 四目並べの盤
