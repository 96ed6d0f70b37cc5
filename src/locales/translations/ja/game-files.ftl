### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## A game with its variations and comments

tree-too-large = 1つの棋譜に入るのは、変化も含めて{ $most }手までです。
comment-too-long = コメントは{ $most }文字までです。
comments-too-long = 1つの棋譜のコメントは、合計{ $most }文字までです。

## Games that cannot be read. PGN, SGF and WTHOR are file formats.

at-game = { NUMBER($number, useGrouping: 0) }局目：{ $problem }
too-many-games = 棋譜が多すぎます。上限は{ $most }局です。
link-without-moves = そのリンクには手順が含まれていません。Parlourはネットに接続しないので、ページから手順をコピーしてください。
number-not-moves = 「{ $text }」は数値のようで、手順として読めません。列の番号なら、それだけを入力してください。
board-picture = 盤の図は読み取れません。手順だけにするか、盤面を1行で書いてください。
board-after-moves = 盤面の前に手順があります。盤面を先にするか、どちらか一方だけにしてください。
board-string-length = 盤面のマスの数が違います。36、64、100マスのいずれかと、そのあとに手番が必要です。
board-string-needs-side = 盤面に手番がありません。末尾に、黒番ならX、白番ならOを加えてください。
board-string-among-words = 盤面の前に余分な文字があります。盤面は行の先頭に書いてください。
other-rules = Parlourにないルール（「{ $text }」）の棋譜です。
other-board = その棋譜は別の盤（{ $text }）のものです。Parlourの盤は7×6です。
position-without-moves = それは局面で、そこに至る手順がありません。
player-or-move = 「{ $text }」は名前とも着手とも読めます。取り除くか、すべての手を同じ書き方にしてください。
json-damaged = そのJSONは途中で切れているか、破損しています。
json-unknown = そのJSONは、オセロクエストやEgaroucidが保存したオセロの棋譜ではありません。
table-damaged = その表には閉じられていない引用符があります。
table-needs-heading = その表には手順の列がありません。ある場合は、見出しを「棋譜」にしてください。
pgn-open-comment = 閉じられていないコメントがあります。
two-readings = 2通りに読めます。{ $first }か、{ $second }です。
reading = { $game }の棋譜{ $count }局（{ $moves }）
reading-question = どちらの意味ですか？
reading-help = そのテキストには複数の読み方があります。
pgn-other-game = そのPGNは「{ $text }」のもので、Parlourにはないゲームです。
pgn-unbalanced = 変化のかっこが閉じていないか、二重に閉じています。
sgf-other-game = そのSGFファイルはオセロ以外のゲームのものです。
sgf-damaged = SGFの記録がここで切れているか、破損しています。
sgf-setup-among-moves = そのSGFファイルは対局の途中で石を足したり除いたりしているため、再現できません。
wthor-not-games = そのWTHORファイルに8×8の棋譜はありません。.wtbファイルを開いてください。名前は同じフォルダーから読み込みます。
wthor-damaged = そのWTHORファイルは途中で切れているか、破損しています。本来は{ $count }局あるはずです。
disc-lands-elsewhere = その列に入れた石は{ $cell }に落ちます。

## A file of many games

file-reading = { $total }局を読み込んでいます…
file-pasted = 貼り付けた棋譜
file-count = { $count }局
file-search = 棋譜を検索
file-search-hint = 対局者、大会、年、序盤の手順
file-no-match = このファイルに該当する棋譜はありません。
file-list = ファイル内の棋譜
file-previous = 前へ
file-next = 次へ
file-player = プレイヤー{ $number }
file-pairing = { $first } 対 { $second }
file-add = { $count }局を追加
file-added = { $count }局を研究に追加しました。
file-added-already = { $count }局はすでにあります。
file-added-unreadable = { $count }局は読み取れません。
file-too-many-to-add = 一度に追加できるのは{ $most }局までです。検索で絞り込んでください。
no-file-open = そのファイルは閉じられています。開き直してください。

## Copying and saving

export-moves = 手順をコピー
export-board = 局面をコピー
export-picture = 画像をコピー
export-save = PGNで保存…
export-save-all = 自分の全棋譜をPGNで保存
export-copied-moves = 手順をコピーしました
export-copied-board = 局面を盤面文字列でコピーしました
export-copied-picture = 盤の画像をコピーしました
export-saved = 「{ $file }」を保存しました
no-board-string = この盤は盤面文字列にできません。代わりに棋譜をコピーしてください。
no-games-to-save = 保存できる終了済みの対局はまだありません。

## A screenshot of Filler on a phone

picture-unreadable = その画像は読み込めません。PNG、JPEG、WebPのファイルを使ってください。
picture-has-no-board = 画像にFillerの盤が見つかりません。スマホ版の8 × 7マスがすべて写っている必要があります。
filler-editor-confirm-title = この盤で合っていますか？
filler-editor-confirm-help = 画像と見比べてください。あなたは左下のプレイヤー1です。
filler-editor-doubts = 読み取りにくいマスが{ $count }個ありました。画像と見比べてください。
filler-editor-picture = 画像の中の盤
filler-editor-cell-doubtful = 要確認
