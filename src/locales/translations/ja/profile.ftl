### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## The profile

profile-log-out = ログアウト

## The rating. A rating comes as text, since it is written without a thousands separator.

profile-rating = レート
profile-rating-new = 誰もがここからスタート
profile-rating-provisional = 暫定なので大きく動きます
profile-rating-peak = 自己最高は{ $rating }
profile-rating-peak-of-other = これまでの最高：{ $rating }
profile-chart-empty = レート戦を終えると、レートの推移を表示します。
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
profile-rating-placing = レート戦{ $total }局で決まります（現在{ $number }局）
