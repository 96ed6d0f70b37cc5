### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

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
achievement-beat-gentle-how = いずれかのゲームで「{ $level }」に勝つ。練習でもかまいません。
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
