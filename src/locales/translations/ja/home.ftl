### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## The home screen

home-greeting = こんにちは、{ $name }さん
home-resume = { $game }を再開
home-resume-against = 対 { $opponent } · { $moves }
home-resume-between = { $first } 対 { $second } · { $moves }

## The daily board's card

home-daily-standing = 今日の点差は{ SIGNED($margin) }、{ $total }人中{ $rank }位です。
home-daily-streak =
    { $days ->
        [0] 連続記録なし
       *[other] { $days }日連続
    }
home-daily-streak-with-best = { $streak } · 最長{ $best }日
home-daily-yesterday = 昨日の挑戦が途中です。先に終わらせれば、連続記録に数えられます。
home-daily-finish-yesterday = 昨日の続き
home-daily-results = 結果
home-set-up = 友だち・設定
home-set-up-tip = 友だちと対局、盤や持ち時間の選択、観戦
home-daily-played = 今日の盤は終わりました。明日また新しい盤が出ます。
