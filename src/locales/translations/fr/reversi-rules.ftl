### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Reversi: sides and boards

reversi-side-black = Noir
reversi-side-white = Blanc
reversi-name-hex = Reversi hexagonal
reversi-name-square = Reversi carré
reversi-variant-hex = Hexa
reversi-variant-square = Carré

## Reversi: what a move did. $name is a player, and $cell is "f5" or "(1, -2, 1)".

reversi-move-label = { $cell }
reversi-pass-label = Passe
reversi-placed =
    { $count ->
        [one] { $name } a joué en { $cell } et retourné { $count } pion.
       *[other] { $name } a joué en { $cell } et retourné { $count } pions.
    }
reversi-passed = { $name } a passé.
reversi-had-to-pass = { $name } n’avait aucune case jouable, et a passé.
reversi-ended-by-passes = { $count } passes de suite : la partie est finie.
reversi-ended-blocked = Aucun camp ne peut poser de pion : la partie est finie.
reversi-ending-by-passes =
    { $count ->
        [one] Encore { $count } passe, et la partie s’arrête.
       *[other] Encore { $count } passes, et la partie s’arrête.
    }

## Reversi: refused moves

pass-not-allowed = Tu ne peux passer que si tu n’as aucune case jouable.
cell-taken = Cette case est occupée.
not-a-cell = « { $text } » n’est pas une case de ce plateau ; écris une case comme « { $example } », ou « pass ».
cell-never-playable = Cette case n’est jamais jouable.
nothing-to-flip = Rien à retourner depuis cette case.

## Reversi: refused set-ups. Values in quotation marks are not translated.

unknown-shape = La forme doit être "hex" ou "square".
unknown-size = La taille doit être 6, 8 ou 10.
unknown-passing = La règle de passe doit être "free" ou "forced".
not-a-reversi-row = Une rangée du plateau ne contient que X, O et _.
the-radius = Le rayon
wrong-row-count =
    { $count ->
        [one] Le plateau a { NUMBER($count, useGrouping: 0) } rangée, et il en faut { $needed }.
       *[other] Le plateau a { NUMBER($count, useGrouping: 0) } rangées, et il en faut { $needed }.
    }
wrong-row-length =
    { $count ->
        [one] La rangée { $row } du plateau a { NUMBER($count, useGrouping: 0) } case, et il en faut { $needed }.
       *[other] La rangée { $row } du plateau a { NUMBER($count, useGrouping: 0) } cases, et il en faut { $needed }.
    }
hex-takes-radius = Un plateau hexagonal a un rayon, pas une taille.
square-takes-size = Un plateau carré a une taille, pas un rayon.
turn-needs-board = Le trait ne peut être indiqué qu’avec un plateau.

## Reversi: pasted games. GGF is a file format of Othello programs.

ggf-unknown-board = Le plateau GGF (BO) ne fait ni 6×6, ni 8×8, ni 10×10.
ggf-damaged = l’enregistrement GGF est tronqué ou endommagé ici.
ggf-other-game = Cet enregistrement GGF concerne « { $text } », pas Othello.
ggf-anti-othello = C’est une partie d’anti-Othello, où l’on gagne avec le moins de pions.
not-cube-coordinates = « { $text } » n’est pas une case : la somme de q, r et s doit faire 0.

## Reversi: in the terminal

reversi-move-help-hex = Tape une case sous la forme q,r (comme 1,-2), ou pass.
reversi-move-help-square = Tape une case (comme f5), ou pass.
reversi-option-radius = un plateau hexagonal de rayon 1 à 9 (5 par défaut)
reversi-option-size = un plateau carré de taille 6, 8 ou 10
reversi-flipped =
    { $count ->
        [one] { $name } a retourné { $count } pion.
       *[other] { $name } a retourné { $count } pions.
    }
