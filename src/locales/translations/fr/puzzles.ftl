### The decks

puzzles-heading = Problèmes
puzzles-all = Tous les problèmes
puzzles-deck-mistakes = Erreurs
puzzles-solved-count =
    { $solved ->
        [one] { $solved } résolu sur { $total }
       *[other] { $solved } résolus sur { $total }
    }
puzzles-due-count = { $count } à revoir

## When no mistake is due

puzzles-no-mistakes-heading = Pas encore d’erreur
puzzles-caught-up-heading = Tout est à jour

## The question

puzzles-your-move = À toi de jouer
puzzles-scores = Score : { $own } pour toi, { $other } en face.

## The solution

puzzles-next = Problème suivant
