## Par and stars on the daily board. Par is a winning margin that can be reached against the computer's replies.

daily-par = Par { SIGNED($par) }
# $day is a short date.
daily-day-and-par = { $day } · Par { SIGNED($par) }
daily-stars =
    { $stars ->
        [one] { $stars } star of 3
       *[other] { $stars } stars of 3
    }
daily-stars-rule = One star for playing to the end, two for scoring { $points } points or winning, three for winning by par.
not-a-daily-result = That game is not a daily board that was played to its end.

## The result as text for a chat. $game is "Daily Filler", $day is like 2031-04-09, and $stars like ★★☆.

daily-copy = Copy result
daily-copy-today = Copy today’s result
daily-copied = Result copied. It shows nothing of the board.
daily-result-first-try = Parlour · { $game } · { $day } · { $stars } { SIGNED($margin) } at the first try
daily-result-practice = Parlour · { $game } · { $day } · { $stars } { SIGNED($margin) } in practice

## The calendar

calendar-open = Calendar of past boards
calendar-earlier = Earlier month
calendar-later = Later month
calendar-about = Past days are unranked, and keep no streak. Your best game of each day earns its stars.
# $day is a full date, and $stars the message daily-stars.
calendar-day-with-stars = { $day }: { $stars }
calendar-close = Close
daily-day-not-past = That day is not over yet.
daily-second-star = Next: { $points } points
