### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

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
result-out-of-time = { $name }の時間切れ
result-scores = { $winner }対{ $loser }
result-draw = 引き分け
result-you-win = あなたの勝ち！
result-deadlock = どちらも譲りませんでした
result-figures = 時間 { $time } · 手数 { $moves }
result-rating-of = { $name }さんのレート
result-daily-rank = この日のランキングで{ $rank }位
result-not-rated = 同じ2人の対局でレートが動くのは、1日の最初の3局だけです。
result-rating = レート
result-play-again-tip = もう一局（{ $key }）
result-play-again = もう一局
result-review = 振り返り
result-leaderboard = ランキング
