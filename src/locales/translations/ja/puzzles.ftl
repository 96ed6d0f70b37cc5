### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## The decks

puzzles-heading = 問題
puzzles-introduction = ただ1つの勝てる手を見つけたり、振り返った対局のミスを解き直したりできます。
puzzles-all = 問題一覧
puzzles-grade-easy = 初級
puzzles-grade-medium = 中級
puzzles-grade-hard = 上級
puzzles-deck-easy = 初級の問題
puzzles-deck-medium = 中級の問題
puzzles-deck-hard = 上級の問題
puzzles-deck-mistakes = ミスの復習
puzzles-progress = { $solved } / { $total }
puzzles-solved-count = { $total }問中{ $solved }問正解
puzzles-due-count = あと{ $count }問

## When no mistake is due

puzzles-no-mistakes-heading = まだミスはありません
puzzles-no-mistakes-text = 終わった対局を振り返ると、特に悪かった手が問題になって出てきます。
puzzles-caught-up-heading = 復習はすべて完了
puzzles-caught-up-text = 次の出題は{ $when }です。ほかの対局を振り返ると問題が増えます。
puzzles-review-game = 対局を振り返る

## The question

puzzles-side-to-play = { $side }の番
puzzles-your-move = あなたの番
puzzles-scores = あなたは{ $own }、相手は{ $other }です。
puzzles-origin = { $opponent }との対局では、ここで{ $move }を選びました。
puzzles-goal-win = 勝てる手を見つけましょう。
puzzles-goal-draw = 引き分けに持ち込む手を見つけましょう。
puzzles-goal-improve = より良い手を見つけましょう。
puzzles-show-answer = 答えを見る

## A wrong answer

puzzles-miss-mark = ×

## The solution

puzzles-result-solved = 正解！
puzzles-result-solved-late = その手です
puzzles-result-shown = 答え
puzzles-value-proven = { $value }（読み切り）
puzzles-value-estimated = { $value }（推定）
puzzles-comes-back = この問題の次の出題は{ $when }です。
puzzles-next = 次の問題
puzzles-next-tip = 次の問題（N）
puzzles-every-move = すべての手
puzzles-step-forward = 手を進めると最善進行を見られます。
puzzles-see-review = 振り返りで見る
puzzles-miss = { $move }（{ $value }）より良い手があります。別の手を試しましょう。
