### The decks

puzzles-heading = Aufgaben
puzzles-all = Alle Aufgaben
puzzles-deck-mistakes = Deine Fehler
puzzles-solved-count = { $solved } von { $total } gelöst
puzzles-due-count = { $count } fällig

## When no mistake is due

puzzles-no-mistakes-heading = Noch keine Fehler
puzzles-caught-up-heading = Alles erledigt

## The question

puzzles-your-move = Du bist am Zug
puzzles-scores = Du hast { $own }, dein Gegner { $other }.

## The solution

puzzles-next = Nächste Aufgabe
