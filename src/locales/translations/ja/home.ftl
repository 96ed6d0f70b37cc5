### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## The home screen

home-greeting = こんにちは、{ $name }さん
home-analysis = 検討
home-resume = { $game }を再開
home-resume-against = 対 { $opponent } · { $moves }
home-resume-between = { $first } 対 { $second } · { $moves }

## A game's card

home-play-computer = コンピューターと対局
home-play-computer-tip = コンピューターと対局：レベルと盤を選びます
home-play-friend = 2人で
home-watch = 観戦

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
