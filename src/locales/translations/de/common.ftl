### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Words that many screens share

game-filler = Filler
game-reversi = Reversi
game-connect4 = Vier gewinnt
daily-game = { $game }-Tagesbrett
level-beginner = Anfänger
level-easy = Leicht
level-medium = Mittel
level-hard = Schwer
level-master = Meister
guest = Gast
numbered-player = { $name } { $number }
move-count =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }
cancel = Abbrechen
close = Schließen
back = Zurück
