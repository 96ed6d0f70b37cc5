### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Words that many screens share

game-filler = Filler
game-reversi = Reversi
game-connect4 = Cuatro en raya
daily-game = { $game } del día
level-beginner = Inicial
level-easy = Fácil
level-medium = Medio
level-hard = Difícil
level-master = Maestro
guest = Invitado
numbered-player = { $name } { $number }
move-count =
    { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }
cancel = Cancelar
close = Cerrar
back = Volver
