### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Words that many screens share

game-filler = Filler
game-reversi = Reversi
game-connect4 = Lig 4
daily-game = { $game } do dia
level-beginner = Iniciante
level-easy = Fácil
level-medium = Médio
level-hard = Difícil
level-master = Mestre
guest = Visitante
numbered-player = { $name } { $number }
move-count =
    { $count ->
        [0] { $count } jogadas
        [one] { $count } jogada
       *[other] { $count } jogadas
    }
cancel = Cancelar
close = Fechar
back = Voltar
