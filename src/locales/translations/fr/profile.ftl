### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## The profile

profile-log-out = Se déconnecter

## The rating. A rating comes as text, since it is written without a thousands separator.

profile-rating = Cote
profile-rating-new = Tout le monde part de là
profile-rating-provisional = Provisoire : elle bouge vite
profile-rating-peak = Ton record est de { $rating }
profile-rating-peak-of-other = Record à ce jour : { $rating }
profile-chart-empty = Termine une partie classée, et ta cote se dessinera ici.
profile-chart-none = { $name } n’a pas encore terminé de partie classée à ce jeu.
profile-chart-description =
    { $count ->
        [one] La cote est passée de { $from } à { $to } en { $count } partie classée.
       *[other] La cote est passée de { $from } à { $to } en { $count } parties classées.
    }
profile-chart-games =
    { $count ->
        [one] { $count } partie classée
       *[other] { $count } parties classées
    }

## Four figures. Each has a name over it and a detail after it: "Games played", "12", "(9 ranked)".

profile-games-played = Parties jouées
profile-games-ranked =
    { $count ->
        [one] ({ $count } classée)
       *[other] ({ $count } classées)
    }
profile-streak = Victoires de suite
profile-streak-best = (record { $count })
profile-puzzles-solved = Problèmes résolus
profile-mistakes-mended = Erreurs corrigées
profile-out-of = sur { $total }

## Tables of wins, draws and losses

profile-results = Résultats
profile-counting = Parties à compter
profile-counting-ranked = Classées
profile-counting-all = Toutes
profile-column-wins = Gagnées
profile-column-draws = Nulles
profile-column-losses = Perdues
profile-show-all = Voir les { $count }
profile-show-fewer = Voir moins
profile-rivals = Face-à-face
profile-guests = Invités
profile-rivals-empty = Affronte une autre personne inscrite sur cet ordinateur, et vos résultats s’afficheront ici.
profile-play-friend = Jouer à deux

## The user's rows on the leaderboards

profile-bests = Meilleurs résultats
profile-bests-empty = Ta meilleure victoire classée contre chaque niveau s’affichera ici.
profile-bests-none = Aucune victoire ne figure encore au classement.
profile-rank = Rang { $rank }
profile-rating-placing = Se fixe après { $total } parties classées : { $number } pour l’instant
