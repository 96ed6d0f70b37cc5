### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Why an account cannot be used

not-logged-in = 先にログインしてください。
no-such-user = そのユーザーはいません。
not-admitted = 先に{ $name }さんのパスワードの入力が必要です。
wrong-password = パスワードが違います。
wrong-recovery-code = 復旧コードが違います。
too-many-tries = 間違いが続きました。{ $seconds }秒後にもう一度お試しください。
name-far-too-long = 名前が長すぎます。
password-too-long = パスワードは{ $most }文字までです。
recovery-code-too-long = 復旧コードにしては長すぎます。

## Achievements. Each has a short, playful name, which need not be translated word for word, and says how it is earned.

achievements-heading = 実績
achievements-count = { $earned } / { $total }
achievements-about = 特に記載がなければ、対象はレート戦だけです。ゲーム別の実績は、最後まで対局する必要もあります。
achievements-counting = これまでの対局を調べています…
achievement-earned-on = { $date }に獲得
achievement-not-earned = 未獲得
achievements-new = 実績を{ $count }個獲得：{ $names }
achievements-new-for = { $name }さんが実績を{ $count }個獲得：{ $names }

## In any game

achievement-beat-beginner = はじめの一歩
achievement-beat-easy = 肩ならし
achievement-beat-medium = 一人前
achievement-beat-hard = 難関突破
achievement-beat-master = 大金星
achievement-beat-level-how = いずれかのゲームで「{ $level }」に勝つ。
achievement-beat-rival = 鼻高々
achievement-beat-rival-how = このパソコンに登録しているほかの人に勝つ。
achievement-winning-run = 絶好調
achievement-winning-run-how = 同じゲームのレート戦で5連勝する。
achievement-regular = 常連さん
achievement-regular-how = 同じゲームのレート戦を100局遊ぶ。
achievement-daily-win = 一発クリア
achievement-daily-win-how = 今日の盤に初回の挑戦で勝つ。
achievement-daily-par = 三つ星
achievement-daily-par-how = 今日の盤に目標以上の差で勝つ。練習でもかまいません。
achievement-daily-week = 皆勤賞
achievement-daily-week-how = 今日の盤を7日続ける。手助けを使ってもかまいません。

## Filler

achievement-filler-bombed = 爆弾なんて平気
achievement-filler-bombed-how = Fillerで、爆弾にマスを奪われたあとに勝つ。
achievement-filler-comeback = 大逆転
achievement-filler-comeback-how = Fillerで、{ $points }点以上の差をひっくり返して勝つ。
achievement-filler-haul = 大漁
achievement-filler-haul-how = Fillerで、1手で{ $points }点以上を取って勝つ。
achievement-filler-power-ups = あの手この手
achievement-filler-power-ups-how = Fillerで、5種類のアイテムを発動させて勝つ。
achievement-filler-whisker = 紙一重
achievement-filler-whisker-how = Fillerで、1点差で勝つ。

## Reversi

achievement-reversi-wipe-out = パーフェクト
achievement-reversi-wipe-out-how = リバーシで、相手の石を全滅させて勝つ。
achievement-reversi-corners = 四隅制覇
achievement-reversi-corners-how = 四角リバーシで、4つの隅をすべて取って勝つ。
achievement-reversi-brink = 起死回生
achievement-reversi-brink-how = リバーシで、盤上に石が{ $discs }個以上あるときに残り2個まで追い込まれてから勝つ。

## Connect 4

achievement-connect4-fork = ダブルリーチ
achievement-connect4-fork-how = 四目並べで、2つの列に同時にリーチをかけて勝つ。
achievement-connect4-long-line = おつりが来る
achievement-connect4-long-line-how = 四目並べで、そろったラインの石を合わせて5個以上にして勝つ。
achievement-connect4-top-row = てっぺん
achievement-connect4-top-row-how = 四目並べで、最上段に入れた石で勝つ。

## The analysis board

analysis-heading = 検討盤
analysis-invitation = どちらの手も自由に試せます。
analysis-game-with-scores = { $game } · { $first }対{ $second }
analysis-to-move = { $name }の番
analysis-new-board = 新しい盤
analysis-set-up = 作成
analysis-edit = 手入力
analysis-edit-tip = 盤面を手で入力

## The value of each move

analysis-values = 評価値
analysis-stop = 停止
analysis-think = 解析
analysis-anyway = それでも検討する
analysis-best = 最善手：{ $move }。{ $reason }。
analysis-best-proven = 読み切り。
analysis-best-estimated = 推定。
analysis-moves = 打てる手（良い順）
analysis-proven-tip = 読み切り
analysis-estimated-tip = 推定勝率
analysis-value-proven = 読み切り
analysis-value-estimated = 推定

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
reversi-board-select-to-move = { $side }の番：マスを選択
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
reversi-setup-radius = 半径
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

## What the menus can ask for. "…" marks a command that asks something more

command-newGame = 新しい対局
command-undo = 元に戻す
command-redo = やり直す
command-pause = 一時停止／再開
command-hint = ヒント
command-resign = 投了…
command-openGame = 棋譜を開く…
command-copyGame = 棋譜をコピー
command-pasteGame = 棋譜を貼り付け
command-analysis = 検討盤
command-switchUser = ユーザーを切り替え
command-settings = 設定…
command-learn = 遊び方
command-showKeys = キーボードショートカット

## The menus. The letter after "&" opens a menu from the keyboard

menu-game = ゲーム(&G)
menu-edit = 編集(&E)
menu-view = 表示(&V)
menu-error-log = エラーログを開く

## The menu items that every app has. Use each system's usual words

menu-role-about =
    { $platform ->
        [linux] このアプリについて
       *[other] Parlourについて
    }
menu-role-quit =
    { $platform ->
        [darwin] Parlourを終了
       *[other] 終了
    }
menu-role-services = サービス
menu-role-hide = Parlourを非表示
menu-role-hideOthers = ほかを非表示
menu-role-unhide = すべてを表示
menu-role-close = ウィンドウを閉じる
menu-role-cut = 切り取り
menu-role-copy = コピー
menu-role-paste = 貼り付け
menu-role-selectAll = すべて選択
menu-role-resetZoom = 実際のサイズ
menu-role-zoomIn = 拡大
menu-role-zoomOut = 縮小
menu-role-togglefullscreen = 全画面表示の切り替え
menu-role-windowMenu = ウィンドウ
menu-role-minimize = 最小化
menu-role-zoom = 拡大／縮小
menu-role-front = すべてを手前に移動
menu-role-help = ヘルプ
about-copyright = © { $author }。{ $licence }ライセンスのフリーソフトウェアです。

## The list of keyboard shortcuts

shortcuts-heading = キーボードショートカット
shortcuts-everywhere = 共通
shortcuts-review = 振り返りと検討
shortcut-newGame = { command-newGame }
shortcut-undo = { command-undo }
shortcut-redo = { command-redo }
shortcut-pause = { command-pause }
shortcut-openGame = 棋譜を開く
shortcut-settings = 設定
shortcut-learn = { command-learn }
shortcut-copy = 棋譜をコードでコピー
shortcut-paste = 棋譜を貼り付け
shortcut-hint = ヒント
shortcut-play-again = もう一局（終局後）
shortcut-next-puzzle = 次の問題（解答後）
shortcut-list = この一覧
shortcut-previous-move = 前の手
shortcut-next-move = 次の手
shortcut-start-or-end = 対局の最初／最後へ
shortcut-better-move = より良い手を見る
shortcut-next-mistake = 次の悪手
shortcut-turning-point = 勝負の分かれ目
shortcut-next-variation = 次の変化
shortcut-comment = この手にコメント

## Keys, as they are named on a keyboard

keycap-left = ←
keycap-right = →
keycap-home = Home
keycap-end = End
keycap-ctrl = Ctrl
keycap-shift = Shift

## Words that many screens share

game-filler = Filler
game-reversi = リバーシ
game-connect4 = 四目並べ
daily-game = 日替わり{ $game }
level-beginner = 入門
level-easy = 初級
level-medium = 中級
level-hard = 上級
level-master = 達人
guest = ゲスト
numbered-player = { $name } { $number }
move-count = { $count }手
cancel = キャンセル
close = 閉じる
back = 戻る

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
score-or-column = 「{ $text }」の最後の数はスコアとも列とも読めます。その数か空白を削除してください。
move-number-out-of-order = 「{ $number }.」は手の番号としては順番が合わず、列とも読めます。
move-numbers-or-columns = 行頭の1、2、3は手の番号とも列とも読めます。番号は「1.」の形で書くか、全体を1行にしてください。

## Par and stars on the daily board. Par is a winning margin that can be reached against the computer's replies.

daily-par = 目標 { SIGNED($par) }
daily-day-and-par = { $day } · 目標 { SIGNED($par) }
daily-stars = 星3個中{ $stars }個
daily-stars-rule = 最後まで遊ぶと星1つ、勝つと2つ、目標に届くと3つです。
not-a-daily-result = その対局は、最後まで遊んだ「今日の盤」ではありません。

## The result as text for a chat. $game is "Daily Filler", $day is like 2031-04-09, and $stars like ★★☆.

daily-copy = 結果をコピー
daily-copy-today = 今日の結果をコピー
daily-copied = 結果をコピーしました。盤の内容は含まれません。
daily-result-first-try = Parlour · { $game } · { $day } · { $stars } { SIGNED($margin) }（初回）
daily-result-practice = Parlour · { $game } · { $day } · { $stars } { SIGNED($margin) }（練習）

## The calendar

calendar-open = 過去の盤のカレンダー
calendar-earlier = 前の月
calendar-later = 次の月
calendar-about = 過去の盤はレート対象外で、連続記録にも数えません。星は、その日の盤でいちばん良かった対局で決まります。
calendar-day-with-stars = { $day }：{ $stars }
calendar-close = 閉じる
daily-day-not-past = その日はまだ終わっていません。

## Damage to single rows of the database. $things is a list of the entries further down.

rows-mended = { $things }に破損が見つかりました。その部分は{ DATETIME($at, dateStyle: "medium", timeStyle: "short") }のバックアップから戻したため、その部分へのそれ以降の変更は失われています。
rows-reset = { $things }に破損が見つかりました。バックアップでは直せなかったため、その部分を消去しました。元の内容は { $folder } に保管してあります。
rows-set-aside = { $things }に破損が見つかりました。バックアップでは直せなかったため、関連する成績とともに取り除きました。元の内容は { $folder } に保管してあります。
password-lost = { $name }さんのパスワードがなくなったため、誰でもこの名前で遊べます。設定で新しいパスワードを決められます。
database-behind = データベースの内容が{ DATETIME($at, dateStyle: "medium", timeStyle: "short") }のバックアップより少なく、最近の対局が失われているかもしれません。そのバックアップは「{ $backup }」として保管してあり、ログインすれば誰でも復元できます。

## What is stored, as it stands in the middle of a sentence

stored-account = { $name }さんのアカウント
stored-password = { $name }さんのパスワード
stored-recovery-code = { $name }さんの復旧コード
stored-settings = { $name }さんの設定
stored-game = { $name }さんの終了した対局（{ $game }）
stored-unfinished-game = { $name }さんの中断中の対局（{ $game }）
stored-some-game = { $name }さんの対局の1つ
stored-review = { $game }の振り返り
stored-record =
    { $table ->
        [kept_games] { $name }さんが保存した棋譜の1つ
        [daily_tries] { $name }さんの今日の盤への挑戦の1つ
        [results] { $name }さんの対局結果の1つ
        [ratings] { $name }さんのレート履歴の一部
        [leaderboard_rows] { $name }さんのランキング記録の1つ
        [puzzle_cards] { $name }さんの問題の1つ
        [achievements] { $name }さんの実績の1つ
       *[other] { $name }さんの記録の1つ
    }
stored-somebody = 不明なユーザー
stored-several = { $what }（{ $count }件）
stored-others = ほか{ $count }件

## Parlour's entry in the menu of a Linux desktop

desktop-generic-name = ボードゲーム
desktop-comment = 手ごわい相手とコーチがいる、アドバンスFiller、リバーシ、四目並べ
desktop-keywords = filler;reversi;othello;フィラー;リバーシ;オセロ;四目並べ;ボードゲーム;戦略;
desktop-summary = 手ごわい相手とコーチがいるボードゲーム
desktop-description = アドバンスFiller、六角または四角の盤のリバーシ、四目並べを、2人で、またはコンピューターと遊べます。コーチが理由つきのヒントを出し、一手ずつ振り返り、自分のミスを問題にして出題します。
desktop-privacy = Parlourはネットワークを使いません。プレイヤー、対局、レートはこのパソコンの中だけに保存されます。
desktop-type-data = Parlourのデータ
desktop-type-games = オセロの棋譜（{ $format }）

## What a move is worth to its player, in a few characters

value-win = 勝ち
value-draw = 引分
value-loss = 負け
value-win-by = { $margin }差で 勝ち
value-loss-by = { $margin }差で 負け
value-win-in = { $moves }手で 勝ち
value-loss-in = { $moves }手で 負け
value-chances = { $percent }%
value-points = { SIGNED($points, decimals: 1) }
value-discs-ahead = +{ NUMBER($discs, minimumFractionDigits: 1, maximumFractionDigits: 1) }
value-discs-behind = −{ NUMBER($discs, minimumFractionDigits: 1, maximumFractionDigits: 1) }

## Reasons for a move. The move is the subject of each, and none has a full stop.

reason-proven-win = 双方最善なら勝ちです
reason-proven-draw = 双方最善なら引き分けです
reason-proven-loss = 双方最善なら負けです

## Reasons in Connect 4. "A four" is four discs in a line, and a threat is a cell that would complete one.

reason-makes-four = 4つ並びます
reason-blocks-four = { $column }列目のリーチを止めます
reason-allows-four = { $column }列目で相手に4つ並べられてしまいます
reason-threatens-four = { $column }列目にリーチをかけます
reason-makes-two-threats = ダブルリーチをかけます
reason-only-safe-move = 相手に4つ並べさせない唯一の手です
reason-prevents-two-threats = ダブルリーチを防ぎます
reason-prepares-four = { $column }列目の{ $row }段目で4つ並べる準備をします
reason-cuts-lines = 相手の作りかけのラインを{ $count }本断ちます
reason-open-lines = { $count }本のラインを狙えるマスです
reason-waiting-move = 手待ちです

## Reasons in Filler. "Them" is the opponent.

reason-takes-power-up =
    { $kind ->
        [bomb] 爆弾
        [double] ×2
        [skip] スキップ
        [remove] 封印
        [shuffle] シャッフル
       *[plus] +1
    }を取ります
reason-takes-power-up-and-scores =
    { $kind ->
        [bomb] 爆弾
        [double] ×2
        [skip] スキップ
        [remove] 封印
        [shuffle] シャッフル
       *[plus] +1
    }を取り、{ $points }点入ります
reason-denies-power-up =
    次の手で相手に{ $kind ->
        [bomb] 爆弾
        [double] ×2
        [skip] スキップ
        [remove] 封印
        [shuffle] シャッフル
       *[plus] +1
    }を取らせません
reason-nears-power-up =
    { $kind ->
        [bomb] 爆弾
        [double] ×2
        [skip] スキップ
        [remove] 封印
        [shuffle] シャッフル
       *[plus] +1
    }の隣まで進みます
reason-seals-off = { $count }マスを囲い込みます
reason-denies-cells =
    相手に{ $colour ->
        [1] 赤
        [2] 黄
        [3] 緑
        [4] 青
        [5] 藤色
       *[6] 濃紫
    }の{ $count }マスを取らせません
reason-snatches = 相手の陣地に接していた{ $count }マスを取ります
reason-gains-ground = 相手より先に届くマスが{ $count }マス増えます
reason-sets-up = { $count }マスを取る準備をします
reason-keeps-level = 互角を保てる見込みです
reason-heads-for-lead = { $points }点リードで終わる見込みです
reason-limits-loss = 相手のリードを{ $points }点に抑える見込みです

## Reasons in Reversi. $side is the opponent: Black or White.

reason-ends-ahead = リードしたまま終局にします
reason-takes-corner = 隅を取ります
reason-leaves-no-moves = { $side }の打てる場所をなくします
reason-guards-corner = { $side }に隅を取らせません
reason-alone-guards-corner = { $side }に隅を取らせない唯一の打ち場所です
reason-stable-disc = 二度と返されない確定石になります
reason-stable-discs = 確定石が{ $count }個増えます
reason-threatens-corner = 次に隅を狙います
reason-heads-for-corner = 隅の獲得につながります
reason-last-in-area = その一帯の最後の空きマスに打ちます
reason-leaves-few-moves = { $side }の打てる場所を{ $count }か所だけにします
reason-cuts-moves = { $side }の打てる場所を{ $before }か所から{ $after }か所に減らします
reason-leaves-fewest-moves = { $side }の打てる場所を最も少なくします
reason-flips-inner = 空きマスに接していない石だけを返す中割りです
reason-gains-moves = { $side }の打てる場所を{ $before }か所から{ $after }か所に増やします
reason-takes-their-cell = { $side }も打てるマスに先着します
reason-keeps-moves = 打てる場所を{ $count }か所残します
reason-flips = 石を{ $flips }個返します
reason-forced-pass = 打てる場所がありません
reason-passes = 手を渡して、{ $side }に新しい打ち場所を与えません

## Why a position was not solved

solve-out-of-time = 読み切る前に時間切れになりました。
solve-chance-in-play = 爆弾かシャッフルが残っているため、まだ運の要素があります。

## What the coach and the puzzles refuse

hint-out-of-turn = ヒントは自分の番に使えます。
hint-out-of-date = ヒントを求めたあとで局面が変わりました。
puzzle-not-open = その問題は開かれていません。

## Why something cannot be done in a games evening

evening-no-help = 大会の対局では手助けを使えません。
evening-no-rematch = 次の対戦は大会の組み合わせで決まります。
evening-none = 開催中のゲーム大会はありません。
evening-already-running = すでにゲーム大会を開催中です。最後まで遊ぶか、先に終了してください。
evening-player-count = 大会の参加人数は{ $least }〜{ $most }人です。
evening-needs-a-person = コンピューター以外の参加者が1人は必要です。
evening-name-twice = { $name }はすでに参加しています。ゲストには別々の名前をつけてください。
evening-moved-on = 大会はすでに先へ進んでいます。
evening-too-late = プレーオフが始まったため、もう参加できません。
evening-game-under-way = 先に進行中の対局を終えるか、投了してください。
evening-stored = ゲーム大会の一部

## Planning an evening

evening-heading = ゲーム大会
evening-resume = 大会を再開
evening-who = 参加するのは？
evening-people = 家族・友だち
evening-computers = コンピューター
evening-guest-name = ゲストの名前
evening-add-guest = ゲストを追加
evening-game = ゲーム
evening-mix = ミックス
evening-best-of = 何番勝負
evening-format = 形式
evening-format-league = 総当たり
evening-format-knockout = トーナメント
evening-rules-league = 勝ちは2点、引き分けは1点です。1位が同点ならプレーオフを行います。ほかの同点は直接対決の結果で、それも同じならより強い相手に勝ったほうを上位とします。
evening-rules-match = 逆転できない差がついた時点で終了です。同点で終わったらプレーオフを行います。
evening-rules-knockout = 負けたら敗退です。引き分けは先後を入れ替えて再戦します。3局目も引き分けなら、その対局の後手が勝ち上がります。
evening-length = { $games }局、約{ $minutes }分
evening-length-in-hours = { $games }局、約{ $hours }時間
evening-start = 大会を始める

## Between games

evening-next-up = 次の対局
evening-under-way = 対局中
evening-stage-league = 第{ $number }局 · { $game }
evening-stage-match = { $bestOf }番勝負 第{ $number }局 · { $game }
evening-stage-knockout = トーナメント · { $game }
evening-stage-final = 決勝 · { $game }
evening-stage-play-off = プレーオフ · { $game }
evening-versus = VS
evening-seat-0 = 先手
evening-seat-1 = 後手
evening-decider = この対局も引き分けなら、{ $name }の勝ち上がりです。
evening-play = 対局開始
evening-play-key = { $key }キーでも開始
evening-sit-out = 今回は休む
evening-sit-out-named = { $name }の対局をあとに回す
evening-computers-playing = コンピューター同士が対局しています…
evening-left = 残り：{ $length }
evening-onward = 次へ
evening-onward-tip = 大会に戻る（{ $key }）

## The evening’s table

evening-table = 大会の順位表
evening-points = 勝ち点
evening-has-left = 退出
evening-is-out = 敗退
evening-games = 終わった対局
evening-beat = { $first }が{ $second }に勝利
evening-drew = { $first }と{ $second }は引き分け

## Coming and going

evening-join = 参加者を追加
evening-return = { $name }が復帰する
evening-leave = { $name }はもう寝る
evening-leave-question = { $name }は大会を抜けますか？
evening-leave-cost-league = これまでの成績は残り、終わっていない対局は相手の勝ちになります。残りが1人になると大会は終了します。
evening-leave-cost-match = 勝負はここで終わり、リードしているほうの勝ちです。同点なら残ったほうの勝ちになります。
evening-leave-cost-knockout = トーナメントは残りの参加者で続けます。残りが1人になると、その参加者の優勝です。
evening-leave-confirm = おやすみなさい
evening-end = 大会を終了
evening-end-question = ここで大会を終了しますか？
evening-end-cost = 今の順位で確定し、{ $name }の優勝になります。
evening-end-unplayed = 終わった対局がないため、この大会は記録されません。

## Champions

evening-champion = 優勝
evening-champion-of = { $date } · { $count }人参加
evening-another = もう一度開催
evening-past = これまでの大会
evening-won-by = 優勝：{ $name }
evening-trophies = 大会優勝{ $count }回

## What went wrong, by its cause

fault-damage = データベースに破損が見つかりました。
fault-full = ディスクがいっぱいで保存できませんでした。空きを作ってから、もう一度お試しください。
fault-read-only = ディスクかフォルダーが読み取り専用か、権限がないため、ファイルを使えませんでした。
fault-busy = 必要なファイルをほかのプログラムが使用中です。そのプログラムを閉じて、もう一度お試しください。
fault-disk = ディスクを読み書きできませんでした。容量不足か故障かもしれません。確認して、もう一度お試しください。
fault-unknown = Parlourの内部で問題が起きました。詳しくは、ヘルプメニューのエラーログをご覧ください。
no-such-call = その呼び出しは存在しません。
foreign-caller = 呼び出せるのはParlour自身のページだけです。

## The system's dialogs about faults

cannot-start = Parlourを起動できません
data-folder-is = Parlourのデータは { $folder } にあります。
damage-found = Parlourのデータベースに破損が見つかりました
damage-restart-detail = 再起動して、最新の正常なバックアップを復元します。破損したファイルは保管されます。
damage-restart = 再起動

## The database at start-up

database-from-newer-release = 対局データは新しいバージョンのParlourで保存されているため、このバージョンでは読めません。データはそのまま残っています。新しいバージョンをインストールしてください。
repair = { $loss }{ $outcome }
repair-with-old-files = { $loss }{ $outcome }元のファイルは { $folder } に保管してあります。
database-was-missing = Parlourのデータベースが見つかりませんでした。
database-was-empty = Parlourのデータベースが空でした。
database-was-damaged = Parlourのデータベースが破損していました。
repair-from-backup = { DATETIME($at, dateStyle: "medium", timeStyle: "short") }のバックアップで置き換えたため、それ以降の対局は失われています。
repair-afresh = 正常なバックアップがなかったため、初期状態で起動しました。エクスポートしたファイルがあれば、今から復元できます。

## File dialogs

file-kind-all = すべてのファイル
file-kind-games = 棋譜
file-kind-pgn = 棋譜（PGN）
file-kind-everything = Parlourのデータ
file-kind-spreadsheet = スプレッドシート（CSV）
file-kind-older-users = { $program }のユーザー
file-name-everything = Parlour { $day }
file-name-game = Parlour 棋譜 { $day }
file-name-games = Parlour 対局一覧 { $day }
file-name-leaderboards = Parlour ランキング { $day }
file-name-household = Parlour みんなの成績 { $day }

## Restoring and importing

restore-file-foreign = Parlourのエクスポートでもバックアップでもありません。何も変更していません。
restore-file-newer = 新しいバージョンのParlourのファイルです。復元するには、そのバージョンをインストールしてください。
restore-file-damaged = ファイルが破損しているため復元できません。何も変更していません。
restore-file-cut-short = ファイルが途中で切れています。コピーやダウンロードが中断されたのかもしれません。作成元からコピーし直してください。何も変更していません。
restore-needs-login = 「{ $file }」を復元するにはログインしてください。
nothing-to-restore = 先に復元するファイルを選んでください。
nothing-to-import = 先にインポートするファイルを選んでください。
restored-by-user = { $name }さんが「{ $file }」を復元しました。それまでのデータはバックアップ「{ $backup }」にあります。
restored-by-you = 「{ $file }」を復元しました。それまでのデータはバックアップ「{ $backup }」にあります。

## Why a file cannot be used

not-a-file = ファイルではないか、すでに存在しません。
folder-gone = フォルダー { $folder } が見つかりません。取り外したドライブにある場合は接続し直すか、別のフォルダーを選んでください。
file-in-data-folder = そこはParlourのデータフォルダーです。別の場所に保存してください。
file-too-large = 大きすぎます。上限は{ NUMBER($megabytes, useGrouping: 0) } MBです。
file-unreadable = ファイル「{ $name }」を読み込めません。
folder-not-opened = フォルダー { $folder } を開けませんでした。
clipboard-empty = クリップボードにテキストがありません。先に棋譜をコピーしてください。画像はキーボード操作で貼り付けられます。

## Filler: pieces and boards

filler-colour-red = 赤
filler-colour-yellow = 黄
filler-colour-green = 緑
filler-colour-blue = 青
filler-colour-lilac = 藤色
filler-colour-plum = 濃紫
filler-power-up-plus = +1
filler-power-up-double = ×2
filler-power-up-bomb = 爆弾
filler-power-up-shuffle = シャッフル
filler-power-up-remove = 封印
filler-power-up-skip = スキップ
filler-name-advanced = アドバンスFiller
filler-name-classic = クラシックFiller
filler-name-custom = カスタムFiller
filler-variant-advanced = アドバンス
filler-variant-classic = クラシック

## Filler: what a move did. $name is a player.

filler-move-label = { $colour } +{ $points }
filler-chose =
    { $count ->
        [0] { $name }は{ $colour }を選びましたが、マスは取れませんでした。
       *[other] { $name }は{ $colour }を選び、{ $count }マス取りました。
    }
filler-fired-plus = +1：{ $count }点追加です。
filler-fired-double = ×2：この手は{ $points }点です。
filler-fired-bomb = 爆弾：{ $name }は{ $count }マス失います。
filler-fired-shuffle = シャッフル：空きマスの色をすべて配り直します。
filler-fired-remove = 封印：{ $name }は次の番に2色を使えません。
filler-fired-skip = スキップ：{ $name }がもう1手打ちます。
filler-fired-too-late = { $powerUp }：もう効果はありません。
filler-swept = { $name }は囲った{ $count }マスを獲得します。
filler-ended-idle = { $count }手続けてマスが取られなかったため、終局です。
filler-ending-idle = あと{ $count }手マスが取られなければ終局です。

## Filler: refused moves

not-a-colour = 「{ $text }」という色はありません。1〜6で指定してください。
own-colour = { $colour }は今の自分の色です。
opponents-colour = { $colour }は相手の色です。
removed-colour = { $colour }は封印されていて、この番は使えません。

## Filler: a board while it is entered by hand

draft-clash = 隣り合うマスは同じ色にできません。
draft-clash-at-start = 隣り合うマスは同じ色にできません。陣地の一部なら「対局の途中」をオンにしてください。
draft-power-up-on-blob = ホームや陣地にアイテムは置けません。
draft-blanks = 印のついた{ $count }マスに色をつけてください。

## Filler: refused set-ups. The names of fields and their values, such as withPowerUps and "classic", are not translated.

unknown-preset = presetは "advanced" か "classic" にしてください。
not-a-filler-board = 盤は1〜{ $most }行で、各行に1〜6の色を1〜{ $most }個並べます。
the-number-of-columns = 列数
the-number-of-rows = 行数
uneven-rows = 盤の行の長さがそろっていません。
homes-clash = 2つの陣地が接しているため、別の色にしてください。
cells-clash = { $row }行{ $column }列（0から数えて）のマスが、隣のマスと同じ色です。
power-up-off-board = { $row }行{ $column }列（0から数えて）のアイテムが盤の外にあります。
power-up-on-blob = { $row }行{ $column }列（0から数えて）のアイテムが、ホームか陣地の上にあります。
two-power-ups = { $row }行{ $column }列（0から数えて）にアイテムが2つあります。
several-boards-given = 「preset」「columns、rows、withPowerUps」「board」のどれか1つだけを指定してください。
unknown-fair-list = "fair" は、公平な配置なら2、最初のリストの配置ならtrue、それ以外はfalseにしてください。
fair-needs-preset = 公平な配置は、アドバンスかクラシックの盤でのみ使えます。
fields-need-board = powerUps、dealtAs、underwayは、boardと一緒にのみ指定できます。
custom-needs-both-sides = カスタムの盤には列数と行数の両方が必要です。

## Filler: in the terminal

filler-move-help = 色を番号か英語名で入力してください。
filler-legend-mark = { $mark }は{ $name }
filler-legend-colour = { $number } { $name }
filler-option-preset = advanced（既定）またはclassic
filler-option-seed = 配置の番号（0〜4294967295）

## The window's title

title-turn = { $game } - { $name }の番
title-paused = { $game } - 一時停止中
title-winner = 終局！ { $name }の勝ち
title-draw = 終局！ 引き分け
title-side =
    { $side ->
        [reversi-0] 黒
        [reversi-1] 白
       *[other] { $name }
    }

## The bar that leads to each screen. Its labels have room for about ten letters

rail-play = 遊ぶ
rail-puzzles = 問題
rail-games = 棋譜
rail-leaders = ランキング
rail-learn = 遊び方
rail-settings = 設定
rail-profile = マイページ

## Parts that many screens have

notice-dismiss = 閉じる
more-actions = その他
game-tabs-label = ゲーム
move-list-label = 手順
move-list-round = 巡目
move-list-skipped = 1回休み
move-list-empty = ここに手順が表示されます。
sample-seat-own = あなた
sample-seat-other = 相手
showcase-picture = { $game }の対局

## Avatars

avatar-label = アバター
avatar-cat = ネコ
avatar-dog = イヌ
avatar-rabbit = ウサギ
avatar-bird = トリ
avatar-fish = サカナ
avatar-turtle = カメ
avatar-squirrel = リス
avatar-snail = カタツムリ
avatar-rocket = ロケット
avatar-crown = 王冠
avatar-flower = 花
avatar-ghost = おばけ
tint-label = 色
tint-teal = 青緑
tint-yellow = 黄
tint-pink = ピンク
tint-orange = オレンジ
tint-sky = 空色
tint-peach = ピーチ
tint-lime = 黄緑
tint-mint = ミント
tint-navy = 紺
tint-red = 赤
tint-green = 緑
tint-violet = すみれ色

## The daily board, wherever it is offered

daily-rule = 全員が同じ配置で「{ $level }」に挑戦。記録になるのは初回だけです。
daily-try-running = 挑戦の続きが残っています。
daily-try-unranked = 挑戦がレート対象外になったため、ランキングには載りません。
daily-try-given-up = 挑戦を途中でやめたため、ランキングには載りません。
daily-action-play = 今日の盤に挑戦
daily-action-resume = 挑戦を再開
daily-action-practise = 練習する

## Questions about a running game

unranking-by-undo = 待ったをするとレート対象外になります
unranking-by-hint = ヒントを使うとレート対象外になります
unranking-by-analysis = 検討するとレート対象外になります
unranking-by-copy = コピーするとレート対象外になります
unranking-cost = 対局は続けられますが、結果はランキングにもレートにも反映されません。
unranking-accept = 対象外で続ける
forfeit-by-undo = 待ったをすると負けになります
forfeit-by-hint = ヒントを使うと負けになります
forfeit-by-analysis = 検討すると負けになります
forfeit-by-copy = コピーすると負けになります
forfeit-cost = レート戦はここで終わり、{ $name }の負けになります。続きは練習として遊べます。
forfeit-accept = 負けにして練習
take-back-question = 2人とも待ったに同意しますか？
take-back-cost = 対局は続けられますが、どちらの成績にもなりません。
take-back-accept = 2人とも同意
resign-early-cost = 始まったばかりなので、レートは変わりません。
resign-question = 投了しますか？
resign-cost = { $name }の負けになります。
resign-daily-cost = { $name }の負けになります。その日のランキングに載り、連続記録が続くのは、勝ち負けにかかわらず最後まで遊んだ対局だけです。
resign-confirm = 投了

## Starting a game

admit-heading = { $name }さん、席へどうぞ
admit-confirm = 席につく
give-up-question = 中断中の対局をやめますか？
give-up-as-loss = { $game }の対局が{ $count }手まで進んでいます。レート戦なので、やめると負けになります。
give-up-unkept = { $game }の対局が{ $count }手まで進んでいます。この対局は保存されません。
give-up-daily-try = { $day }の盤への挑戦が途中です。やめると、その日は連続記録に数えられません。
give-up-daily-try-as-loss = { $day }の盤への挑戦が途中です。やめると負けになり、その日は連続記録に数えられません。
give-up-confirm = 対局をやめる

## Copying and opening games. A deal is the starting board, without any moves

sharing-copy-game = 棋譜をコピー
sharing-copy-deal = 配置をコピー
sharing-copied-game = 棋譜をコードでコピーしました
sharing-copied-deal = 配置をコードでコピーしました
sharing-not-opened = 棋譜を開けませんでした。{ $why }
sharing-one-file-only = ファイルは1つずつドロップしてください。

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
file-unreadable-count = { $count }局は読み込めません
file-search = 棋譜を検索
file-search-hint = 対局者、大会、年、序盤の手順
file-no-match = このファイルに該当する棋譜はありません。
file-list = ファイル内の棋譜
file-previous = 前へ
file-next = 次へ
file-player = プレイヤー{ $number }
file-pairing = { $first } 対 { $second }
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

## A game in progress

match-moves-first = { $name }が先手です。
match-hint-coming = 最善手を探しています…
match-hint-move = ヒント：{ $move }。
match-hint = { $hint }{ $reason }。
match-paused = 一時停止中
match-paused-detail = 時計を止めている間は、盤を隠しています。
match-resume-game = 対局を再開
match-thinking-time = 考慮時間
match-score = スコア
match-open-cells = 残り{ $count }マス
match-seat-winner = 勝ち
match-seat-thinking = 考え中…
match-seat-your-turn = あなたの番
match-seat-computer = コンピューター

## Its buttons and its menu

match-undo = 待った
match-redo = 進む
match-ask-hint = ヒント
match-resume = 再開
match-pause = 一時停止
match-undo-and-play-on = 待ったをして続ける
match-resign = 投了
match-analyse = 検討
match-new-game = 新しい対局
match-how-to-play = 遊び方
match-shortcuts = キーボードショートカット

## What it counts for

match-ranked-best = レート戦 · 自己ベスト { $best }
match-new-best = 自己ベスト更新：{ $best }、{ $rank }位
match-ranked-best-of = レート戦 · { $name }さんのベスト { $best }
match-new-best-of = { $name }さんがベスト更新：{ $best }、{ $rank }位
match-ranked-to-beat = レート戦 · 1位は{ $name }さんの{ $best }
match-ranked = レート戦
match-ranked-daily = レート戦 · 一度きりの挑戦

## Its result

result-winner = { $name }の勝ち
result-level = ともに{ $score }で同点
result-resigned = { $name }が投了
result-scores = { $winner }対{ $loser }
result-draw = 引き分け
result-you-win = あなたの勝ち！
result-deadlock = どちらも譲りませんでした
result-on-the-board = 盤上で決着
result-figures = 時間 { $time } · 手数 { $moves }
result-rating-of = { $name }さんのレート
result-daily-rank = この日のランキングで{ $rank }位
result-placing = 測定中：{ $total }局中{ $number }局目
result-not-rated = 同じ2人の対局でレートが動くのは、1日の最初の3局だけです。
result-rating = レート
result-play-again-tip = もう一局（{ $key }）
result-play-again = もう一局
result-review = 振り返り
result-leaderboard = ランキング

## The list of finished games

games-heading = 棋譜
games-paste = 棋譜を貼り付け
games-open-file = ファイルを開く
games-list = 終了した対局
games-pages = ページ
games-newer = 新しい対局へ
games-older = 古い対局へ
games-page-range = { $total }局中 { $from }〜{ $to }

## Its filters

games-filters = 対局を絞り込む
games-filter-game = ゲーム
games-filter-any-game = すべて
games-filter-result = 結果
games-filter-any-result = すべての結果
games-filter-opponent = 相手
games-filter-any-opponent = すべての相手
games-filter-person = 対人戦

## How a game went for the user, on a small badge and in a filter

games-outcome-won = 勝ち
games-outcome-lost = 負け
games-outcome-drawn = 引き分け
games-outcome-watched = 観戦

## One game in the list

games-row-against = { $game }、対 { $opponent }
games-row-between = { $game }、{ $first } 対 { $second }
games-row-ranked = レート戦
games-row-unranked = レート対象外
games-row-accuracy = 精度

## An empty list

games-no-match-heading = 該当する対局がありません
games-no-match-text = すべての条件に合う対局は見つかりませんでした。
games-show-all = すべての対局を表示
games-none-heading = まだ対局がありません
games-none-text = 終えた対局はすべてここに残り、再生や振り返りができます。棋譜を貼り付けたり、ファイルをウィンドウにドロップしたりもできます。
games-play = 対局する

## Kept games: those that the user brought in or studied, and chose to keep

games-shelf = 表示する棋譜
games-shelf-played = 対局履歴
games-shelf-kept = 保存済み
kept-list = 保存した棋譜
kept-list-not-yet = 未保存
kept-not-yet = これらはまだ保存していません。Parlourを閉じると消えます。
kept-none-heading = 保存した棋譜はありません
kept-none-text = 棋譜を開くか検討盤で手を試して、「保存」を選んでください。変化やコメントと一緒にここに並びます。
kept-delete = 削除
kept-delete-question = この棋譜を削除しますか？
kept-delete-cost = 変化、コメント、振り返りも削除されます。
not-your-kept-game = あなたが保存した棋譜ではありません。

### What the Learn screen teaches. A "-picture" describes a diagram to a screen reader.
### Every figure, colour and cell name here is true of its diagram, so keep them as they are.
## Filler: rules

filler-rule-grow = 陣地を広げる
filler-rule-grow-text = それぞれ隅の1マスから始めます。自分の番には、自分と相手の色以外から1色を選びます。陣地がその色に変わり、接している同じ色のマスをすべて取ります。1マス1点です。
filler-rule-grow-picture = 赤の陣地が青の2マスに接していて、そこに取れる印がついています。
filler-rule-end = 終局
filler-rule-end-text = アイテムがなくなり、両者が届くマスもなくなると終局です。6手続けてマスが取られないときも終局です。自分だけが届くマスは、そのとき自分の陣地になります。得点の高いほうが勝ちです。
filler-rule-end-picture = 藤色を選ぶと3マス取れて、残りの5マスを囲えます。
filler-rule-power-ups = アイテム
filler-rule-power-ups-text = アイテムは、そのマスを取ったときに1回だけ発動します。1手で複数取ると、下の順に発動します。クラシックFillerにアイテムはありません。
filler-rule-power-ups-picture = 6種類のアイテムが1つずつある新しい盤です。
filler-rule-plus = +1
filler-rule-plus-text = 1点多く入ります。この図では、青で2マス取って3点です。
filler-rule-plus-picture = 青の2マスに取れる印があり、その1つに+1があります。
filler-rule-double = ×2
filler-rule-double-text = その手の得点が、+1も含めて2倍になります。この図では、青で2マス取って4点です。
filler-rule-double-picture = 青の2マスに取れる印があり、その1つに×2があります。
filler-rule-bomb = 爆弾
filler-rule-bomb-text = 相手は最後に取った5マスを失い、1マスにつき1点減ります。そのマスには新しい色が配られます。ホームは失いません。
filler-rule-bomb-picture = 爆弾を取るところです。相手の陣地の5マスに、失う印がついています。
filler-rule-shuffle = シャッフル
filler-rule-shuffle-text = 空きマスの色をすべて配り直します。アイテムは動きません。新しい色は、コンピューターにも前もってはわかりません。
filler-rule-shuffle-picture = 青の2マスに取れる印があり、その1つにシャッフルがあります。
filler-rule-remove = 封印
filler-rule-remove-text = 相手は次の番に、4色のうち多く取れる2色を使えなくなります。ただし、マスを取れる色があれば必ず1色は残ります。
filler-rule-remove-picture = 封印のあと、緑と濃紫のボタンに取り消し線がついています。
filler-rule-skip = スキップ
filler-rule-skip-text = 続けてもう1手打てます。この図では、青でスキップを取り、相手が応じる前に緑を選びます。
filler-rule-skip-picture = 青の2マスに1、その先の緑のマスに2と番号がついています。

## Filler: tips

filler-tip-middle = 中央を目指す
filler-tip-middle-text = 後ろのマスはあとでも取れますが、中央は早い者勝ちです。この図で濃紫は2マス取れますが、どちらも端です。青は1マスでも、中央へつながります。
filler-tip-middle-picture = 中央に近い青の1マスに、取れる印がついています。
filler-tip-deny = 相手のほしい色になる
filler-tip-deny-text = 相手はあなたの色を選べません。この図で緑は1マスしか取れませんが、次の手で相手が3マス取るのを防げます。
filler-tip-deny-picture = 緑の1マスに取れる印があります。別の緑の3マスが相手の陣地に接しています。
filler-tip-walls = 壁を作り、内側はあと回し
filler-tip-walls-text = 囲ったマスは、手をかけなくても終局時に自分のものになります。左上の6マスは安全なので、開いている側で戦いましょう。
filler-tip-walls-picture = 赤の陣地が上の辺に届き、6マスを囲っています。
filler-tip-ripen = ×2は育ててから
filler-tip-ripen-text = 今すぐ緑で×2を取ると2点です。先に青を取れば、相手が緑にならないかぎり、緑で10点入ります。
filler-tip-ripen-picture = 青の3マスに取れる印があります。まわりに緑が5マスあり、その1つに×2があります。

## Filler: lesson

filler-lesson-choose = 色を選ぶ
filler-lesson-choose-task = あなたは左下の隅から始めます。盤の下のボタンか2キーで、黄を選びましょう。
filler-lesson-choose-hint = 今回は黄を選びましょう。三角のボタンです。
filler-lesson-choose-outcome = 陣地が黄に変わり、隣の黄のマスを取りました。1マス1点です。
filler-lesson-capture = もっと取る
filler-lesson-capture-task = 自分と相手の色は選べません。残りの4色から、いちばん多く取れる色を探しましょう。
filler-lesson-capture-hint = ボタンには得点が出ています。+2を探しましょう。
filler-lesson-capture-outcome = 一度に2マス取れました。陣地のふちが長くなるほど、1手で多く取れます。
filler-lesson-plus = +1を使う
filler-lesson-plus-task = アイテムは、そのマスを取ると発動します。+1を取りましょう。
filler-lesson-plus-hint = +1は黄のマスにあります。
filler-lesson-plus-outcome = 2マスとおまけの1点で、3点です。
filler-lesson-double = ×2を使う
filler-lesson-double-task = ×2は、その手の得点を2倍にします。取ってみましょう。
filler-lesson-double-hint = ×2は赤のマスにあります。
filler-lesson-double-outcome = 4マスの2倍で、一気に8点です。
filler-lesson-skip = スキップを使う
filler-lesson-skip-task = 矢印はスキップで、相手が1回休みになります。取ってみましょう。
filler-lesson-skip-hint = スキップは藤色のマスにあります。
filler-lesson-skip-outcome = もう一度あなたの番です。
filler-lesson-remove = 封印を使う
filler-lesson-remove-task = 増えた1手で封印を取りましょう。線の入った丸が目印です。
filler-lesson-remove-hint = 封印は青のマスにあります。
filler-lesson-remove-outcome = ボタンを見てください。相手は1回だけ、4色のうち2色を使えなくなりました。
filler-lesson-bomb = 爆弾を使う
filler-lesson-bomb-task = 爆弾のある色にポインターを合わせると、壊せるマスがわかります。確かめたら取りましょう。
filler-lesson-bomb-hint = 爆弾は赤のマスにあります。
filler-lesson-bomb-outcome = 相手は最後に取った5マスと5点を失いました。そのマスは、どちらでも取れるようになります。
filler-lesson-shuffle = シャッフルを使う
filler-lesson-shuffle-task = 残るアイテムは、交差した矢印だけです。取ってみましょう。
filler-lesson-shuffle-hint = シャッフルは濃紫のマスにあります。
filler-lesson-shuffle-outcome = 空きマスの色がすべて配り直されました。作戦は立て直しです。
filler-lesson-close = 盤を締めくくる
filler-lesson-close-task = もうすぐ終局です。相手にまだ取られそうなマスを取りましょう。
filler-lesson-close-hint = 相手の陣地に接しているのは、藤色のマスだけです。
filler-lesson-close-outcome = 囲った5マスが陣地になり、14対10であなたの勝ちです。

## Reversi: rules

reversi-rule-flip = はさんで返す
reversi-rule-flip-text = 黒が先手です。まっすぐ並んだ相手の石を、自分の石ではさむように打ちます。はさんだ石は自分の色に返ります。1個も返せないマスには打てません。
reversi-rule-flip-picture = 六角の盤の初期配置です。黒石が白石を1個はさもうとしています。
reversi-rule-lines = どの方向も返る
reversi-rule-lines-text = はさんだ石は、すべての方向で返ります。六角の盤では6方向、四角の盤では8方向です。
reversi-rule-lines-picture = 1個の黒石が、3方向の白石3個を返そうとしています。
reversi-rule-passing = パス
reversi-rule-passing-text = この図の白のように打てる場所がないときは、自動でパスになります。六角の盤では、自分からパスすることもできます。どちらの盤でも、対局前の設定で変えられます。
reversi-rule-passing-picture = 白石が黒石3個を囲んでいて、白にははさめる石がありません。
reversi-rule-end = 終局
reversi-rule-end-text = どちらも打てなくなるか、パスが4回続くと終局です。石の多いほうが勝ちです。
reversi-rule-end-picture = 埋まった盤に、黒石が22個、白石が14個あります。
reversi-rule-recesses = 打てないマス
reversi-rule-recesses-text = 石を返すには、まっすぐ2つ先のマスに石が必要です。ところが、くぼんだマスの2つ先はどれもくぼんだマスで、最初はどこにも石がありません。そのためずっと空いたままで、六角の盤が埋まることはありません。
reversi-rule-recesses-picture = 六角の盤の中央はくぼんでいて、その2つ先の6マスもすべてくぼんでいます。
reversi-rule-names = マスの呼び方
reversi-rule-names-text = 四角の盤は左上がa1です。六角の盤は (q, r, s) で表します。中央が (0, 0, 0) で、qは右へ、rは下へ増え、3つの合計は0になります。
reversi-rule-names-picture = 四角の盤の初期配置で、a1、e2、f6のマスに名前がついています。

## Reversi: lesson

reversi-lesson-trap = 石をはさむ
reversi-lesson-trap-task = あなたは黒です。白石を自分の石ではさめるマスを選び、「打つ」を押しましょう。
reversi-lesson-trap-hint = パスもできますが、今回は石を打ちましょう。
reversi-lesson-trap-outcome = はさんだ石が黒に返りました。打つときは必ず1個以上返します。
reversi-lesson-lines = 3方向を返す
reversi-lesson-lines-task = はさんだ石は、どの方向でも返ります。3個返せるマスを探しましょう。
reversi-lesson-lines-hint = 同じ行にある2個の白石のすき間を探しましょう。
reversi-lesson-lines-outcome = 一度に3方向です。くぼんだマスには石が入らないので、そこを越えてはさむことはできません。
reversi-lesson-corner = 隅を取る
reversi-lesson-corner-task = 四角の盤もルールは同じです。とびきり価値の高いマスが1つあります。取ってみましょう。
reversi-lesson-corner-hint = 長い対角線を左上へたどりましょう。
reversi-lesson-corner-outcome = 隅ははさまれないので、この石は最後まであなたのものです。
reversi-lesson-last = 最後の一手
reversi-lesson-last-task = 15対20で負けていて、残りは1マスです。打ってみましょう。
reversi-lesson-last-hint = 空きマスは右下にあります。
reversi-lesson-last-outcome = 22対14で勝ちました。大事なのは最後の石の数だけです。

## Reversi: tips

reversi-tip-corners = 隅は返されない
reversi-tip-corners-text = 隅の石は決して返されず、その隣に並べた石も守ってくれます。取れるときは取りましょう。
reversi-tip-corners-picture = 黒が隅のa1を取ろうとしています。
reversi-tip-empty-corners = 空いた隅には近づかない
reversi-tip-empty-corners-text = 空いた隅の隣に打つと、相手の足がかりになります。黒がb2に打ったので、白はそれをはさんで隅を取ります。
reversi-tip-empty-corners-picture = b2に黒石があり、白がa1を取ろうとしています。
reversi-tip-mobility = 石の数より打てる場所
reversi-tip-mobility-text = 序盤は、外側にたくさんあるより、内側に少しあるほうが有利です。この図の白は11対3でリードしていますが、打てる場所は1つだけです。良い手が尽きると、悪い手を打つしかありません。
reversi-tip-mobility-picture = 白石11個が黒石3個をほぼ囲んでいます。白が打てるのはb5だけです。
reversi-tip-recesses = くぼみを生かす
reversi-tip-recesses-text = くぼんだマスを通るラインでは、はさめません。六角の盤の内側の石は2つのくぼみの間にあるので、3本のラインのうち2本からしか攻められません。その2本に注意しましょう。
reversi-tip-recesses-picture = 2本のラインが黒石で交わっています。3本目はくぼんだマスでふさがれています。

## Connect 4: rules

connect4-rule-drop = 石を落とす
connect4-rule-drop-text = 交互に列を選びます。石はその列のいちばん下の空きマスに落ちます。輪の印の赤が先手、星の印の黄が後手です。
connect4-rule-drop-picture = 4列目の2個の石の上に、赤の石が落ちるところです。
connect4-rule-four = 4つ並べたら勝ち
connect4-rule-four-text = 縦、横、斜めのどれかに自分の石を4つ並べれば、その場で勝ちです。
connect4-rule-four-picture = 斜めに並んだ4つの赤の石が光っています。
connect4-rule-draw = 埋まったら引き分け
connect4-rule-draw-text = いっぱいの列には入れられません。どちらも4つ並ばないまま42マスが埋まると、引き分けです。
connect4-rule-draw-picture = どこにも4つ並ばないまま埋まった盤です。

## Connect 4: lesson

connect4-lesson-drop = 石を落とす
connect4-lesson-drop-task = あなたは赤です。好きな列をクリックするか、その番号のキーを押しましょう。
connect4-lesson-drop-hint = どの列でもかまいません。
connect4-lesson-drop-outcome = いちばん下まで落ちました。次の石はその上に積み重なります。
connect4-lesson-four = 4つ並べる
connect4-lesson-four-task = 3つ並んでいます。4つ目を入れましょう。
connect4-lesson-four-hint = いちばん下の段を見てみましょう。
connect4-lesson-four-outcome = 縦でも横でも斜めでも、4つ並べば勝ちです。
connect4-lesson-block = 止める
connect4-lesson-block-task = 黄がリーチです。止めましょう。
connect4-lesson-block-hint = 黄の石が縦に3つ並んでいます。
connect4-lesson-block-outcome = 助かりました。打つ前に毎回、相手が3つ並べていないか確かめましょう。
connect4-lesson-diagonal = 斜めを見つける
connect4-lesson-diagonal-task = 斜めはいちばん見落としやすいラインです。1手で勝ちましょう。
connect4-lesson-diagonal-hint = 左下の隅から、右上へたどりましょう。
connect4-lesson-diagonal-outcome = 黄の石が、ちょうど階段になってくれました。
connect4-lesson-fork = ダブルリーチ
connect4-lesson-fork-task = 両端が空くように横に3つ並べてから、4つ目を入れましょう。
connect4-lesson-fork-hint = いちばん下の段の、自分の石の隣がねらい目です。
connect4-lesson-fork-outcome = 黄は片方しか止められませんでした。多くの対局はダブルリーチで決まります。

## Connect 4: tips

connect4-tip-centre = 中央から始める
connect4-tip-centre-text = 数字は、最下段の各マスを通る4つ並びのラインの本数です。どの段でも、中央の列がいちばん多くなります。
connect4-tip-centre-picture = 最下段のマスに3、4、5、7、5、4、3と数字がついています。
connect4-tip-open-three = 両端の空いた3つに注意
connect4-tip-open-three-text = 両端が空いた3つ並びは止められません。作れるときは作り、相手のものは2つのうちに止めましょう。
connect4-tip-open-three-picture = 赤が5列目に入れ、黄が2列目を止め、赤が6列目で勝ちます。
connect4-tip-step = 相手の踏み台を作らない
connect4-tip-step-text = 入れるマスの1つ上を見ましょう。黄は1列目か5列目の2段目がほしいので、赤はどちらの列にも入れてはいけません。
connect4-tip-step-mark = ダメ
connect4-tip-step-picture = 2段目に黄の石が3つあります。その両端の下の空きマスに印がついています。
connect4-tip-stack = リーチを縦に重ねる
connect4-tip-stack-text = 勝てるマスが上下に2つ重なれば、勝ったも同然です。相手は下を止めるしかなく、その石が上のマスへの踏み台になります。
connect4-tip-stack-picture = 赤が5列目に入れ、黄は6列目を止めるしかなく、赤はその上に入れて勝ちます。

## Head starts

filler-head-start = { $count }点
reversi-head-start = 隅{ $count }つ
game-with-head-start = { $game }（ハンデ：{ $amount }）
the-head-start = 開始時のハンデ
head-start-needs-usual-start = 隅のハンデは、通常の初期配置でのみつけられます。
too-many-corners =
    { $most ->
        [0] この盤は小さすぎて、隅のハンデをつけられません。
       *[other] この盤でハンデにできる隅は{ $most }つまでです。
    }

## A handicap: what the weaker of two people is given

handicap-hints = ヒント{ $count }回
handicap-take-backs = 待った{ $count }回
handicap-gets = { $name }に{ $gifts }
handicap-suggested = おすすめ：{ $name }に{ $gifts }
handicap-in-game = ハンデ戦：{ $name }に{ $gifts }
handicap-in-result = ハンデ戦：{ $name }に{ $gifts }
unranked-handicap = レート対象外：ハンデ戦です
handicap-hints-left = ヒント({ $count })
handicap-take-backs-left = 待った({ $count })
handicap-needs-people = ハンデをつけられるのは対人戦だけです。
handicap-no-help = ハンデ戦で使える手助けは、ハンデをもらった側に残っているヒントと待っただけです。

## Choosing one

handicap-even-up = ハンデをつける
handicap-about = 実力差を埋めます。
handicap-change = 変更
handicap-who = ハンデをもらう人
handicap-head-start-field = 開始時のハンデ
handicap-hints-field = ヒントの回数
handicap-take-backs-field = 待ったの回数
handicap-none = なし
handicap-from-ratings = レートをもとにしたおすすめです（{ $first }は{ $firstRating }、{ $second }は{ $secondRating }）。
handicap-well-matched = 2人のレートは互角です（{ $first }は{ $firstRating }、{ $second }は{ $secondRating }）。
handicap-unrated = { $names }にはこのゲームのレートがないので、ちょうどよさそうなハンデを選んでください。
handicap-terms = 対局中にほかの手助けは使えません。レートや記録にも反映されません。
handicap-play-level = ハンデなし

## The home screen

home-greeting = こんにちは、{ $name }さん
home-analysis = 検討
home-resume = { $game }を再開
home-resume-against = 対 { $opponent } · { $moves }
home-resume-between = { $first } 対 { $second } · { $moves }

## A game's card

home-play-computer = コンピューターと対局
home-play-computer-tip = コンピューターと対局：レベルと盤を選びます
home-play-friend = 2人で
home-watch = 観戦

## The daily board's card

home-daily-standing = 今日の点差は{ SIGNED($margin) }、{ $total }人中{ $rank }位です。
home-daily-streak =
    { $days ->
        [0] 連続記録なし
       *[other] { $days }日連続
    }
home-daily-streak-with-best = { $streak } · 最長{ $best }日
home-daily-yesterday = 昨日の挑戦が途中です。先に終わらせれば、連続記録に数えられます。
home-daily-finish-yesterday = 昨日の続き
home-daily-results = 結果

## Refused moves, in any game

game-over = 対局は終わっています。
at-move = { NUMBER($number, useGrouping: 0) }手目：{ $problem }
at-written-move = { NUMBER($number, useGrouping: 0) }手目（{ $move }）：{ $problem }
out-of-turn = 相手の番です。

## Pasted and opened games

board-needs-title = { $cause }この手順に合う盤がほかに複数あります。「{ $title }」のようなタイトル行を加えてください。
game-needs-code = { $game }は棋譜コードからしか読み込めませんが、コードが見つかりません。
game-needs-title = その手順は{ $first }とも{ $second }とも読めます。どちらかを示すタイトル行を加えてください。
wrong-game = それは{ $wanted }ではなく、{ $found }の棋譜です。
unreadable-move = 「{ $text }」は手として読めません。
no-moves = 手順も棋譜コードも見つかりません。
several-move-lists = 「{ $first }」と「{ $second }」のどちらも棋譜として読めます。手順だけを入力してください。
game-too-long = 棋譜としては長すぎます。上限は{ NUMBER($most, useGrouping: 0) }行です。
several-games = 棋譜が複数あります。1つだけにしてください。
fen-not-supported = その棋譜は、オセロではない独自の局面（FEN）から始まっています。
text-too-large = 大きすぎます。上限は{ $megabytes } MBです。
paste-too-large = 貼り付けるには大きすぎます。上限は{ $megabytes } MBです。ファイルに保存してから開いてください。
drop-too-large = ドロップするには大きすぎます。上限は{ $megabytes } MBです。「ファイルを開く」を使ってください。
not-text = テキストファイルではないか、テキストが破損しています。

## Game codes

code-damaged = 棋譜コードの一部が変わっているか、欠けています。コピーし直してください。
code-cut-short = 棋譜コードが途中で切れているか、破損しています。全体をコピーしてください。
code-too-new = 新しいParlourの棋譜コードか、破損したコードです。
several-codes = 棋譜コードが複数あります。1つだけにしてください。
code-unknown-game = このバージョンのParlourにはないゲームのコードです。
code-impossible-board = 棋譜コードの盤面が成り立ちません。{ $cause }

## Users' names

name-empty = 名前を入力してください。
name-unprintable = 名前に改行や制御文字は使えません。
name-too-long = 名前は{ $most }文字までですが、{ NUMBER($length, useGrouping: 0) }文字あります。

## The list of users of an older program. "inf" is what that program wrote, and is not translated.

older-not-a-time = 「{ $text }」は秒数でも「inf」でもありません。
older-ambiguous-time = 「{ $text }」は2通りに読めます。小数点をピリオドにするか、カンマを除いてください。
older-impossible-time = 「{ $text }」秒での勝利はありえません。
older-incomplete-line = 「{ $text }」には名前とタイムの両方が必要です。
older-long-line = 名前とタイムにしては長すぎます。上限は{ $most }文字です。
older-merged = { NUMBER($number, useGrouping: 0) }行目：{ $name }は{ $earlier }と同じプレイヤーとみなし、良いほうのタイムを使います。
older-too-long = 長すぎます。上限は{ NUMBER($most, useGrouping: 0) }行です。
at-line = { NUMBER($number, useGrouping: 0) }行目：{ $problem }
older-not-a-list = 「Ada 83.5」や「Ada inf」のような行のリストではありません。{ $cause }
older-empty = 「Ada 83.5」や「Ada inf」のような行のリストではありません。中身が空です。
older-mixed-encodings = ファイルの一部だけが UTF-8 のため、名前を正しく読めません。テキストエディターで名前を確認し、保存し直してください。

## The command line. Options, and the words for games and players, are typed as they stand.

option-needs-value = { $option } には値が必要です。
option-misspelt = { $option } というオプションはないため、無視しました。--{ $meant } のことですか？
player-misspelt = 「{ $text }」というプレイヤーはいないため、その席は { $fallback } にします。{ $meant } のことですか？
player-unknown = 「{ $text }」というプレイヤーはいないため、その席は { $fallback } にします。指定できるのは { $players } です。
option-of-other-game = --{ $option } は{ $game }ではなく、{ $owner }のオプションです。
too-many-players = プレイヤーは2人なので、「{ $text }」は余分です。
file-argument-not-alone = ファイルは単独で開くため、「{ $text }」をゲームやプレイヤー、ほかのファイルと一緒には指定できません。
command-line-too-long = コマンドラインが長すぎます。ファイルを1つ、またはゲームを1つとそのプレイヤーやオプションを指定してください。
game-argument-unknown = 「{ $text }」というゲームはありません。{ $games } から選んでください。
game-argument-misplaced = ゲームはプレイヤーの前に1つだけ指定してください。「{ $text }」の位置が違います。

## The ladder: twenty computer opponents in each game. Each is a "rung", and rung 1 is the weakest.

rung-name = ステージ{ $rung }
ladder-title = { $game }の勝ち抜き
ladder-standing =
    { $rung ->
        [0] 全{ $total }ステージ
       *[other] ステージ { $rung } / { $total }
    }
ladder-standing-tip = 全ステージを見る
ladder-about = 相手は1ステージごとに少しずつ強くなります。どこから始めてもよく、レート戦で勝てばそのステージに到達です。
ladder-nearest = あなたのレートにいちばん近いのはステージ{ $rung }です。
ladder-play = ステージ{ $rung }
ladder-opponent = { $name }、レート{ $rating }
ladder-opponent-beaten = { $name }、レート{ $rating }、クリア済み
ladder-other-rungs = ほかのステージ

## After a game on the ladder

ladder-on-to = ステージ{ $rung }へ進む
ladder-skip = 一気にステージ{ $rung }へ
ladder-step-down = 実力の近いステージ{ $rung }へ
ladder-topped = 勝ち抜きの頂点に立ちました。

## Choosing a language

language-label = 言語
language-model-made = この翻訳は言語モデルによるもので、ネイティブスピーカーの確認は受けていません。
language-unknown = Parlourは「{ $text }」に対応していません。使える言語は { $languages } です。

## The leaderboards

leaders-heading = ランキング
leaders-choose-game = ゲーム
leaders-choose-board = ランキング
leaders-ranked-by-time = 勝つまでの自分の考慮時間が短い順
leaders-ranked-by-margin = 勝ったときの差が大きい順、同じなら速い順
leaders-ranked-by-moves = 両者の手数が少ない順、同じなら速い順
leaders-empty-heading = 1位の座が空いています
leaders-empty-text = レート戦で「{ $level }」に勝つと、ここに名前が載ります。ほかのレベルのランキングも、誰かが勝つと登場します。
leaders-play-level = { $level }と対局
leaders-board-empty = この基準で記録された勝利はまだありません。
leaders-unscreened = 未検証の配置
leaders-unscreened-detail = この配置は、現在のレート戦のような公平さの検証を受けていません。

## The table of everybody

household-tab = みんな
household-heading = みんなの成績
household-about-overall = 全ゲームのレート戦（対人戦とコンピューター戦）
household-about-game = レート戦（対人戦とコンピューター戦）
household-empty-text = コンピューターやほかの人とのレート戦を終えると、この表に成績が載ります。
household-empty-action = ゲームを選ぶ
household-export = CSVでエクスポート
household-exported = { $file } として保存しました
household-column-rating = レート
household-column-recent = 最近
household-this-month = 今月
household-all-time = 通算
household-placing = 測定中
household-letter-wins = 勝
household-letter-draws = 分
household-letter-losses = 敗
household-records-of = { $name }さんの記録
household-grid-heading = 対戦表
household-grid-about = 各行のプレイヤーから見た、各列の相手との勝敗
household-grid-score = { $wins }–{ $losses }
household-grid-cell = { $wins }勝{ $losses }敗{ $draws }分

## A leaderboard's table

leaders-standings = 順位表
leaders-column-rank = 順位
leaders-column-player = プレイヤー
leaders-column-time = タイム
leaders-column-margin = 差
leaders-column-moves = 手数
leaders-column-game = 対局
leaders-column-date = 日付
leaders-you = （あなた）
leaders-replay = 再生
leaders-replay-of = { $name }さんの対局を再生

## The daily board

leaders-daily-today = 今日の盤
leaders-daily-ranked-by = 初回の点差順（負けも含む）、同じなら速い順
leaders-daily-earlier = 前の日
leaders-daily-later = 次の日
leaders-daily-hidden = { $count }件の結果は、挑戦すると見られます
leaders-daily-empty = まだ結果がありません

## Records imported from an older program

leaders-earlier-heading = 以前の記録
leaders-earlier-text = 旧{ $program }のベストタイムです。順位はつきません。

## The Learn screen

learn-page-rules = ルール
learn-page-tips = コツ
learn-title = 遊び方
learn-page = ページ
learn-take-lesson = レッスンを受ける

## A lesson

lesson-title = { $game }のレッスン
lesson-step = ステップ { $step } / { $steps }
lesson-learner = あなた
lesson-next = 次へ
lesson-play-game = 対局する
lesson-rules-and-tips = ルールとコツ
lesson-skip = レッスンをとばす

## Offering the lesson before a first game

lesson-offer = { $game }は初めてですか？
lesson-offer-detail = 実際の盤を使って2分で覚えられます。レッスンは「遊び方」からいつでも受けられます。
lesson-offer-skip = とばす

## Why something cannot be done in a game

wait-for-computer = コンピューターの手を待ってください。
game-paused = 対局は一時停止中です。
stale-move = その手を選んだあとで局面が変わりました。
nothing-to-undo = 戻せる手がありません。
nothing-to-redo = やり直せる手がありません。
computers-do-not-resign = コンピューターは投了しません。
not-your-unfinished-game = あなたの中断中の対局ではありません。
not-your-finished-game = あなたの終了済みの対局ではありません。
game-not-over = この対局はまだ終わっていません。
must-take-a-seat = どちらかの席につく必要があります。
both-seats-one-user = 1人で両方の席にはつけません。ゲストと対局してください。
no-match = 進行中の対局はありません。
daily-deal-withheld = それは今日の盤です。先にホーム画面から挑戦してください。
daily-day-changed = 日付が変わりました。新しい「今日の盤」があります。
position-in-ranked-game = { $game }のレート戦がその局面で進行中です。先に終わらせてください。
daily-games-hidden = その日の対局は、挑戦するまで見られません。
not-on-daily-leaderboard = そのプレイヤーは、その日のランキングに載っていません。
no-daily-board = { $game }に今日の盤はありません。

## What has just happened

no-choice = { $name }はパスするしかありません。

## Why a game is unranked

unranked-undo = レート対象外：待ったをしました
unranked-hint = レート対象外：ヒントを使いました
unranked-analysis = レート対象外：対局中に検討しました
unranked-copied = レート対象外：対局中にコピーしました
unranked-guest = レート対象外：ゲストとの対局です
unranked-watched = レート対象外：コンピューター同士の対局です
unranked-custom-board = レート対象外：カスタムの盤です
unranked-chosen-position = レート対象外：指定した局面からの対局です
unranked-daily-repeat = レート対象外：記録になるのは当日の初回だけです
unranked-hurried-master = レート対象外：達人の考慮時間が通常より短い設定です
unranked-practice = 練習：手助けは使い放題です
unranked-unscreened-deal = レート対象外：公平と確認された配置ではありません
unranked-early-resignation = レート対象外：両者が3手打つ前の投了です

## The names of leaderboards

board-level = 対 { $level }
board-users = 対人戦
board-variant-level = { $variant }、対 { $level }
board-variant-users = { $variant }、対人戦
board-by-time = { $board }：最速勝利
board-by-margin = { $board }：最大差勝利
board-by-moves = { $board }：最短手数勝利

## Names that cannot be had

no-such-deleted-user = 削除済みユーザーの中に見つかりません。
name-taken = その名前はすでに使われています。
name-kept-for-deleted = その名前は、まだ復帰できる削除済みプレイヤーのために取ってあります。

## The traditional names of Othello openings. Each comment gives the moves.

opening-diagonal = 斜め取り
opening-perpendicular = 縦取り
opening-parallel = 並び取り
opening-tiger = 虎
opening-stephenson = スティーブンソン
opening-cat = 猫
opening-italian = イタリアン
opening-horse = 馬
opening-shaman = シャーマン
opening-inoue = 井上流
opening-rose = ローズ
opening-cow = 牛
opening-chimney = 煙突
opening-buffalo = バッファロー
opening-heath = 飛び出し
opening-snake = 蛇
opening-raccoon-dog = 狸

## The profile

profile-log-out = ログアウト

## The rating. A rating comes as text, since it is written without a thousands separator.

profile-rating = レート
profile-rating-new = 誰もがここからスタート
profile-rating-provisional = 暫定なので大きく動きます
profile-rating-peak = 自己最高は{ $rating }
profile-rating-peak-of-other = これまでの最高：{ $rating }
profile-closest-level = いちばん実力が近いのは「{ $level }」（レート{ $rating }）です。
profile-play-level = { $level }と対局
profile-chart-empty = レート戦を終えると、コンピューターの5つのレベルと並べてレートの推移を表示します。
profile-chart-none = { $name }さんは、このゲームのレート戦をまだ終えていません。
profile-chart-description = レート戦{ $count }局で、レートは{ $from }から{ $to }になりました。
profile-chart-games = レート戦{ $count }局

## Four figures. Each has a name over it and a detail after it: "Games played", "12", "(9 ranked)".

profile-games-played = 対局数
profile-games-ranked = (レート戦{ $count })
profile-streak = 連勝
profile-streak-best = (最高{ $count })
profile-puzzles-solved = 解いた問題
profile-mistakes-mended = 克服したミス
profile-out-of = / { $total }

## Tables of wins, draws and losses

profile-results = 成績
profile-counting = 集計する対局
profile-counting-ranked = レート戦
profile-counting-all = すべて
profile-column-level = レベル
profile-column-wins = 勝
profile-column-draws = 分
profile-column-losses = 敗
profile-show-all = { $count }件すべて表示
profile-show-fewer = 折りたたむ
profile-rivals = 対戦成績
profile-guests = ゲスト
profile-rivals-empty = このパソコンに登録しているほかの人と対局すると、ここに対戦成績が残ります。
profile-play-friend = 2人で対局

## The user's rows on the leaderboards

profile-bests = ベスト記録
profile-bests-empty = レベルごとに、レート戦でのいちばん良い勝利がここに並びます。
profile-bests-none = ランキングに載った勝利はまだありません。
profile-rank = { $rank }位

## The decks

puzzles-heading = 問題
puzzles-introduction = ただ1つの勝てる手を見つけたり、振り返った対局のミスを解き直したりできます。
puzzles-all = 問題一覧
puzzles-grade-easy = 初級
puzzles-grade-medium = 中級
puzzles-grade-hard = 上級
puzzles-deck-easy = 初級の問題
puzzles-deck-medium = 中級の問題
puzzles-deck-hard = 上級の問題
puzzles-deck-mistakes = ミスの復習
puzzles-progress = { $solved } / { $total }
puzzles-solved-count = { $total }問中{ $solved }問正解
puzzles-due-count = あと{ $count }問

## When no mistake is due

puzzles-no-mistakes-heading = まだミスはありません
puzzles-no-mistakes-text = 終わった対局を振り返ると、特に悪かった手が問題になって出てきます。
puzzles-caught-up-heading = 復習はすべて完了
puzzles-caught-up-text = 次の出題は{ $when }です。ほかの対局を振り返ると問題が増えます。
puzzles-review-game = 対局を振り返る

## The question

puzzles-side-to-play = { $side }の番
puzzles-your-move = あなたの番
puzzles-scores = あなたは{ $own }、相手は{ $other }です。
puzzles-origin = { $opponent }との対局では、ここで{ $move }を選びました。
puzzles-goal-win = 勝てる手を見つけましょう。
puzzles-goal-draw = 引き分けに持ち込む手を見つけましょう。
puzzles-goal-improve = より良い手を見つけましょう。
puzzles-show-answer = 答えを見る

## A wrong answer

puzzles-miss-mark = ×
puzzles-miss-estimated = { $move }では勝率約{ $chances }です。別の手を試しましょう。
puzzles-miss-draw = { $move }では引き分けです。別の手を試しましょう。
puzzles-miss-loss = { $move }では負けです。別の手を試しましょう。
puzzles-miss-loss-by = { $move }では{ $margin }差で負けです。別の手を試しましょう。
puzzles-miss-loss-in = { $move }では{ $moves }手で負けです。別の手を試しましょう。

## The solution

puzzles-result-solved = 正解！
puzzles-result-solved-late = その手です
puzzles-result-shown = 答え
puzzles-value-proven = { $value }（読み切り）
puzzles-value-estimated = { $value }（推定）
puzzles-comes-back = この問題の次の出題は{ $when }です。
puzzles-next = 次の問題
puzzles-next-tip = 次の問題（N）
puzzles-every-move = すべての手
puzzles-step-forward = 手を進めると最善進行を見られます。
puzzles-see-review = 振り返りで見る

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

## A game being stepped through

review-all-games = 棋譜一覧
review-no-moves = まだ手がありません
review-unfinished = 未終局（{ $count }手まで）
review-result-with-scores = { $result }（{ $higher }対{ $lower }）
review-starting-position = 開始局面です。
review-alternative = { $name }には、こんな手もありました。
review-played = 実戦
review-take-on = 挑戦する
review-play-on = 続きを対局
review-analyse = 検討
review-practise = ミスを復習

## The review's summary

review-summary = 振り返り
review-offer = 形勢の移り変わり、勝負の分かれ目、勝てた手がわかります。
review-start = この対局を振り返る
review-anyway = それでも振り返る
review-running = 解析中…
review-column-player = 対局者
review-column-accuracy = 精度
review-turning-point = 勝負の分かれ目：{ $number }手目
review-no-turning-point = 1手で勝負が決まった場面はありません。

## The graph. $figure is a percentage, or in a game with a score a final margin such as "+4".

review-graph-chances = 勝率の推移
review-graph-margin = 予想される差の推移
review-graph-caption-chances = { $name }の勝率
review-graph-caption-margin = { $name }から見た予想差
review-graph-key-estimated = 推定
review-graph-key-proven = 読み切り
review-graph-place = 全{ $total }手中{ $ply }手目
review-graph-place-estimated = 全{ $total }手中{ $ply }手目：{ $name } { $figure }（推定）
review-graph-place-proven = 全{ $total }手中{ $ply }手目：{ $name } { $figure }（読み切り）
review-graph-lower-half = 中央より下は{ $name }の優勢です。

## The names of the verdicts' badges

review-badge-best = 最善手
review-badge-good = 好手
review-badge-forced = 必然手
review-badge-inaccuracy = 疑問手
review-badge-mistake = 悪手
review-badge-blunder = 大悪手

## The verdict on one move. $reason, such as "Takes the corner", and $value, such as "Wins by 4", have no full stop.

review-verdict = 判定
review-verdict-none = 矢印キーで手を進めるか、グラフ上の点を選んでください。
review-verdict-given = この手は開始局面に含まれていたため、判定しません。
review-verdict-side = 変化の手なので、振り返りの判定はありません。評価は「検討」で見られます。
review-verdict-best = { $move }は最善手
review-verdict-good = { $move }は好手
review-verdict-forced = { $move }は必然手
review-verdict-inaccuracy = { $move }は疑問手
review-verdict-mistake = { $move }は悪手
review-verdict-blunder = { $move }は大悪手
review-certainty-proven = 読み切り
review-certainty-estimated = 推定
review-certainty-mixed = 読み切り、ほかの手は推定
review-reason = { $reason }。
review-better = より良い手：{ $move }。{ $reason }。
review-better-with-value = より良い手：{ $move }。{ $reason }。{ $value }。
review-continuation = 以下、{ $moves }。
review-show-better = より良い手を見る

## Look, sound and play

settings-heading = 設定
settings-look-and-sound = 表示と音
settings-theme = テーマ
settings-theme-system = システム
settings-theme-light = ライト
settings-theme-dark = ダーク
settings-speed = アニメーションの速さ
settings-speed-slow = 遅い
settings-speed-normal = 普通
settings-speed-fast = 速い
settings-speed-off = オフ
settings-volume = 音量
settings-mute = ミュート
settings-playing = 対局
settings-previews = 手のプレビュー
settings-previews-detail = 打つ前に、その手の結果を表示します
settings-legal-moves = 打てる場所を表示
settings-legal-moves-detail = 石を打てるマスに点をつけます
settings-shapes = Fillerの色に図形をつける
settings-shapes-detail = 色の違いがわかりにくくても見分けられます
settings-one-click = リバーシの石をワンクリックで打つ
settings-one-click-square = 四角の盤のみ
settings-one-click-always = 常に
settings-one-click-never = しない
settings-master-time = 達人の考慮時間
settings-seconds = { $seconds }秒
settings-master-time-detail = 次の対局から適用されます。{ $seconds }秒未満では、達人との対局はレート対象外です。
settings-account = アカウント
settings-data = データ

## The account

account-rename = 名前を変更…
account-has-password = ログイン時に入力します
account-has-no-password = 未設定：誰でもあなたとして遊べます
account-change-password = 変更…
account-set-password = 設定…
account-recovery-detail = パスワードを忘れたときのために
account-new-code = 再発行…
account-deletion = アカウントの削除
account-deletion-detail = { $days }日間は取り消せます
account-delete = 削除…

## The account's dialogs

rename-heading = 名前の変更
rename-confirm = 変更
password-set-heading = パスワードの設定
password-purpose = ほかの人があなたとして遊ぶのを防ぎます。対局データは暗号化されません。
password-change-heading = パスワードの変更
password-present = 現在のパスワード
password-save = 保存
password-remove = パスワードを解除
password-remove-question = パスワードを解除しますか？
password-remove-cost = このパソコンを使う人なら誰でも、あなたとして遊べるようになります。
password-remove-confirm = 解除
recovery-renew-heading = 復旧コードの再発行
recovery-renew-cost = 今のコードは使えなくなります。
recovery-renew-confirm = 再発行
deletion-question = { $name }さんを削除しますか？
deletion-cost = ランキングからはすぐに消えます。{ $days }日間は、ようこそ画面から復帰できます。それを過ぎると対局と記録は消去されます。あなたとの対局は、相手の棋譜には残ります。
deletion-confirm = 削除

## Your data

data-backups = バックアップ
data-backups-detail = 遊んでいる間に自動で作成
data-backups-last = 遊んでいる間に自動で作成。前回：{ $when }
data-show-backups = 表示
data-everything = すべてのデータ
data-everything-detail = 全プレイヤーと対局を1つのファイルに
data-export = エクスポート…
data-restore = 復元…
data-spreadsheets = スプレッドシート
data-spreadsheets-detail = CSVファイルで保存
data-export-games = 自分の対局…
data-export-leaderboards = ランキング…
data-older-program = 旧{ $program }
data-older-program-detail = users.txtのプレイヤーとベストタイム
data-import = インポート…
data-saved-as = 「{ $file }」として保存しました。

## Importing an older program's players

import-question = このプレイヤーをインポートしますか？
import-done = { $count }人をインポートしました。
import-outcome-new-user = 新規プレイヤー
import-outcome-new-record = この記録を追加
import-outcome-unchanged = 変更なし
import-outcome-needs-password = 除外：パスワードあり
import-outcome-deleted-user = 除外：削除済み
import-not-ranked = タイムは以前の記録としてランキングの下に表示され、順位はつきません。
import-unread-lines = 読めない行が{ $count }行あります。末尾をご覧ください。
import-merged-lines = プレイヤーが重複する行が{ $count }行あります。末尾をご覧ください。
import-table = ファイル内のプレイヤー
import-column-player = プレイヤー
import-column-time = ベストタイム
import-column-outcome = 処理
import-no-win = 勝利なし
import-nothing = インポート対象なし
import-confirm = { $count }人をインポート
import-unlock = ロック解除…
import-unlock-named = { $name }さんのロックを解除
import-unlock-question = { $name }さん、これはあなたの記録ですか？
import-unlock-confirm = ロック解除

## Restoring an export or a backup

restore-question = このファイルを復元しますか？
restore-confirm = 復元
restore-replace-question = すべてをこのファイルの内容に置き換えますか？
restore-replace-confirm = すべて置き換える
restore-ahead-question = 失われたデータを戻しますか？
restore-ahead-reason = 最近の変更の一部がデータベースから失われましたが、バックアップには残っています。
restore-ahead-decline = 今後は確認しない
restore-file-holds = { $file } の内容：{ $contents }。
restore-replaces = ここにある{ $everybodys }対局と記録が置き換えられます：{ $contents }。
restore-everybodys = 全員の
restore-contents = { $players }、{ $games }
restore-contents-dated = { $players }、{ $games }（最後の対局は{ $date }）
restore-players = プレイヤー{ $count }人
restore-games = 対局{ NUMBER($count, useGrouping: 0) }件
restore-left-out = ファイルにいないプレイヤー：{ $names }。
restore-deleted = ファイルでは削除済み：{ $names }。
restore-lost-games = 終了した対局{ $count }件がファイルにありません。結果とともに失われます。
restore-others = ほか{ $count }人
restore-damaged = ファイル内の{ $things }に破損があります。その部分は復元されません。
restore-users-namesakes = ファイルに同名の別アカウントがあります。ここにあるアカウントはパスワードごと置き換わります：{ $names }。
restore-users-renamed = 名前がファイル内のものに変わります：{ $names }。
restore-renaming = { $nameHere }から{ $name }へ
restore-users-passwords-as-here = このパソコンで最後に設定したパスワードを使用：{ $names }。
restore-users-passwords-as-in-file = ファイル内のパスワードを使用：{ $names }。
restore-users-passwords-none = パスワードなし：{ $names }。
restore-can-be-undone = 今のデータは先にバックアップするので、元に戻せます。全員がログアウトされます。

## Who plays

setup-mode-computer = コンピューター
setup-mode-friend = 2人で
setup-mode-watch = 観戦
setup-about-beginner = よく間違えます。初めての対局にぴったりです。
setup-about-easy = 先を読まず、目の前のものを取ります。
setup-about-medium = 少しだけ先を読みます。
setup-about-hard = 数手先まで読みます。メインのランキングは上級との対局です。
setup-about-master = 全力で戦います。
setup-opponent = 相手
setup-level = レベル
setup-first-computer = コンピューター1
setup-second-computer = コンピューター2
setup-second-player = 2人目
setup-guest = ゲスト
setup-who-first = 先手
setup-you-first = あなた
setup-opponent-first = 相手

## The rest of the form

setup-unranked = { $reason }。
setup-ranked = この対局はレート戦です。
setup-practice = 練習
setup-practice-detail = ヒントも待ったも使い放題で、レートには影響しません。
setup-more-options = 詳細設定
setup-start = 対局開始
setup-picture = 選んだ種類の盤

## What the analysis board, the review and the puzzles share

study-player = プレイヤー{ $number }
study-margin-proven = { SIGNED($margin) }
study-margin-estimated = { SIGNED($margin, decimals: 1) }
study-result-and-margin = { $result }、約{ $margin }
study-margin-and-chances = 約{ $margin }、勝率{ $chances }
study-about-chances = 勝率約{ $chances }
study-withheld = { $game }のレート戦が、この局面かその直後で進行中です。エンジンの助けを借りると、その対局はレート対象外になります。すでに3手打っていれば、あなたの負けになります。
study-opening = 定石：{ $opening }。

## How a game ended

study-result-draw = 引き分け
study-result-played-out = { $winner }の勝ち
study-result-resigned = { $loser }が投了
study-result-forfeited = { $loser }が手助けを使って負け
study-result-abandoned = { $loser }が対局を放棄

## The buttons that step through a game

study-stepper = 棋譜の再生
study-step-start = 最初へ
study-step-previous = 前の手
study-step-next = 次の手
study-step-end = 最後へ

## Variations and comments

study-enter-variation = { $move }の変化へ
study-enter-main-line = 本譜の{ $move }に戻る
study-add-comment = コメント…
study-comment = コメント
study-comment-save = 保存
study-promote = この変化を本譜にする
study-delete = この手以降を削除…
study-delete-question = この手を削除しますか？
study-delete-cost = 以降の手、変化、コメントも削除されます。ここで実際に遊んだ対局は、そのまま「棋譜」に残ります。
study-delete-confirm = 削除
study-turn-round = 盤を反転

## Keeping a study in Games

study-keep = 保存
study-is-kept = 「棋譜」に保存済み
study-kept-toast = 「棋譜」に保存しました。以降の変更は自動で保存されます。

## Starting a game from the position that shows

study-take-on-board = この盤に挑戦
study-play-on = ここから対局
study-your-side = あなたの側
study-side-to-move = { $name }（手番）
study-opponent = 相手
study-opponent-guest = ゲスト
study-will-be-ranked = この対局はレート戦です。
study-start-game = 対局開始

## The terminal. What is typed there (commands, options, games, players and moves) stays in English.

terminal-help =
    使い方：
      parlour [GAME] [PLAYER1] [PLAYER2] [options]       ウィンドウを開く
      parlour FILE                                       棋譜ファイルをウィンドウで開く
      parlour play [GAME] [PLAYER1] [PLAYER2] [options]  この端末でテキスト対局する
      parlour engine                                     1行ずつJSONの要求に答える

    GAMEは { $games } のいずれかです。プレイヤーだけを指定すると { $impliedGame } になります。
    PLAYERは human か、レベル（{ $levels }）です。
    strategy1 は easy の別名です。既定は human と strategy1 です。

    オプション：
    { $options }
      --language CODE   言語：{ $languages }
      -h, --help        このヘルプを表示
      --version         バージョンを表示

    例：
      parlour play { $exampleGame } human hard
terminal-game-option = { $game }：{ $help }
terminal-needs-game = 遊ぶゲームを指定してください：{ $games }。
terminal-stray-argument = engineは標準入力から要求を読むため、「{ $text }」は指定できません。
terminal-needs-command = 端末では、最初にコマンド play か engine を指定してください。
terminal-bad-usage = { $problem }詳しくは parlour --help をご覧ください。
line-too-long = 行が長すぎます。上限は{ $megabytes } MBです。

## parlour play

terminal-side = プレイヤー{ $number }
terminal-player = { $side }（{ $symbol }、{ $player }）
terminal-title = { $game }：{ $first } 対 { $second }
terminal-commands = moves（打てる手の一覧）、board、undo、redo、code、resign、help、quit も入力できます。
terminal-to-move = { $name }の番です。
terminal-legal-moves = 打てる手：{ $moves }
terminal-score = スコア：X { $first }、O { $second }
terminal-code = 棋譜コード：{ $code }
terminal-unfinished = 対局は途中で終了しました。
terminal-draw = 終局：引き分けです。
terminal-win = 終局：{ $name }の勝ちです。
terminal-win-by-resignation = 終局：相手の投了で{ $name }の勝ちです。

## Input that does not fit its schema

in-field = { $field }：{ $problem }
no-such-field = 「{ $field }」というフィールドはありません。
wrong-type = { $expected }型で指定してください。
not-an-option = { $options } のいずれかにしてください。
too-big =
    { $kind ->
        [string] 長すぎます。上限は{ $most }文字です。
        [array] 項目が多すぎます。上限は{ $most }個です。
       *[number] { $most }以下にしてください。
    }
too-small =
    { $kind ->
        [string] 短すぎます。{ $least }文字以上必要です。
        [array] 項目が少なすぎます。{ $least }個以上必要です。
       *[number] { $least }以上にしてください。
    }
invalid-input = その値はここでは使えません。
not-a-whole-number = { $name }は{ $least }〜{ NUMBER($most, useGrouping: 0) }の整数にしてください。
not-a-seat = 席は0か1です。
the-seed = シード

## The welcome screen

welcome-heading = Parlourへようこそ
welcome-pick-a-name = 対局と記録に使う名前を決めましょう。データはこのパソコンの中だけに保存されます。
welcome-restore = 別のパソコンから復元…
welcome-who = 誰が遊びますか？
welcome-new-player = 新しいプレイヤー
welcome-has-password = パスワードあり
name-field = 名前
sign-up-confirm = 登録
sign-up-password = パスワード{ $optional }
sign-up-optional = （任意）
sign-up-passwords-differ = 両方の欄に同じパスワードを入力してください。

## Players whose deletion can still be undone

deleted-heading = 最近削除したプレイヤー
deleted-days-left = あと{ $count }日
deleted-last-chance = まもなく消去
deleted-bring-back = 復帰
deleted-bring-back-named = { $name }さんを復帰させる

## Logging in

password-field = パスワード
log-in-heading = おかえりなさい、{ $name }さん
log-in-confirm = ログイン
log-in-forgot = お忘れですか？
recovery-use = 復旧コードを使う
recovery-reminder = パスワードを設定したときに表示された、英数字20文字のコードです。
recovery-code = 復旧コード
new-password-field = 新しいパスワード
new-password-again = もう一度入力
new-password-missing = 新しいパスワードを入力してください。
new-passwords-differ = 新しいパスワードが一致しません。

## A new recovery code

recovery-heading = あなたの復旧コード
recovery-purpose = パスワードを忘れても、このコードでログインできます。
recovery-keep-safe = 書き留めて大切に保管してください。二度と表示できません。以前のコードはもう使えません。
recovery-written-down = 書き留めました
