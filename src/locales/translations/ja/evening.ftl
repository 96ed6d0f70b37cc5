### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Why something cannot be done in a games evening

evening-no-help = 大会の対局では手助けを使えません。
evening-no-rematch = 次の対戦は大会の組み合わせで決まります。
evening-none = 開催中のゲーム大会はありません。
evening-already-running = すでにゲーム大会を開催中です。最後まで遊ぶか、先に終了してください。
evening-player-count = 大会の参加人数は{ $least }〜{ $most }人です。
evening-needs-a-person = コンピューター以外の参加者が1人は必要です。
evening-needs-rounds = スイス式には回戦数の指定が必要です。
evening-name-twice = { $name }はすでに参加しています。ゲストには別々の名前をつけてください。
evening-moved-on = 大会はすでに先へ進んでいます。
evening-too-late = この大会には、もう参加できません。
evening-computer-stays = コンピューターは大会が終わるまで抜けられません。
evening-game-under-way = 先に進行中の対局を終えるか、投了してください。

## Planning an evening

evening-heading = ゲーム大会
evening-resume = 大会を再開
evening-who = 参加するのは？
evening-people = 家族・友だち
evening-computers = コンピューター
evening-guest-name = ゲストの名前
evening-add-guest = ゲストを追加
evening-time = 時間はどのくらいありますか？
evening-minutes = { $minutes }分
evening-hours = { $hours }時間
evening-game = ゲーム
evening-mix = ミックス
evening-even-starts = 最初の数手を抽選します。四目並べとリバーシで、ゲストのいない対局に使います。
evening-best-of = 何番勝負
evening-format = 形式
evening-format-league = 総当たり
evening-format-swiss = スイス式
evening-format-knockout = トーナメント
evening-rules-league = 全員と1局ずつ対局します。
evening-rules-swiss = 全員が、成績の近い相手と{ $rounds }回戦を戦います。
evening-rules-knockout = 負けたら敗退です。
evening-length = { $games }局、約{ $minutes }分
evening-length-in-hours = { $games }局、約{ $hours }時間
evening-too-long = { $length }（予定の時間を超えます）
evening-start = 大会を始める

## Between games

evening-next-up = 次の対局
evening-under-way = 対局中
evening-stage-league = 第{ $number }局 · { $game }
evening-stage-swiss = { $round }回戦（全{ $rounds }回戦） · { $game }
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
evening-walkover = { $first }が{ $second }に不戦勝
evening-bye = { $name }は対戦相手がなく不戦勝

## Coming and going

evening-join = 参加者を追加
evening-return = { $name }が復帰する
evening-leave = { $name }はもう寝る
evening-leave-question = { $name }は大会を抜けますか？
evening-leave-cost-league = 勝ち点は残り、あとで戻ることもできます。ほかに相手のいなくなった人は、その対局が不戦勝になります。残りが1人になると終了します。
evening-leave-cost-swiss = これまでの成績は残り、大会は続きます。最終回戦が終わるまでは戻れます。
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
