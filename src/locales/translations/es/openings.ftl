### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## The traditional names of Othello openings. Each comment gives the moves.

opening-diagonal = Diagonal
opening-perpendicular = Perpendicular
opening-parallel = Paralela
opening-tiger = Tigre
opening-stephenson = Stephenson
opening-cat = Gato
opening-italian = Italiana
opening-horse = Caballo
opening-shaman = Chamán
opening-inoue = Inoue
opening-rose = Rose
opening-cow = Vaca
opening-chimney = Chimenea
opening-buffalo = Búfalo
opening-heath = Heath
opening-snake = Serpiente
opening-raccoon-dog = Tanuki
