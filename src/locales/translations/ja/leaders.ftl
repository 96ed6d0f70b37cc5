### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## The leaderboards

leaders-heading = ランキング
leaders-choose-game = ゲーム
leaders-choose-board = ランキング
leaders-ranked-by-time = 勝つまでの自分の考慮時間が短い順
leaders-ranked-by-margin = 勝ったときの差が大きい順、同じなら速い順
leaders-ranked-by-moves = 両者の手数が少ない順、同じなら速い順
leaders-empty-heading = 1位の座が空いています
leaders-empty-text = レート戦で「{ $level }」に勝つと、ここに名前が載ります。ほかのレベルのランキングも、誰かが勝つと登場します。
leaders-board-empty = この基準で記録された勝利はまだありません。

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
