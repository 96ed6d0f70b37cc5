### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## The decks

puzzles-heading = Problèmes
puzzles-introduction = Trouve le seul coup gagnant, ou corrige une erreur d’une partie dont tu as fait le bilan.
puzzles-all = Tous les problèmes
puzzles-grade-easy = Facile
puzzles-grade-medium = Moyen
puzzles-grade-hard = Difficile
puzzles-deck-easy = Problèmes faciles
puzzles-deck-medium = Problèmes moyens
puzzles-deck-hard = Problèmes difficiles
puzzles-deck-mistakes = Erreurs
puzzles-progress = { $solved } sur { $total }
puzzles-solved-count =
    { $solved ->
        [one] { $solved } résolu sur { $total }
       *[other] { $solved } résolus sur { $total }
    }
puzzles-due-count = { $count } à revoir

## When no mistake is due

puzzles-no-mistakes-heading = Pas encore d’erreur
puzzles-no-mistakes-text = Fais le bilan d’une partie terminée, et tes pires coups reviendront sous forme de problèmes.
puzzles-caught-up-heading = Tout est à jour
puzzles-caught-up-text = La prochaine revient { $when }. Fais le bilan d’une autre partie pour en avoir plus.
puzzles-review-game = Faire un bilan

## The question

puzzles-side-to-play = { $side } a le trait
puzzles-your-move = À toi de jouer
puzzles-scores = Score : { $own } pour toi, { $other } en face.
puzzles-origin = Contre { $opponent }, tu as joué { $move } ici.
puzzles-goal-win = Trouve un coup gagnant.
puzzles-goal-draw = Trouve un coup qui sauve le match nul.
puzzles-goal-improve = Trouve un meilleur coup.
puzzles-show-answer = Voir la solution

## A wrong answer

puzzles-miss-mark = Non

## The solution

puzzles-result-solved = Résolu !
puzzles-result-solved-late = C’est ça
puzzles-result-shown = La solution
puzzles-value-proven = { $value }, c’est prouvé
puzzles-value-estimated = { $value }, par estimation
puzzles-comes-back = Ce problème revient { $when }.
puzzles-next = Problème suivant
puzzles-next-tip = Problème suivant (N)
puzzles-every-move = Tous les coups
puzzles-step-forward = Avance pour voir la meilleure suite.
puzzles-see-review = Voir dans le bilan
puzzles-miss = Il y a mieux que { $move } ({ $value }). Essaie un autre coup.
