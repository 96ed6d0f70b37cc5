### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## The analysis board

analysis-heading = 検討盤
analysis-invitation = どちらの手も自由に試せます。
analysis-game-with-scores = { $game } · { $first }対{ $second }
analysis-to-move = { $name }の番
analysis-new-board = 新しい盤
analysis-set-up = 作成
analysis-edit = 手入力
analysis-edit-tip = 盤面を手で入力

## The value of each move

analysis-values = 評価値
analysis-stop = 停止
analysis-think = 解析
analysis-best = 最善手：{ $move }。{ $reason }。
analysis-best-proven = 読み切り。
analysis-best-estimated = 推定。
analysis-moves = 打てる手（良い順）
analysis-depth = 深さ { $depth }
analysis-line = 最善手順：
analysis-proven-tip = 勝敗は確定しています
analysis-exact-tip = 正確な値です
analysis-estimated-tip = 推定勝率
analysis-value-proven = 読み切り
analysis-value-estimated = 推定
