### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## The traditional names of Othello openings. Each comment gives the moves.

opening-diagonal = Diagonal
opening-perpendicular = Perpendicular
opening-parallel = Paralela
opening-tiger = Tigre
opening-stephenson = Stephenson
opening-cat = Gato
opening-italian = Italiana
opening-horse = Cavalo
opening-shaman = Xamã
opening-inoue = Inoue
opening-rose = Rose
opening-cow = Vaca
opening-chimney = Chaminé
opening-buffalo = Búfalo
opening-heath = Heath
opening-snake = Cobra
opening-raccoon-dog = Tanuki
