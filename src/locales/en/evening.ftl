## Why something cannot be done in a games evening

evening-no-help = An evening’s games are played without help.
evening-no-rematch = The evening decides who plays next.
