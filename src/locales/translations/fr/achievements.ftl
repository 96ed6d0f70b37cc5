### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Achievements. Each has a short, playful name, which need not be translated word for word, and says how it is earned.

achievements-heading = Succès
achievements-count = { $earned } sur { $total }
achievements-about = Seules les parties classées comptent, sauf mention contraire. Pour les succès propres à un jeu, il faut aussi jouer jusqu’au bout.
achievements-counting = Examen des anciennes parties…
achievement-earned-on = Obtenu le { $date }
achievement-not-earned = Pas encore obtenu
achievements-new =
    { $count ->
        [one] Nouveau succès : { $names }
       *[other] Nouveaux succès : { $names }
    }
achievements-new-for =
    { $count ->
        [one] Nouveau succès pour { $name } : { $names }
       *[other] Nouveaux succès pour { $name } : { $names }
    }

## In any game

achievement-beat-beginner = Premiers pas
achievement-beat-easy = Échauffement
achievement-beat-medium = Du répondant
achievement-beat-hard = De haute lutte
achievement-beat-master = David contre Goliath
achievement-beat-level-how = Bats { $level } à n’importe quel jeu.
achievement-beat-gentle-how = Bats { $level } à n’importe quel jeu. L’entraînement compte.
achievement-beat-rival = De quoi se vanter
achievement-beat-rival-how = Bats une autre personne inscrite sur cet ordinateur.
achievement-winning-run = Sur ta lancée
achievement-winning-run-how = Gagne cinq parties de suite à un même jeu, comptant pour la cote.
achievement-regular = Fidèle au poste
achievement-regular-how = Joue cent parties d’un même jeu comptant pour la cote.
achievement-daily-win = Du premier coup
achievement-daily-win-how = Gagne un plateau du jour au premier essai.
achievement-daily-par = Trois étoiles
achievement-daily-par-how = Gagne un plateau du jour en atteignant l’objectif. L’entraînement compte.
achievement-daily-week = Sept sur sept
achievement-daily-week-how = Tiens une série de sept jours, avec ou sans aide.

## Filler

achievement-filler-bombed = Même pas mal
achievement-filler-bombed-how = Gagne à Filler après avoir perdu des cases à cause d’une bombe.
achievement-filler-comeback = Remontada
achievement-filler-comeback-how = Gagne à Filler après un retard d’au moins { $points } points.
achievement-filler-haul = Coup de filet
achievement-filler-haul-how = Gagne à Filler avec un coup d’au moins { $points } points.
achievement-filler-power-ups = Sac à malices
achievement-filler-power-ups-how = Gagne à Filler après avoir déclenché cinq sortes de bonus.
achievement-filler-whisker = D’un cheveu
achievement-filler-whisker-how = Gagne à Filler d’un seul point.

## Reversi

achievement-reversi-wipe-out = Table rase
achievement-reversi-wipe-out-how = Gagne à Reversi sans laisser un seul pion à ton adversaire.
achievement-reversi-corners = Les quatre coins
achievement-reversi-corners-how = Gagne à Reversi carré avec les quatre coins.
achievement-reversi-brink = Au bord du gouffre
achievement-reversi-brink-how = Gagne à Reversi après n’avoir plus eu que deux pions, sur au moins { $discs } posés.

## Connect 4

achievement-connect4-fork = Coup double
achievement-connect4-fork-how = Gagne à Puissance 4 après avoir menacé de gagner dans deux colonnes à la fois.
achievement-connect4-long-line = Plus qu’il n’en faut
achievement-connect4-long-line-how = Gagne à Puissance 4 avec au moins cinq pions dans tes lignes gagnantes.
achievement-connect4-top-row = Au sommet
achievement-connect4-top-row-how = Gagne à Puissance 4 avec un pion posé sur la rangée du haut.
