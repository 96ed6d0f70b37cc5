### A game being stepped through

review-all-games = Toutes les parties
review-no-moves = Pas encore de coup
review-unfinished =
    { $count ->
        [one] Inachevée, après { $count } coup
       *[other] Inachevée, après { $count } coups
    }
review-result-with-scores = { $result }, { $higher } à { $lower }
review-starting-position = La position de départ.
review-alternative = Ce qu’aurait pu jouer { $name } à la place.
review-played = Joué
review-take-on = Essayer
review-play-on = Continuer
review-analyse = Analyser

## The review's summary

review-summary = Bilan
review-offer = Vois qui menait, où tout a basculé, et ce qui aurait gagné.
review-start = Faire le bilan
review-running = Bilan en cours…
review-column-player = Joueur
review-column-accuracy = Précision
review-turning-point = Tournant : coup { $number }
review-no-turning-point = Aucun coup n’a décidé seul de cette partie.

## The graph. $figure is a percentage, or in a game with a score a final margin such as "+4".

review-graph-chances = Chances de gain au fil de la partie
review-graph-margin = Écart prévu au fil de la partie
review-graph-caption-chances = Chances de gain pour { $name }
review-graph-caption-margin = Écart prévu pour { $name }
review-graph-key-estimated = Estimé
review-graph-key-proven = Prouvé
review-graph-place = Après le coup { $ply } sur { $total }
review-graph-place-estimated = Après le coup { $ply } sur { $total } : { $name } { $figure }, estimé
review-graph-place-proven = Après le coup { $ply } sur { $total } : { $name } { $figure }, prouvé
review-graph-lower-half = Sous la ligne du milieu, { $name } mène.

## The names of the verdicts' badges

review-badge-best = meilleur
review-badge-good = bon
review-badge-forced = forcé
review-badge-inaccuracy = imprécision
review-badge-mistake = erreur
review-badge-blunder = gaffe

## The verdict on one move. $reason, such as "Takes the corner", and $value, such as "Wins by 4", have no full stop.

review-verdict = Verdict
review-verdict-none = Parcours la partie avec les flèches, ou choisis un point du graphique.
review-verdict-given = Ce coup fait partie de la position de départ : il n’est pas jugé.
review-verdict-side = C’est une variante : le bilan ne la juge pas. Analyser montre ce qu’elle vaut.
review-verdict-best = { $move } est le meilleur coup
review-verdict-good = { $move } est un bon coup
review-verdict-forced = { $move } est un coup forcé
review-verdict-inaccuracy = { $move } est une imprécision
review-verdict-mistake = { $move } est une erreur
review-verdict-blunder = { $move } est une gaffe
review-certainty-proven = au meilleur jeu
review-certainty-mixed = au meilleur jeu ; les autres coups sont estimés
review-reason = { $reason }.
review-better = Mieux : { $move }. { $reason }.
review-better-with-value = Mieux : { $move }. { $reason }. { $value }.
review-continuation = Puis { $moves }.
review-show-better = Voir le meilleur coup
