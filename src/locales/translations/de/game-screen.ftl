### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## A game in progress

match-moves-first = { $name } fängt an.
match-hint-coming = Der beste Zug wird gesucht…
match-hint-move = Tipp: { $move }.
match-hint = { $hint } { $reason }.
match-paused = Pause
match-paused-detail = Die Uhr steht, deshalb ist das Brett verdeckt.
match-resume-game = Partie fortsetzen
match-thinking-time = Bedenkzeit
match-score = Punkte
match-open-cells =
    { $count ->
        [one] { $count } Feld frei
       *[other] { $count } Felder frei
    }
match-seat-winner = Gewonnen
match-seat-thinking = Überlegt…
match-seat-your-turn = Du bist dran
match-seat-computer = Computer

## Its buttons and its menu

match-undo = Zurück
match-redo = Vor
match-ask-hint = Tipp
match-resume = Weiter
match-pause = Pause
match-undo-and-play-on = Zug zurück und weiterspielen
match-resign = Aufgeben
match-analyse = Analysieren
match-new-game = Neue Partie
match-how-to-play = Spielanleitung
match-shortcuts = Tastenkürzel

## What it counts for

match-ranked-best = Gewertet · dein Rekord: { $best }
match-new-best = Neuer Rekord: { $best }, Platz { $rank }
match-ranked-best-of = Gewertet · Rekord von { $name }: { $best }
match-new-best-of = Neuer Rekord für { $name }: { $best }, Platz { $rank }
match-ranked-to-beat = Gewertet · Rekord: { $best } ({ $name })
match-ranked = Gewertet
match-ranked-daily = Gewertet · dein einziger Versuch

## Its result

result-winner = { $name } gewinnt
result-level = Gleichstand mit je { $score }
result-resigned = { $name } hat aufgegeben
result-out-of-time = Die Zeit von { $name } ist abgelaufen
result-scores = Mit { $winner } zu { $loser }
result-draw = Unentschieden
result-you-win = Du gewinnst!
result-deadlock = Keine Seite kam durch
result-figures = Zeit { $time } · Züge { $moves }
result-rating-of = Wertung von { $name }
result-daily-rank = Platz { $rank } der Tagesrangliste
result-not-rated = Nur eure ersten drei Partien gegeneinander am Tag ändern eure Wertung.
result-rating = Wertung
result-play-again-tip = Noch mal spielen ({ $key })
result-play-again = Noch mal
result-review = Auswerten
result-leaderboard = Rangliste
