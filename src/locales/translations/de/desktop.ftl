### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Parlour's entry in the menu of a Linux desktop

desktop-generic-name = Brettspiele
desktop-comment = Advanced Filler, Reversi und Vier gewinnt, mit starken Gegnern und einem Trainer
desktop-keywords = filler;reversi;othello;vier;gewinnt;brettspiel;strategie;
desktop-summary = Brettspiele mit starken Gegnern und einem Trainer
desktop-description = Spiele Advanced Filler, Reversi auf Waben oder Quadraten und Vier gewinnt, zu zweit oder gegen den Computer. Ein Trainer gibt Tipps mit Begründung, wertet jeden Zug aus und bringt deine eigenen Fehler als Aufgaben zurück.
desktop-privacy = Parlour geht nie ins Netz. Konten, Partien und Wertungen bleiben auf deinem Computer.
desktop-type-data = Parlour-Daten
desktop-type-games = Othello-Partien ({ $format })
