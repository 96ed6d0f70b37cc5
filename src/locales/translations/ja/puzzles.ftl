### The decks

puzzles-heading = 問題
puzzles-all = 問題一覧
puzzles-deck-mistakes = ミスの復習
puzzles-solved-count = { $total }問中{ $solved }問正解
puzzles-due-count = あと{ $count }問
puzzles-no-mistakes-heading = まだミスはありません
puzzles-caught-up-heading = 復習はすべて完了
puzzles-your-move = あなたの番
puzzles-scores = 得点：あなた{ $own }、相手{ $other }
puzzles-next = 次の問題
puzzles-board = 盤
puzzles-origin = { $opponent }との対局で見る
puzzles-no-mistakes-text = 対局を終えると、学べるミスがここに問題として出てきます。
puzzles-caught-up-text = 次の問題は{ $when }に出ます。
