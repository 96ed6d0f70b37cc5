### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## The profile

profile-log-out = Abmelden

## The rating. A rating comes as text, since it is written without a thousands separator.

profile-rating = Wertung
profile-rating-new = Hier fangen alle an
profile-rating-provisional = Vorläufig, ändert sich noch schnell
profile-rating-peak = Dein Höchstwert ist { $rating }
profile-rating-peak-of-other = Bisheriger Höchstwert: { $rating }
profile-chart-empty = Spiel eine gewertete Partie zu Ende, dann siehst du hier deine Wertung.
profile-chart-none = { $name } hat hier noch keine gewertete Partie beendet.
profile-chart-description =
    { $count ->
        [one] Die Wertung ging in { $count } gewerteten Partie von { $from } auf { $to }.
       *[other] Die Wertung ging in { $count } gewerteten Partien von { $from } auf { $to }.
    }
profile-chart-games =
    { $count ->
        [one] { $count } gewertete Partie
       *[other] { $count } gewertete Partien
    }

## Four figures. Each has a name over it and a detail after it: "Games played", "12", "(9 ranked)".

profile-games-played = Partien
profile-games-ranked = ({ $count } gewertet)
profile-streak = Siege in Folge
profile-streak-best = (Rekord { $count })
profile-puzzles-solved = Aufgaben gelöst
profile-mistakes-mended = Fehler verbessert
profile-out-of = von { $total }

## Tables of wins, draws and losses

profile-results = Ergebnisse
profile-counting = Gezählte Partien
profile-counting-ranked = Gewertet
profile-counting-all = Alle
profile-column-wins = Siege
profile-column-draws = Unent.
profile-column-losses = Nied.
profile-show-all = Alle { $count } zeigen
profile-show-fewer = Weniger zeigen
profile-rivals = Direkter Vergleich
profile-guests = Gäste
profile-rivals-empty = Spiel gegen jemanden mit einem Konto auf diesem Computer, dann steht hier eure Bilanz.
profile-play-friend = Zu zweit spielen

## The user's rows on the leaderboards

profile-bests = Beste Ergebnisse
profile-bests-empty = Hier steht bald dein bester gewerteter Sieg gegen jede Stufe.
profile-bests-none = Noch kein gewerteter Sieg steht in einer Rangliste.
profile-rank = Platz { $rank }
profile-rating-placing = Steht nach { $total } gewerteten Partien: bisher { $number }
