### A game being stepped through

review-all-games = Alle Partien
review-no-moves = Noch keine Züge
review-unfinished =
    { $count ->
        [one] Offen, nach { $count } Zug
       *[other] Offen, nach { $count } Zügen
    }
review-result-with-scores = { $result }, { $higher } zu { $lower }
review-starting-position = Die Startstellung.
review-alternative = Was { $name } stattdessen hätte spielen können.
review-played = Gespielt
review-take-on = Selbst spielen
review-play-on = Weiterspielen
review-analyse = Analyse

## The review's summary

review-summary = Auswertung
review-offer = Sieh, wer besser stand, wo es kippte und was gewonnen hätte.
review-start = Partie auswerten
review-running = Auswertung läuft…
review-column-player = Name
review-column-accuracy = Präzision
review-turning-point = Wendepunkt: Zug { $number }
review-no-turning-point = Kein einzelner Zug hat diese Partie entschieden.

## The graph. $figure is a percentage, or in a game with a score a final margin such as "+4".

review-graph-chances = Gewinnchancen im Verlauf der Partie
review-graph-margin = Erwarteter Vorsprung im Verlauf der Partie
review-graph-caption-chances = { $name }: Chancen
review-graph-caption-margin = { $name }: Prognose
review-graph-key-estimated = Geschätzt
review-graph-key-proven = Bewiesen
review-graph-place = Nach Zug { $ply } von { $total }
review-graph-place-estimated = Nach Zug { $ply } von { $total }: { $name } { $figure }, geschätzt
review-graph-place-proven = Nach Zug { $ply } von { $total }: { $name } { $figure }, bewiesen
review-graph-lower-half = Unterhalb der Mitte liegt { $name } vorn.

## The names of the verdicts' badges

review-badge-best = am besten
review-badge-good = gut
review-badge-forced = erzwungen
review-badge-inaccuracy = Ungenauigkeit
review-badge-mistake = Fehler
review-badge-blunder = Patzer

## The verdict on one move. $reason, such as "Takes the corner", and $value, such as "Wins by 4", have no full stop.

review-verdict = Urteil
review-verdict-none = Geh die Partie mit den Pfeiltasten durch, oder wähle einen Punkt im Diagramm.
review-verdict-given = Dieser Zug gehört zur Startstellung und wird nicht beurteilt.
review-verdict-side = Das ist eine Variante, dazu hat die Auswertung kein Urteil. „Analyse“ zeigt, was sie wert ist.
review-verdict-best = { $move } ist am besten
review-verdict-good = { $move } ist gut
review-verdict-forced = { $move } ist erzwungen
review-verdict-inaccuracy = { $move } ist ungenau
review-verdict-mistake = { $move } ist ein Fehler
review-verdict-blunder = { $move } ist ein Patzer
review-certainty-proven = bei bestem Spiel
review-certainty-mixed = bei bestem Spiel; andere Züge sind geschätzt
review-reason = { $reason }.
review-better = Besser: { $move }. { $reason }.
review-better-with-value = Besser: { $move }. { $reason }. { $value }.
review-continuation = Dann { $moves }.
review-show-better = Besseren Zug zeigen
