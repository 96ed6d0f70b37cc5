### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## The ladder: twenty computer opponents in each game. Each is a "rung", and rung 1 is the weakest.

rung-name = Échelon { $rung }
ladder-title = { $game } : l’échelle
ladder-standing =
    { $rung ->
        [0] Échelle : { $total } à battre
       *[other] Échelon { $rung } sur { $total }
    }
ladder-standing-tip = Voir toute l’échelle
ladder-about = Chaque adversaire est un peu plus fort que le précédent. Commence où tu veux : toute victoire t’y installe. En dessous de Moyen, on s’entraîne, sauf choix contraire.
ladder-nearest = L’échelon { $rung } est le plus proche de ta cote.
ladder-play = Échelon { $rung }
ladder-opponent = { $name }, coté { $rating }
ladder-opponent-beaten = { $name }, coté { $rating }, battu
ladder-other-rungs = Autres échelons

## After a game on the ladder

ladder-on-to = Vers l’échelon { $rung }
ladder-skip = Sauter à l’échelon { $rung }
ladder-step-down = Essayer l’échelon { $rung }, à ta mesure
ladder-topped = Tu as atteint le sommet de l’échelle.
