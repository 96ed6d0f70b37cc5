## The coach, beside a board

coach = Coach
coach-no-theme = Ein besserer Zug
coach-no-theme-why = Ein anderer Zug war hier deutlich stärker, aber nicht aus einem einfachen Grund.
coach-task = Finde einen guten Zug.
coach-task-several = Finde { $count } gute Züge hintereinander.
coach-task-to-the-end = Spiel es gegen die beste Verteidigung zu Ende.
coach-go-on = Gut. Weiter so
coach-solved = Gelöst!
coach-solved-late = Das ist es
coach-try-again = Noch einmal
coach-watch-again = Noch mal ansehen
coach-show-me = Zeig es mir
connect4-you-are-0 = Du bist Rot.
connect4-you-are-1 = Du bist Gelb.
reversi-you-are-0 = Du bist Schwarz.
reversi-you-are-1 = Du bist Weiß.
filler-you-are-0 = Du beginnst links unten.
filler-you-are-1 = Du beginnst rechts oben.

## A review's lessons

review-turning-point-short = Wendepunkt
review-lessons = Lektionen
review-lesson = Lektion { $number }
review-next-lesson = Nächste Lektion
review-whole-game = Ganze Partie ansehen
review-moves-and-graph = Züge und Verlauf
review-who-are-you = Wer davon bist du?
review-who-are-you-why = Die Partie zählt dann in deinem Profil unter „Woran du arbeiten kannst“.
review-neither = Keiner von beiden
sharing-share = Teilen …
sharing-heading = Diese Partie teilen

## The course

course-basics = Erste Schritte
course-progress = Geschaffte Kapitel: { $done } von { $total }
course-next = Weiter: { $chapter }
course-all = Alle Kapitel
course-idea = Die Idee
course-idea-example = Sieh dir dieses Brett an und drücke dann „Weiter“, um die Züge zu sehen.
course-wrong = Ein falscher Zug
course-wrong-example = Angenommen, du machst den Zug mit dem Kreuz.
course-right = Der richtige Zug
course-back = Zurück
course-your-turn = Jetzt du
course-chapter-finished = Kapitel geschafft
course-next-chapter = Nächstes Kapitel
course-more-puzzles = Mehr solche Aufgaben

## A coached game

coach-take-back = Zurücknehmen
coach-play-anyway = Trotzdem spielen
coach-praise = Gut gesehen!

## What to work on

work-on-heading = Woran du arbeiten kannst
work-on-empty = Der Coach sieht deine Partien durch, wenn niemand spielt. Was er findet, steht dann hier.
work-on-nothing = Der Coach hat keinen Fehler gefunden, aus dem sich lernen ließe.
work-on-count = Partien mit diesem Fehler: { $count } von { $games }
work-on-accuracy = Genauigkeit, Partie für Partie
work-on-latest = Zuletzt: { $accuracy }
home-mistakes-due = Fehler zum Üben: { $count }
coach-remember = Merk dir:
coach-imagined = Das Brett zeigt, wie es weitergehen könnte.
coach-not-that = Der nicht.
review-looking = Die Partie wird durchgesehen …
review-looking-why = Gleich siehst du die Züge, aus denen es am meisten zu lernen gibt.
coach-task-win-now = Gewinne mit einem Zug.
