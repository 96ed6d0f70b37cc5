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
puzzles-no-mistakes-heading = Pas encore d’erreur
puzzles-caught-up-heading = Tout est à jour
puzzles-your-move = À toi de jouer
puzzles-scores = Score : { $own } pour toi, { $other } en face
puzzles-next = Problème suivant
puzzles-board = Plateau
puzzles-origin = Le voir dans ta partie contre { $opponent }
puzzles-no-mistakes-text = Termine une partie, et les erreurs dont tu peux apprendre reviendront ici en problèmes.
puzzles-caught-up-text = Le prochain revient { $when }.
