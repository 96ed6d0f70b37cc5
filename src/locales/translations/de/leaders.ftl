### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## The leaderboards

leaders-heading = Ranglisten
leaders-choose-game = Spiel
leaders-choose-board = Rangliste
leaders-ranked-by-time = Schnellster Sieg, nach eigener Bedenkzeit
leaders-ranked-by-margin = Größter Vorsprung, dann kürzeste Zeit
leaders-ranked-by-moves = Wenigste Züge beider Seiten, dann kürzeste Zeit
leaders-empty-heading = Platz 1 ist noch frei
leaders-empty-text = Gewinne eine gewertete Partie gegen { $level }, und hier steht dein Name. Jede andere Stufe bekommt eine Rangliste, sobald jemand sie besiegt.
leaders-board-empty = So wurde noch kein Sieg gemessen.

## The table of everybody

household-tab = Alle
household-heading = Alle im Haus
household-about-overall = Gewertete Partien aller Art, untereinander und gegen den Computer
household-about-game = Gewertete Partien, untereinander und gegen den Computer
household-empty-text = Spielt eine gewertete Partie zu Ende, untereinander oder gegen den Computer, und die Tabelle füllt sich.
household-empty-action = Spiel wählen
household-export = Als CSV exportieren
household-exported = Als { $file } gespeichert
household-column-rating = Wertung
household-column-recent = Zuletzt
household-this-month = Dieser Monat
household-all-time = Gesamt
household-placing = Einstufung
household-letter-wins = S
household-letter-draws = U
household-letter-losses = N
household-records-of = Rekorde von { $name }
household-grid-heading = Wer führt gegen wen?
household-grid-about = Siege und Niederlagen: Name in der Zeile gegen Name in der Spalte
household-grid-score = { $wins }:{ $losses }
household-grid-cell = { $wins } gewonnen, { $draws } unentschieden, { $losses } verloren

## A leaderboard's table

leaders-standings = Platzierungen
leaders-column-rank = Platz
leaders-column-player = Name
leaders-column-time = Zeit
leaders-column-margin = Differenz
leaders-column-moves = Züge
leaders-column-game = Partie
leaders-column-date = Datum
leaders-you = (du)
leaders-replay = Ansehen
leaders-replay-of = Partie von { $name } ansehen

## The daily board

leaders-daily-today = Heutiges Brett
leaders-daily-ranked-by = Erste Versuche nach Differenz, auch Niederlagen, dann nach Zeit
leaders-daily-earlier = Voriger Tag
leaders-daily-later = Nächster Tag
leaders-daily-hidden =
    { $count ->
        [one] { $count } Ergebnis, verborgen, bis du gespielt hast
       *[other] { $count } Ergebnisse, verborgen, bis du gespielt hast
    }
leaders-daily-empty = Noch keine Ergebnisse

## Records imported from an older program

leaders-earlier-heading = Frühere Rekorde
leaders-earlier-text = Bestzeiten aus dem älteren { $program }. Sie werden nicht gewertet.
