### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## The ladder: twenty computer opponents in each game. Each is a "rung", and rung 1 is the weakest.

rung-name = Échelon { $rung }
ladder-title = { $game } : l’échelle
ladder-play = Défier { $name }

## After a game on the ladder

ladder-on-to = Défier { $name }
ladder-step-down = Essayer { $name }

## Choosing an opponent, and its three stars

ladder-open = Robots
ladder-open-tip = Voir toute l’échelle
ladder-play-second = Jouer en second
ladder-star-win = Gagne une partie
ladder-star-unhelped = Gagne sans aide
ladder-star-second = Gagne en second
ladder-next-star = Étoile suivante : { $goal }
ladder-stars =
    { $count ->
        [one] { $count } étoile
       *[other] { $count } étoiles
    }
