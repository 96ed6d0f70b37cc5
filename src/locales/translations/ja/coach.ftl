## The coach, beside a board

coach = コーチ
coach-no-theme = もっと良い手
coach-no-theme-why = 理由は一言では言えませんが、ここではほかにはっきり強い手がありました。
coach-task = 良い手を見つけましょう。
coach-task-several = 良い手を{ $count }回続けて見つけましょう。
coach-task-to-the-end = 最善の受けを相手に、最後まで打ちましょう。
coach-go-on = いいですね。続けて
coach-solved = 正解！
coach-solved-late = それです
coach-try-again = もう一度
coach-watch-again = もう一度見る
coach-show-me = 教えて
connect4-you-are-0 = あなたは赤です。
connect4-you-are-1 = あなたは黄です。
reversi-you-are-0 = あなたは黒です。
reversi-you-are-1 = あなたは白です。
filler-you-are-0 = あなたは左下からです。
filler-you-are-1 = あなたは右上からです。

## A review's lessons

review-turning-point-short = 勝負の分かれ目
review-lessons = レッスン
review-lesson = レッスン{ $number }
review-next-lesson = 次のレッスン
review-whole-game = 対局全体を見る
review-moves-and-graph = 棋譜とグラフ
review-who-are-you = あなたはどちらですか？
review-who-are-you-why = この対局が、プロフィールの「これからの課題」に数えられます。
review-neither = どちらでもない
sharing-share = 共有…
sharing-heading = この対局を共有

## The course

course-basics = はじめの一歩
course-progress = 終えた章：{ $done }／{ $total }
course-next = 次：{ $chapter }
course-all = 章の一覧
course-idea = 考え方
course-idea-example = この盤面をよく見てから、「次へ」で続きを見ましょう。
course-wrong = 悪い手
course-wrong-example = ×印の手を打ったとします。
course-right = 正しい手
course-back = 戻る
course-your-turn = やってみる
course-chapter-finished = この章は終わりです
course-next-chapter = 次の章
course-more-puzzles = 同じような問題をもっと

## A coached game

coach-take-back = 打ち直す
coach-play-anyway = そのまま打つ
coach-praise = よく見ましたね！

## What to work on

work-on-heading = これからの課題
work-on-empty = だれも対局していない間に、コーチがあなたの対局を調べます。見つけたことはここに表示されます。
work-on-nothing = 教材になるミスは見つかりませんでした。
work-on-count = このミスがあった対局：{ $games }局中{ $count }局
work-on-accuracy = 対局ごとの正確さ
work-on-latest = 最新：{ $accuracy }
home-mistakes-due = 練習するミス：{ $count }
coach-remember = ポイント：
coach-imagined = 盤面は、このあと起こりうる展開です。
coach-not-that = その手ではありません。
review-looking = 対局を見直しています…
review-looking-why = まもなく、いちばん学びの多い手をお見せします。
coach-task-win-now = 1手で勝ちましょう。
