### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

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
