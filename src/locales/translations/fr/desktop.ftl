### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Parlour's entry in the menu of a Linux desktop

desktop-generic-name = Jeux de plateau
desktop-comment = Filler avancé, Reversi et Puissance 4, avec de solides adversaires et un coach
desktop-keywords = filler;reversi;othello;puissance;quatre;plateau;société;stratégie;
desktop-summary = Jeux de plateau avec de solides adversaires et un coach
desktop-description = Filler avancé, Reversi sur plateau hexagonal ou carré, et Puissance 4, à deux ou contre l’ordinateur. Un coach donne des indices et les explique, revoit chaque coup, et transforme les erreurs en problèmes à résoudre.
desktop-privacy = Parlour n’utilise jamais le réseau. Les joueurs, les parties et les cotes restent sur cet ordinateur.
desktop-type-data = Données de Parlour
desktop-type-games = Parties d’Othello ({ $format })
