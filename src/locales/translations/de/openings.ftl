### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## The traditional names of Othello openings. Each comment gives the moves.

opening-diagonal = Diagonal
opening-perpendicular = Senkrecht
opening-parallel = Parallel
opening-tiger = Tiger
opening-stephenson = Stephenson
opening-cat = Katze
opening-italian = Italienisch
opening-horse = Pferd
opening-shaman = Schamane
opening-inoue = Inoue
opening-rose = Rose
opening-cow = Kuh
opening-chimney = Schornstein
opening-buffalo = Büffel
opening-heath = Heath
opening-snake = Schlange
opening-raccoon-dog = Marderhund
