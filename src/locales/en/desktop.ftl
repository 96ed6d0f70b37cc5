## Parlour's entry in the menu of a Linux desktop

desktop-generic-name = Board games
desktop-comment = Advanced Filler, Reversi and Connect 4, with strong opponents and a coach
# What people may search the menu for. Each word ends in a semicolon.
desktop-keywords = filler;reversi;othello;connect;four;board;strategy;

## Its page in a software centre

desktop-summary = Board games with strong opponents and a coach
desktop-description = Play Advanced Filler, Reversi on a hex or square board, and Connect 4, against a friend or the computer. A coach gives hints with reasons, reviews each move, and brings your own mistakes back as puzzles.
desktop-privacy = Parlour never uses the network. Your players, games and ratings stay on your computer.

## The kinds of file that it opens, in a file manager

desktop-type-data = Parlour data
desktop-type-games = Othello games ({ $format })
