### The decks

puzzles-heading = 問題
puzzles-all = 問題一覧
puzzles-deck-mistakes = ミスの復習
puzzles-solved-count = { $total }問中{ $solved }問正解
puzzles-due-count = あと{ $count }問

## When no mistake is due

puzzles-no-mistakes-heading = まだミスはありません
puzzles-caught-up-heading = 復習はすべて完了

## The question

puzzles-your-move = あなたの番
puzzles-scores = あなたは{ $own }、相手は{ $other }です。

## The solution

puzzles-next = 次の問題
