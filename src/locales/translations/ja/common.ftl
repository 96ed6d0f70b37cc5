### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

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
