### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## The list of finished games

games-heading = Parties
games-paste = Coller une partie
games-open-file = Ouvrir un fichier
games-list = Parties terminées
games-pages = Pages
games-newer = Plus récentes
games-older = Plus anciennes
games-page-range = { $from }–{ $to } sur { $total }

## Its filters

games-filters = Filtrer les parties
games-filter-game = Jeu
games-filter-any-game = Tous
games-filter-result = Résultat
games-filter-any-result = Tout résultat
games-filter-opponent = Adversaire
games-filter-any-opponent = Tout adversaire
games-filter-person = Une personne

## How a game went for the user, on a small badge and in a filter

games-outcome-won = Gagnée
games-outcome-lost = Perdue
games-outcome-drawn = Nulle
games-outcome-watched = Regardée

## One game in the list

games-row-against = { $game } contre { $opponent }
games-row-between = { $game }, { $first } contre { $second }
games-row-ranked = Classée
games-row-unranked = Non classée
games-row-accuracy = précision

## An empty list

games-no-match-heading = Aucune partie trouvée
games-no-match-text = Aucune de tes parties terminées ne répond à tous ces critères.
games-show-all = Voir toutes les parties
games-none-heading = Pas encore de partie
games-none-text = Chaque partie terminée est conservée ici, pour la revoir et en faire le bilan. Tu peux aussi en coller une, ou déposer un fichier sur la fenêtre.
games-play = Faire une partie

## Its two shelves

games-shelf = Parties à afficher
games-shelf-played = Jouées
games-shelf-studies = Études
