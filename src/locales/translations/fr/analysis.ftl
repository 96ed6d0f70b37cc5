### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## The analysis board

analysis-heading = Plateau d’analyse
analysis-invitation = Essaie des coups pour les deux camps.
analysis-game-with-scores = { $game } · { $first } à { $second }
analysis-to-move = { $name } a le trait
analysis-new-board = Nouveau plateau
analysis-set-up = Créer
analysis-edit = À la main
analysis-edit-tip = Saisir un plateau à la main

## The value of each move

analysis-values = Valeurs
analysis-stop = Arrêter
analysis-think = Calculer
analysis-best = Meilleur coup : { $move }. { $reason }.
analysis-best-proven = Prouvé.
analysis-best-estimated = Estimé.
analysis-moves = Coups possibles, du meilleur au pire
analysis-depth = Profondeur { $depth }
analysis-line = Meilleure suite :
analysis-proven-tip = L’issue est prouvée
analysis-exact-tip = Le score est exact
analysis-estimated-tip = Chances de gain estimées
analysis-value-proven = prouvé
analysis-value-estimated = estimé
