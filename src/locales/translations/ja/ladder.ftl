### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## The ladder: twenty computer opponents in each game. Each is a "rung", and rung 1 is the weakest.

rung-name = ステージ{ $rung }
ladder-title = { $game }の勝ち抜き
ladder-play = { $name }と対局

## After a game on the ladder

ladder-on-to = 次は{ $name }
ladder-step-down = { $name }と対局

## Choosing an opponent, and its three stars

ladder-open = ロボット
ladder-open-tip = 勝ち抜きの全体を見る
ladder-play-second = 後手で対局
ladder-star-win = 1局勝つ
ladder-star-unhelped = 助けなしで勝つ
ladder-star-second = 後手で勝つ
ladder-next-star = 次の星：{ $goal }
ladder-stars = 星{ $count }個
