### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Head starts

filler-head-start =
    { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
reversi-head-start =
    { $count ->
        [one] { $count } Ecke
       *[other] { $count } Ecken
    }
game-with-head-start = { $game } (Startvorsprung: { $amount })
the-head-start = Der Startvorsprung
head-start-needs-usual-start = Ecken lassen sich nur bei der üblichen Startstellung vorgeben.
too-many-corners =
    { $most ->
        [0] Dieses Brett ist zu klein, um Ecken vorzugeben.
       *[other] Auf diesem Brett lassen sich nur { $most } Ecken vorgeben.
    }

## A handicap: what the weaker of two people is given

handicap-hints =
    { $count ->
        [one] { $count } Tipp
       *[other] { $count } Tipps
    }
handicap-take-backs =
    { $count ->
        [one] { $count } Rücknahme
       *[other] { $count } Rücknahmen
    }
handicap-gets = { $name } bekommt { $gifts }
handicap-suggested = Vorschlag: { $gifts } für { $name }
handicap-in-game = Mit Vorgabe: { $name } bekommt { $gifts }
handicap-in-result = Mit Vorgabe: { $name } bekam { $gifts }
unranked-handicap = Ungewertet: Es wird mit Vorgabe gespielt
handicap-hints-left = Tipp ({ $count })
handicap-take-backs-left = Zurück ({ $count })
handicap-needs-people = Eine Vorgabe gibt es nur in Partien zwischen zwei Menschen.
handicap-no-help = In einer Partie mit Vorgabe gibt es als Hilfe nur die Tipps und Rücknahmen, die die schwächere Seite noch hat.

## Choosing one

handicap-even-up = Mit Vorgabe
handicap-about = Gib der schwächeren Seite etwas Hilfe.
handicap-change = Ändern
handicap-who = Wer bekommt Hilfe?
handicap-head-start-field = Startvorsprung
handicap-hints-field = Freie Tipps
handicap-take-backs-field = Rücknahmen
handicap-none = Ohne
handicap-from-ratings = Vorschlag nach Wertung: { $first } hat { $firstRating }, { $second } hat { $secondRating }.
handicap-well-matched = Die Wertungen liegen nah beieinander: { $first } hat { $firstRating }, { $second } hat { $secondRating }.
handicap-unrated = Für { $names } gibt es in diesem Spiel keine Wertung. Wählt, was euch fair erscheint.
handicap-terms = Andere Hilfe gibt es in der Partie nicht, und sie zählt weder für Wertungen noch für Rekorde.
handicap-play-level = Ohne Vorgabe
