### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Filler: pieces and boards

filler-colour-red = Rouge
filler-colour-yellow = Jaune
filler-colour-green = Vert
filler-colour-blue = Bleu
filler-colour-lilac = Lilas
filler-colour-plum = Prune
filler-colour-purple = Violet
filler-colour-black = Noir
filler-power-up-plus = +1
filler-power-up-double = ×2
filler-power-up-bomb = Bombe
filler-power-up-shuffle = Mélange
filler-power-up-remove = Retrait
filler-power-up-skip = Saut
filler-name-advanced = Filler avancé
filler-name-classic = Filler classique
filler-name-custom = Filler sur mesure
filler-variant-advanced = Avancé
filler-variant-classic = Classique

## Filler: what a move did. $name is a player.

filler-move-label = { $colour } +{ $points }
filler-chose =
    { $count ->
        [0] { $name } a choisi { $colour } et n’a rien capturé.
        [one] { $name } a choisi { $colour } et capturé { $count } case.
       *[other] { $name } a choisi { $colour } et capturé { $count } cases.
    }
filler-fired-plus =
    { $count ->
        [one] +1 : { $count } point de plus.
       *[other] +1 : { $count } points de plus.
    }
filler-fired-double = ×2 : le coup rapporte { $points }.
filler-fired-bomb =
    { $count ->
        [one] Bombe : { $name } perd { $count } case.
       *[other] Bombe : { $name } perd { $count } cases.
    }
filler-fired-shuffle = Mélange : toutes les cases libres sont redistribuées.
filler-fired-remove = Retrait : { $name } perd deux couleurs au prochain tour.
filler-fired-skip = Saut : { $name } rejoue.
filler-fired-too-late = { $powerUp } : trop tard pour compter.
filler-swept =
    { $count ->
        [one] { $name } ramasse { $count } case enfermée.
       *[other] { $name } ramasse { $count } cases enfermées.
    }
filler-ended-idle = { $count } coups de suite sans capture : la partie est finie.
filler-ending-idle =
    { $count ->
        [one] Encore { $count } coup sans capture, et la partie s’arrête.
       *[other] Encore { $count } coups sans capture, et la partie s’arrête.
    }

## Filler: refused moves

not-a-colour = « { $text } » n’est pas une couleur ; choisis de 1 à 6.
own-colour = { $colour } est déjà ta couleur.
opponents-colour = { $colour } est la couleur de ton adversaire.
removed-colour = Le Retrait te prive de la couleur { $colour } pour ce tour.

## Filler: a board while it is entered by hand

draft-clash = Deux cases voisines ne peuvent pas avoir la même couleur.
draft-clash-at-start = Deux cases voisines ne peuvent pas avoir la même couleur. Si elles font partie d’un territoire, active « En cours ».
draft-power-up-on-blob = Un bonus ne peut pas être sur une base ni sur son territoire.
draft-blanks =
    { $count ->
        [one] Il reste { $count } case marquée à colorer.
       *[other] Il reste { $count } cases marquées à colorer.
    }

## Filler: refused set-ups. The names of fields and their values, such as withPowerUps and "classic", are not translated.

unknown-preset = Le préréglage doit être "advanced" ou "classic".
not-a-filler-board = Un plateau a de 1 à { $most } rangées, chacune de 1 à { $most } couleurs notées de 1 à 6.
the-number-of-columns = Le nombre de colonnes
the-number-of-rows = Le nombre de rangées
uneven-rows = Les rangées du plateau n’ont pas toutes la même longueur.
homes-clash = Les deux territoires se touchent : leurs couleurs doivent être différentes.
cells-clash = La case en rangée { $row }, colonne { $column } (à partir de 0) a la couleur d’une de ses voisines.
power-up-off-board = Le bonus en rangée { $row }, colonne { $column } (à partir de 0) est hors du plateau.
power-up-on-blob = Le bonus en rangée { $row }, colonne { $column } (à partir de 0) est sur une base ou son territoire.
two-power-ups = Il y a deux bonus en rangée { $row }, colonne { $column } (à partir de 0).
several-boards-given = Indique un seul de ces choix : preset ; columns, rows et withPowerUps ; board.
unknown-fair-list = "fair" doit valoir true, 2 ou false.
fair-needs-preset = Une donne équitable demande le plateau Avancé ou Classique.
fields-need-board = powerUps, dealtAs et underway ne peuvent être indiqués qu’avec un plateau.
custom-needs-both-sides = Un plateau sur mesure demande à la fois des colonnes et des rangées.

## Filler: in the terminal

filler-move-help = Tape une couleur, par son numéro ou son nom anglais.
filler-legend-mark = { $mark } = { $name }
filler-legend-colour = { $number } { $name }
filler-option-preset = advanced (par défaut) ou classic
filler-option-seed = la donne, de 0 à 4294967295
