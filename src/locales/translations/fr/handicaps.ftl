### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Head starts

filler-head-start =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
reversi-head-start =
    { $count ->
        [one] { $count } coin
       *[other] { $count } coins
    }
game-with-head-start = { $game } (avance : { $amount })
the-head-start = L’avance
head-start-needs-usual-start = On ne peut donner des coins que sur un plateau au départ habituel.
too-many-corners =
    { $most ->
        [0] Ce plateau est trop petit pour donner des coins.
       *[other] Ce plateau n’a que { $most } coins à donner.
    }

## A handicap: what the weaker of two people is given

handicap-hints =
    { $count ->
        [one] { $count } indice
       *[other] { $count } indices
    }
handicap-take-backs =
    { $count ->
        [one] { $count } annulation
       *[other] { $count } annulations
    }
handicap-gets = { $name } reçoit { $gifts }
handicap-suggested = Suggestion : { $gifts } pour { $name }
handicap-in-game = Handicap : { $name } reçoit { $gifts }
handicap-in-result = Handicap : { $name } a reçu { $gifts }
unranked-handicap = Non classée : partie à handicap
handicap-hints-left = Indice ({ $count })
handicap-take-backs-left = Annuler ({ $count })
handicap-needs-people = Seule une partie entre deux personnes peut avoir un handicap.
handicap-no-help = Dans une partie à handicap, les seules aides sont les indices et les annulations qui restent au camp le plus faible.

## Choosing one

handicap-even-up = Équilibrer
handicap-about = Un coup de pouce pour le camp le plus faible.
handicap-change = Modifier
handicap-who = Qui aider
handicap-head-start-field = Avance
handicap-hints-field = Indices offerts
handicap-take-backs-field = Annulations
handicap-none = Sans
handicap-from-ratings = Suggéré d’après les cotes : { $firstRating } pour { $first }, et { $secondRating } pour { $second }.
handicap-well-matched = Les cotes sont proches : { $firstRating } pour { $first }, et { $secondRating } pour { $second }.
handicap-unrated = Il n’y a pas de cote pour { $names } à ce jeu : choisis ce qui te semble juste.
handicap-terms = Il n’y a pas d’autre aide pendant la partie, et elle ne compte pour aucune cote ni aucun record.
handicap-play-level = Sans handicap
