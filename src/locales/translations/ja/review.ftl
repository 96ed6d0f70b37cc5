### A game being stepped through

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

## The review's summary

review-summary = 振り返り
review-offer = 形勢の移り変わり、勝負の分かれ目、勝てた手がわかります。
review-start = この対局を振り返る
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
review-certainty-proven = 最善を尽くした場合
review-certainty-mixed = 最善を尽くした場合（ほかの手は推定）
review-reason = { $reason }。
review-better = より良い手：{ $move }。{ $reason }。
review-better-with-value = より良い手：{ $move }。{ $reason }。{ $value }。
review-continuation = 以下、{ $moves }。
review-show-better = より良い手を見る
