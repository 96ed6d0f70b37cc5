### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## The leaderboards

leaders-heading = Classements
leaders-choose-game = Jeu
leaders-choose-board = Classement
leaders-ranked-by-time = Victoire la plus rapide, selon ton temps de réflexion
leaders-ranked-by-margin = Plus grand écart, puis meilleur temps
leaders-ranked-by-moves = Le moins de coups des deux camps, puis meilleur temps
leaders-empty-heading = La première place est libre
leaders-empty-text = Bats le niveau { $level } en partie classée, et ton nom s’inscrit ici. Chaque autre niveau a son classement dès que quelqu’un le bat.
leaders-board-empty = Aucune victoire n’a encore été mesurée ainsi.

## The table of everybody

household-tab = Général
household-heading = La maisonnée
household-about-overall = Parties classées de tous les jeux, entre vous et contre l’ordinateur
household-about-game = Parties classées, entre vous et contre l’ordinateur
household-empty-text = Terminez une partie classée, entre vous ou contre l’ordinateur, et ce tableau commencera à se remplir.
household-empty-action = Choisir un jeu
household-export = Exporter en CSV
household-exported = Enregistré sous { $file }
household-column-rating = Cote
household-column-recent = Forme
household-this-month = Ce mois-ci
household-all-time = Au total
household-placing = Placement
household-letter-wins = V
household-letter-draws = N
household-letter-losses = D
household-records-of = { $name } : ses résultats
household-grid-heading = Qui mène contre qui
household-grid-about = Victoires et défaites du joueur de chaque ligne contre celui de chaque colonne
household-grid-score = { $wins }–{ $losses }
household-grid-cell = Victoires : { $wins }, nuls : { $draws }, défaites : { $losses }

## A leaderboard's table

leaders-standings = Classement
leaders-column-rank = Rang
leaders-column-player = Joueur
leaders-column-time = Temps
leaders-column-margin = Écart
leaders-column-moves = Coups
leaders-column-game = Partie
leaders-column-date = Date
leaders-you = (toi)
leaders-replay = Revoir
leaders-replay-of = Revoir la partie jouée par { $name }

## The daily board

leaders-daily-today = Plateau du jour
leaders-daily-ranked-by = Premiers essais par écart, défaites comprises, puis par temps
leaders-daily-earlier = Jour précédent
leaders-daily-later = Jour suivant
leaders-daily-hidden =
    { $count ->
        [one] { $count } résultat, caché tant que tu n’as pas joué
       *[other] { $count } résultats, cachés tant que tu n’as pas joué
    }
leaders-daily-empty = Pas encore de résultat

## Records imported from an older program

leaders-earlier-heading = Anciens records
leaders-earlier-text = Meilleurs temps de l’ancien { $program }. Ils ne sont pas classés.
