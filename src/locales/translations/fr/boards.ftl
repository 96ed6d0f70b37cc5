### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Every board

board-suggested = coup suggéré
board-empty = vide
board-last-move = dernier coup
board-key-arrows = Flèches
board-key-enter = Entrée
board-key-escape = Échap
board-kind = Plateau

## Filler’s board

filler-title = Filler avancé
filler-tagline = Inonde le plateau de couleur et fonce sur les bonus.
filler-key-colour = Choisir une couleur
filler-cell-place = Rangée { $row }, colonne { $column }
filler-cell-home = base de { $name }
filler-cell-blob = territoire de { $name }
filler-board = Plateau de Filler
filler-palette-points = +{ $points }
filler-palette = Couleurs
filler-palette-yours = À toi
filler-palette-theirs = Rival
filler-palette-in-use = Prise
filler-palette-lost = Retirée
filler-does-plus = Rapporte un point de plus.
filler-does-double = Double tous les points du coup.
filler-does-bomb = Détruit les cinq dernières cases adverses.
filler-does-shuffle = Recolore toutes les cases libres.
filler-does-remove = Retire deux couleurs à l’adversaire pour un tour.
filler-does-skip = Fait rejouer aussitôt.
filler-moment-plus = Bonus !
filler-moment-double = Double !
filler-moment-bomb = Bombe !
filler-moment-shuffle = Mélange !
filler-moment-remove = Retrait !
filler-moment-skip = Rejoue !

## Setting up Filler

filler-setup-kind-advanced = Avancé
filler-setup-about-advanced = 10 × 10, avec les six bonus.
filler-setup-kind-classic = Classique
filler-setup-about-classic = 8 × 7, sans bonus.
filler-setup-kind-custom = Sur mesure
filler-setup-about-custom = Toute taille, avec ou sans bonus.
filler-setup-kind-given = Fourni
filler-setup-about-given = Le plateau fourni avec cette partie.
filler-setup-seed-detail = Un même nombre donne toujours le même plateau.
filler-setup-columns = Colonnes
filler-setup-rows = Rangées
filler-setup-power-ups = Bonus
filler-setup-seed = Graine
filler-setup-seed-random = Au hasard
filler-setup-fair = Donne équitable
filler-setup-fair-detail = Un plateau où aucun camp ne part avantagé.

## Entering a board by hand

filler-editor-player = Joueur { $number }
filler-editor-home = J{ $number }
editor-title = Saisir un plateau
filler-editor-help = Tape de 1 à 6, rangée par rangée depuis le haut à gauche, ou choisis une couleur et clique sur les cases.
filler-editor-brushes = Ce qu’un clic met sur une case
filler-editor-finish = Trouver la meilleure couleur
editor-clear = Vider
editor-undo = Défaire
filler-editor-under-way = En cours
filler-editor-under-way-detail = Un territoire, c’est tout ce qui est relié à une base par sa couleur.
editor-turn = Au trait
editor-board = Le plateau que tu saisis
filler-editor-cell-blank = sans couleur
filler-editor-cell-wrong = signalée comme incorrecte
reversi-editor-help = Clique sur une case pour un pion noir, encore pour un blanc, et encore pour la vider.
reversi-editor-finish = Trouver le meilleur coup

## Reversi’s board

reversi-tagline = Encadre des pions pour les retourner, sur hexagones ou carrés.
reversi-board-one-click = Poser en un clic
reversi-key-select = Sélectionner une case
reversi-key-place = Poser un pion
reversi-key-pass = Passer
reversi-key-deselect = Désélectionner
reversi-board-to-move = À { $side } de jouer
reversi-board-click-to-move = À { $side } : clique sur une case
reversi-board-select-to-move = À { $side } : choisis une case, puis valide
reversi-cell-flips =
    { $count ->
        [one] retourne { $count } pion
       *[other] retourne { $count } pions
    }
reversi-cell-flips-nothing = ne retourne rien
reversi-cell-never-playable = n’est jamais jouable
reversi-board = Plateau de Reversi
reversi-board-place = Poser
reversi-board-pass = Passer
reversi-board-over = Plus aucun coup

## Setting up Reversi

reversi-setup-hex = Hexa
reversi-setup-square = Carré
reversi-setup-size = Taille
reversi-setup-passing = Passer
reversi-setup-passing-free = À tout moment
reversi-setup-passing-forced = Faute de coup

## Connect 4’s board

connect4-tagline = Aligne quatre pions avant ton adversaire.
connect4-key-column = Lâcher un pion dans la colonne indiquée
connect4-key-move = Se déplacer sur le plateau
connect4-key-drop = Lâcher un pion dans cette colonne
connect4-cell-place = Colonne { $column }, rangée { $row }
connect4-cell-winning = ligne gagnante
connect4-board = Plateau de Puissance 4
