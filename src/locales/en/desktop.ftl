## Parlour's entry in the menu of a Linux desktop

desktop-generic-name = Board games
desktop-comment = Advanced Filler, Reversi and Connect 4, with strong opponents and a coach
# What people may search the menu for. Each word ends in a semicolon.
desktop-keywords = filler;reversi;othello;connect;four;board;strategy;
