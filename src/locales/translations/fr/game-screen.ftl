### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## A game in progress

match-moves-first = { $name } commence.
match-hint-coming = Recherche du meilleur coup…
match-hint-move = Indice : { $move }.
match-hint = { $hint } { $reason }.
match-paused = En pause
match-paused-detail = Le chrono est arrêté, alors le plateau est caché.
match-resume-game = Reprendre la partie
match-thinking-time = Temps de réflexion
match-score = Score
match-open-cells =
    { $count ->
        [one] { $count } case libre
       *[other] { $count } cases libres
    }
match-seat-winner = Victoire
match-seat-thinking = Réfléchit…
match-seat-your-turn = À toi
match-seat-computer = Ordinateur

## Its buttons and its menu

match-undo = Annuler
match-redo = Rétablir
match-ask-hint = Indice
match-resume = Jouer
match-pause = Pause
match-undo-and-play-on = Annuler et continuer
match-resign = Abandonner
match-analyse = Analyser
match-new-game = Nouvelle partie
match-how-to-play = Comment jouer
match-shortcuts = Raccourcis clavier

## What it counts for

match-ranked-best = Classée · ton record : { $best }
match-new-best = Nouveau record : { $best } · rang { $rank }
match-ranked-best-of = Classée · record pour { $name } : { $best }
match-new-best-of = Nouveau record pour { $name } : { $best } · rang { $rank }
match-ranked-to-beat = Classée · à battre : { $best } ({ $name })
match-ranked = Classée
match-ranked-daily = Classée · ton seul essai

## Its result

result-winner = { $name } gagne
result-level = Égalité, { $score } partout
result-resigned = { $name } a abandonné
result-out-of-time = { $name } n’a plus de temps
result-scores = Par { $winner } à { $loser }
result-draw = Match nul
result-you-win = Tu as gagné !
result-deadlock = Aucun camp n’a percé
result-figures = Temps { $time } · Coups { $moves }
result-rating-of = Cote pour { $name }
result-daily-rank = Rang { $rank } au classement du jour
result-not-rated = Chaque jour, seules vos trois premières parties ensemble changent vos cotes.
result-rating = Cote
result-play-again-tip = Rejouer ({ $key })
result-play-again = Rejouer
result-review = Bilan
result-leaderboard = Classement
