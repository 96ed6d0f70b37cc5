### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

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
ranked-no-help = レート戦ではヒントや待ったは使えません。投了すれば、この局面から練習として続けられます。
daily-deal-withheld = それは今日の盤です。先にホーム画面から挑戦してください。
daily-day-changed = 日付が変わりました。新しい「今日の盤」があります。
position-in-ranked-game = { $game }のレート戦がその局面で進行中です。先に終わらせてください。
daily-games-hidden = その日の対局は、挑戦するまで見られません。
not-on-daily-leaderboard = そのプレイヤーは、その日のランキングに載っていません。
no-daily-board = { $game }に今日の盤はありません。

## What has just happened

no-choice = { $name }はパスするしかありません。
even-start-drawn = 最初の数手は抽選で決まりました。形勢は互角です。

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
unranked-no-contest = レート対象外：どちらも何も取りませんでした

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
