### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Words that many screens share

game-filler = Filler
game-reversi = Reversi
game-connect4 = Puissance 4
daily-game = { $game } du jour
level-beginner = Débutant
level-easy = Facile
level-medium = Moyen
level-hard = Difficile
level-master = Maître
guest = Invité
numbered-player = { $name } { $number }
move-count =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
cancel = Annuler
close = Fermer
back = Retour
