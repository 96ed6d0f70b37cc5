### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Par and stars on the daily board. Par is a winning margin that can be reached against the computer's replies.

daily-par = Par { SIGNED($par) }
daily-day-and-par = { $day } · Par { SIGNED($par) }
daily-stars = { $stars } von 3 Sternen
daily-stars-rule = Ein Stern fürs Zuendespielen, zwei für { $points } Punkte oder einen Sieg, drei für einen Sieg mit Par.
not-a-daily-result = Diese Partie ist kein zu Ende gespieltes Tagesbrett.

## The result as text for a chat. $game is "Daily Filler", $day is like 2031-04-09, and $stars like ★★☆.

daily-copy = Ergebnis kopieren
daily-copy-today = Heutiges Ergebnis kopieren
daily-copied = Ergebnis kopiert. Es verrät nichts über das Brett.
daily-result-first-try = Parlour · { $game } · { $day } · { $stars } { SIGNED($margin) } im ersten Versuch
daily-result-practice = Parlour · { $game } · { $day } · { $stars } { SIGNED($margin) } beim Üben

## The calendar

calendar-open = Kalender früherer Bretter
calendar-earlier = Voriger Monat
calendar-later = Nächster Monat
calendar-about = Frühere Tage sind ungewertet und zählen nicht für die Serie. Die Sterne gibt es für deine beste Partie auf dem jeweiligen Brett.
calendar-day-with-stars = { $day }: { $stars }
calendar-close = Schließen
daily-day-not-past = Dieser Tag ist noch nicht vorbei.
daily-second-star = Ziel: { $points } Punkte
