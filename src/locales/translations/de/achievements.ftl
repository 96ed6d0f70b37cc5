### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Achievements. Each has a short, playful name, which need not be translated word for word, and says how it is earned.

achievements-heading = Erfolge
achievements-count = { $earned } von { $total }
achievements-about = Wenn nichts anderes dabeisteht, zählen nur gewertete Partien. Für die Erfolge eines bestimmten Spiels musst du sie außerdem zu Ende spielen.
achievements-counting = Frühere Partien werden durchgesehen…
achievement-earned-on = Erreicht am { $date }
achievement-not-earned = Noch nicht erreicht
achievements-new =
    { $count ->
        [one] Neuer Erfolg: { $names }
       *[other] Neue Erfolge: { $names }
    }
achievements-new-for =
    { $count ->
        [one] Neuer Erfolg für { $name }: { $names }
       *[other] Neue Erfolge für { $name }: { $names }
    }

## In any game

achievement-beat-beginner = Erste Schritte
achievement-beat-easy = Aufgewärmt
achievement-beat-medium = Gut dabei
achievement-beat-hard = Harte Nuss
achievement-beat-master = Meisterstück
achievement-beat-level-how = Gewinne in einem beliebigen Spiel gegen { $level }.
achievement-beat-gentle-how = Gewinne in einem beliebigen Spiel gegen { $level }. Üben zählt auch.
achievement-beat-rival = Grund zum Angeben
achievement-beat-rival-how = Besiege jemanden mit einem Konto auf diesem Computer.
achievement-winning-run = Es läuft
achievement-winning-run-how = Gewinne in einem Spiel fünf Partien in Folge, die für die Wertung zählen.
achievement-regular = Stammgast
achievement-regular-how = Spiele hundert Partien desselben Spiels, die für die Wertung zählen.
achievement-daily-win = Auf Anhieb
achievement-daily-win-how = Gewinne ein Tagesbrett im ersten Versuch.
achievement-daily-par = Drei Sterne
achievement-daily-par-how = Gewinne ein Tagesbrett mit Par oder mehr. Üben zählt auch.
achievement-daily-week = Eine ganze Woche
achievement-daily-week-how = Halte deine Tagesserie sieben Tage lang, mit oder ohne Hilfe.

## Filler

achievement-filler-bombed = Bombensicher
achievement-filler-bombed-how = Gewinne bei Filler, obwohl dich eine Bombe Felder gekostet hat.
achievement-filler-comeback = Aufholjagd
achievement-filler-comeback-how = Gewinne bei Filler nach mindestens { $points } Punkten Rückstand.
achievement-filler-haul = Fette Beute
achievement-filler-haul-how = Gewinne bei Filler und hol dabei mindestens { $points } Punkte in einem Zug.
achievement-filler-power-ups = Trickkiste
achievement-filler-power-ups-how = Gewinne bei Filler und löse dabei fünf verschiedene Extras aus.
achievement-filler-whisker = Um Haaresbreite
achievement-filler-whisker-how = Gewinne bei Filler mit nur einem Punkt Vorsprung.

## Reversi

achievement-reversi-wipe-out = Leer gefegt
achievement-reversi-wipe-out-how = Gewinne bei Reversi, ohne dass deinem Gegner ein Stein bleibt.
achievement-reversi-corners = Vier Ecken
achievement-reversi-corners-how = Gewinne bei Quadrat-Reversi mit allen vier Ecken.
achievement-reversi-brink = Totgesagte leben länger
achievement-reversi-brink-how = Gewinne bei Reversi, obwohl dir von mindestens { $discs } Steinen auf dem Brett nur noch zwei gehörten.

## Connect 4

achievement-connect4-fork = Zwickmühle
achievement-connect4-fork-how = Gewinne bei Vier gewinnt, nachdem du in zwei Spalten zugleich mit dem Sieg gedroht hast.
achievement-connect4-long-line = Mehr als genug
achievement-connect4-long-line-how = Gewinne bei Vier gewinnt mit mindestens fünf Steinen in deinen Gewinnlinien.
achievement-connect4-top-row = Hoch hinaus
achievement-connect4-top-row-how = Gewinne bei Vier gewinnt mit einem Stein in der obersten Reihe.
