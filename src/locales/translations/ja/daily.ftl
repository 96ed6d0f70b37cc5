### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Par and stars on the daily board. Par is a winning margin that can be reached against the computer's replies.

daily-par = 目標 { SIGNED($par) }
daily-day-and-par = { $day } · 目標 { SIGNED($par) }
daily-stars = 星3個中{ $stars }個
daily-stars-rule = 最後まで遊ぶと星1つ、{ $points }点を取るか勝つと2つ、パー以上の差で勝つと3つです。
not-a-daily-result = その対局は、最後まで遊んだ「今日の盤」ではありません。

## The result as text for a chat. $game is "Daily Filler", $day is like 2031-04-09, and $stars like ★★☆.

daily-copy = 結果をコピー
daily-copy-today = 今日の結果をコピー
daily-copied = 結果をコピーしました。盤の内容は含まれません。
daily-result-first-try = Parlour · { $game } · { $day } · { $stars } { SIGNED($margin) }（初回）
daily-result-practice = Parlour · { $game } · { $day } · { $stars } { SIGNED($margin) }（練習）

## The calendar

calendar-open = 過去の盤のカレンダー
calendar-earlier = 前の月
calendar-later = 次の月
calendar-about = 過去の盤はレート対象外で、連続記録にも数えません。星は、その日の盤でいちばん良かった対局で決まります。
calendar-day-with-stars = { $day }：{ $stars }
calendar-close = 閉じる
daily-day-not-past = その日はまだ終わっていません。
daily-second-star = 次は{ $points }点
