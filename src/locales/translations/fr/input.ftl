### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Refused moves, in any game

game-over = La partie est terminée.
at-move = Coup { NUMBER($number, useGrouping: 0) } : { $problem }
at-written-move = Coup { NUMBER($number, useGrouping: 0) } ({ $move }) : { $problem }
out-of-turn = C’est à l’autre camp de jouer.

## Pasted and opened games

board-needs-title = { $cause } Ces coups conviennent à plusieurs autres plateaux : ajoute une ligne de titre comme « { $title } ».
game-needs-code = { $game } ne se lit que depuis un code de partie, et il n’y en a pas ici.
wrong-game = C’est une partie de { $found }, pas de { $wanted }.
unreadable-move = Impossible de lire « { $text } » comme un coup.
no-moves = Il n’y a là ni coups ni code de partie.
game-too-long = C’est trop long pour une partie : la limite est de { NUMBER($most, useGrouping: 0) } lignes.
several-games = Il y a là plusieurs parties. Donnes-en une seule.
fen-not-supported = Cette partie commence par une position (FEN) qui n’est pas une position d’Othello.
text-too-large = C’est trop volumineux : la limite est de { $megabytes } Mo.
paste-too-large = C’est trop long pour être collé : la limite est de { $megabytes } Mo. Enregistre-le dans un fichier, puis ouvre ce fichier.
drop-too-large = C’est trop volumineux pour être déposé : la limite est de { $megabytes } Mo. Choisis plutôt « Ouvrir un fichier » dans Parties.
not-text = Ce n’est pas un fichier texte, ou son texte est illisible. Enregistre-le en UTF-8, puis rouvre-le.

## Game codes

code-damaged = Ce code de partie est endommagé : un morceau a été modifié ou perdu. Recopie-le.
code-cut-short = Ce code de partie est tronqué ou endommagé. Copie-le en entier.
code-too-new = Ce code de partie vient d’un Parlour plus récent, ou il est endommagé.
several-codes = Il y a là plusieurs codes de partie. Donnes-en un seul.
code-unknown-game = Ce code concerne un jeu absent de cette version de Parlour.
code-impossible-board = Ce code de partie décrit un plateau impossible. { $cause }

## Users' names

name-empty = Saisis un nom.
name-unprintable = Un nom ne peut contenir ni saut de ligne ni caractère de contrôle.
name-too-long = Un nom compte au plus { $most } caractères, et celui-ci en a { NUMBER($length, useGrouping: 0) }.

## The list of users of an older program. "inf" is what that program wrote, and is not translated.

older-not-a-time = « { $text } » n’est ni un nombre de secondes ni « inf ».
older-ambiguous-time = « { $text } » peut se lire de deux façons. Écris-le avec un point, ou sans la virgule.
older-impossible-time = Aucune victoire ne prend « { $text } » secondes.
older-incomplete-line = « { $text } » doit comporter un nom et un temps.
older-long-line = C’est trop long pour un nom et un temps : la limite est de { $most } caractères.
older-merged = Ligne { NUMBER($number, useGrouping: 0) } : { $name } et { $earlier } comptent comme une seule personne, qui garde le meilleur des deux temps.
older-too-long = C’est trop long : la limite est de { NUMBER($most, useGrouping: 0) } lignes.
at-line = Ligne { NUMBER($number, useGrouping: 0) } : { $problem }
older-not-a-list = Ce n’est pas une liste de lignes comme « Ada 83.5 » ou « Ada inf ». { $cause }
older-empty = Ce n’est pas une liste de lignes comme « Ada 83.5 » ou « Ada inf ». Le fichier est vide.
older-mixed-encodings = Une partie du fichier est en UTF-8 et l’autre non : les noms seraient mal lus. Vérifie-les dans un éditeur de texte, puis enregistre de nouveau le fichier.

## The command line. Options, and the words for games and players, are typed as they stand.

option-needs-value = { $option } demande une valeur.
option-misspelt = L’option { $option } n’existe pas et a été ignorée. Voulais-tu dire --{ $meant } ?
player-misspelt = Le joueur « { $text } » n’existe pas : la place revient à { $fallback }. Voulais-tu dire { $meant } ?
player-unknown = Le joueur « { $text } » n’existe pas : la place revient à { $fallback }. Les joueurs sont { $players }.
option-of-other-game = --{ $option } est une option de { $owner }, pas de { $game }.
too-many-players = Une partie se joue à deux : « { $text } » est de trop.
file-argument-not-alone = Un fichier s’ouvre seul : « { $text } » ne peut pas accompagner un jeu, un joueur ou un autre fichier.
command-line-too-long = Cette ligne de commande est trop longue. Indique un fichier, ou un jeu avec ses joueurs et ses options.
game-argument-unknown = Le jeu « { $text } » n’existe pas ; choisis parmi { $games }.
game-argument-misplaced = Indique un seul jeu, avant les joueurs : « { $text } » n’est pas à sa place.
