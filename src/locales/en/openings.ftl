## The traditional names of Othello openings. Each comment gives the moves.

# f5f6
opening-diagonal = Diagonal
# f5d6
opening-perpendicular = Perpendicular
# f5f4
opening-parallel = Parallel
# f5d6c3d3c4
opening-tiger = Tiger
# f5d6c3d3c4f4f6
opening-stephenson = Stephenson
# f5d6c4d3c5
opening-cat = Cat
# f5d6c4d3e6
opening-italian = Italian
# f5d6c5f4d3
opening-horse = Horse
# f5d6c5f4e3c6f3
opening-shaman = Shaman
# f5d6c5f4e3c6e6
opening-inoue = Inoue
# f5d6c5f4e3c6d3f6e6d7
opening-rose = Rose
# f5f6e6f4e3
opening-cow = Cow
# f5f6e6f4e3d6
opening-chimney = Chimney
# f5f6e6f4c3
opening-buffalo = Buffalo
# f5f6e6f4g5
opening-heath = Heath
# f5f6e6f4g6
opening-snake = Snake
# f5f6e6f4g4
opening-raccoon-dog = Raccoon Dog
