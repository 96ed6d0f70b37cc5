### The decks

puzzles-heading = Aufgaben
puzzles-all = Alle Aufgaben
puzzles-deck-mistakes = Deine Fehler
puzzles-solved-count = { $solved } von { $total } gelöst
puzzles-due-count = { $count } fällig
puzzles-no-mistakes-heading = Noch keine Fehler
puzzles-caught-up-heading = Alles erledigt
puzzles-your-move = Du bist am Zug
puzzles-scores = Stand: du { $own }, dein Gegner { $other }
puzzles-next = Nächste Aufgabe
puzzles-board = Brett
puzzles-origin = In deiner Partie gegen { $opponent } ansehen
puzzles-no-mistakes-text = Spiel eine Partie zu Ende, und die Fehler, aus denen du lernen kannst, kommen hier als Aufgaben wieder.
puzzles-caught-up-text = Die nächste kommt { $when } wieder.
