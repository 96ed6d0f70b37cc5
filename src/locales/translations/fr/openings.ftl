### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## The traditional names of Othello openings. Each comment gives the moves.

opening-diagonal = Diagonale
opening-perpendicular = Perpendiculaire
opening-parallel = Parallèle
opening-tiger = Tigre
opening-stephenson = Stephenson
opening-cat = Chat
opening-italian = Italienne
opening-horse = Cheval
opening-shaman = Shaman
opening-inoue = Inoue
opening-rose = Rose
opening-cow = Vache
opening-chimney = Cheminée
opening-buffalo = Buffle
opening-heath = Heath
opening-snake = Serpent
opening-raccoon-dog = Tanuki
