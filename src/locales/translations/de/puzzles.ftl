### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## The decks

puzzles-heading = Aufgaben
puzzles-introduction = Finde den einen Gewinnzug oder verbessere Fehler aus ausgewerteten Partien.
puzzles-all = Alle Aufgaben
puzzles-grade-easy = Leicht
puzzles-grade-medium = Mittel
puzzles-grade-hard = Schwer
puzzles-deck-easy = Leichte Aufgaben
puzzles-deck-medium = Mittlere Aufgaben
puzzles-deck-hard = Schwere Aufgaben
puzzles-deck-mistakes = Deine Fehler
puzzles-progress = { $solved } von { $total }
puzzles-solved-count = { $solved } von { $total } gelöst
puzzles-due-count = { $count } fällig

## When no mistake is due

puzzles-no-mistakes-heading = Noch keine Fehler
puzzles-no-mistakes-text = Werte eine beendete Partie aus, und deine schwächsten Züge kommen als Aufgaben zurück.
puzzles-caught-up-heading = Alles erledigt
puzzles-caught-up-text = Die nächste Aufgabe kommt { $when } wieder. Werte noch eine Partie aus, dann gibt es mehr.
puzzles-review-game = Partie auswerten

## The question

puzzles-side-to-play = { $side } am Zug
puzzles-your-move = Du bist am Zug
puzzles-scores = Du hast { $own }, dein Gegner { $other }.
puzzles-origin = Gegen { $opponent } hast du hier { $move } gespielt.
puzzles-goal-win = Finde einen Zug, der gewinnt.
puzzles-goal-draw = Finde einen Zug, der das Unentschieden rettet.
puzzles-goal-improve = Finde den besseren Zug.
puzzles-show-answer = Lösung zeigen

## A wrong answer

puzzles-miss-mark = Nein

## The solution

puzzles-result-solved = Gelöst!
puzzles-result-solved-late = Das ist es
puzzles-result-shown = Die Lösung
puzzles-value-proven = { $value }, bewiesen
puzzles-value-estimated = { $value }, geschätzt
puzzles-comes-back = Kommt { $when } wieder.
puzzles-next = Nächste Aufgabe
puzzles-next-tip = Nächste Aufgabe (N)
puzzles-every-move = Alle Züge
puzzles-step-forward = Blättere vor, um die beste Fortsetzung zu sehen.
puzzles-see-review = In der Auswertung ansehen
puzzles-miss = Es gibt Besseres als { $move } ({ $value }). Versuch einen anderen Zug.
