### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## What the analysis board, the review and the puzzles share

study-player = Joueur { $number }
study-margin-proven = { SIGNED($margin) }
study-margin-estimated = { SIGNED($margin, decimals: 1) }
study-result-and-margin = { $result }, environ { $margin }
study-margin-and-chances = Environ { $margin }, avec { $chances } de chances
study-about-chances = Environ { $chances } de chances de gagner
study-opening = Ouverture : { $opening }.

## How a game ended

study-result-draw = Match nul
study-result-played-out = { $winner } a gagné
study-result-resigned = { $loser } a abandonné
study-result-abandoned = { $loser } a quitté la partie
study-result-out-of-time = { $loser } a perdu au temps

## The buttons that step through a game

study-stepper = Parcourir la partie
study-step-start = Début
study-step-previous = Coup précédent
study-step-next = Coup suivant
study-step-end = Fin

## Variations and comments

study-enter-variation = Aller à la variante { $move }
study-enter-main-line = Retour à la ligne principale, { $move }
study-add-comment = Commenter…
study-comment = Commentaire
study-comment-save = Enregistrer
study-promote = En faire la ligne principale
study-delete = Supprimer à partir de ce coup…
study-delete-question = Supprimer ce coup ?
study-delete-cost = Les coups, variantes et commentaires qui suivent disparaîtront aussi.
study-delete-confirm = Supprimer
study-turn-round = Tourner le plateau

## Saving: a study is a game that the user has worked on, and is saved from its first change

study-mark-saved = Enregistrée dans tes études
study-mark-not-saved = Pas encore enregistrée. Nouvel essai…
study-not-saved = Ton étude n’est pas encore enregistrée. Parlour réessaie tant qu’il reste ouvert avec ta session. { $why }

## The list of studies

studies-heading = Études
studies-none-heading = Pas encore d’étude
studies-none-text = Essaie un coup ou écris un commentaire, dans une partie ou sur le plateau d’analyse. Tout s’enregistre aussitôt et apparaît ici.
studies-delete = Supprimer
studies-delete-question = Supprimer cette étude ?
studies-delete-cost = Ses variantes et ses commentaires disparaîtront aussi. Une partie que tu as jouée ici reste intacte.
not-your-study = Ce n’est pas une de tes études.

## Starting a game from the position that shows

study-take-on-board = Tenter ce plateau
study-play-on = Continuer d’ici
study-your-side = Ton camp
study-side-to-move = { $name }, au trait
study-opponent = Adversaire
study-opponent-guest = Un invité
study-will-be-ranked = Cette partie sera classée.
study-start-game = Commencer
