### The Learn screen

learn-page-rules = ルール
learn-title = 遊び方
learn-page = ページ
learn-take-lesson = レッスンを受ける

## A lesson

lesson-title = { $game }のレッスン
lesson-step = ステップ { $step } / { $steps }
lesson-learner = あなた
lesson-next = 次へ
lesson-play-game = 対局する
lesson-skip = レッスンをとばす

## Offering the lesson before a first game

lesson-offer = { $game }は初めてですか？
lesson-offer-detail = 実際の盤を使って2分で覚えられます。レッスンは「遊び方」からいつでも受けられます。
lesson-offer-skip = とばす
learn-page-course = コース
