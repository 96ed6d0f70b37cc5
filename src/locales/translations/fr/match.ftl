### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Why something cannot be done in a game

wait-for-computer = Attends l’ordinateur.
game-paused = La partie est en pause.
stale-move = La position a changé depuis le choix de ce coup.
nothing-to-undo = Il n’y a rien à annuler.
nothing-to-redo = Il n’y a rien à rétablir.
computers-do-not-resign = Les ordinateurs n’abandonnent pas.
not-your-unfinished-game = Ce n’est pas une de tes parties en cours.
not-your-finished-game = Ce n’est pas une de tes parties terminées.
game-not-over = Cette partie n’est pas encore terminée.
must-take-a-seat = Tu dois prendre l’une des deux places.
both-seats-one-user = Un même compte ne peut pas prendre les deux places. Joue plutôt contre un invité.
no-match = Aucune partie n’est en cours.
ranked-no-help = Une partie classée se joue sans aide. Tu peux abandonner, puis continuer d’ici avec de l’aide.
daily-deal-withheld = C’est le plateau du jour. Joue d’abord ton propre essai, depuis l’accueil.
daily-day-changed = Cette journée est finie. Il y a un nouveau plateau du jour.
position-in-ranked-game = Ta partie classée de { $game } en est à cette position. Termine-la d’abord.
daily-games-hidden = Les parties de ce jour sont cachées tant que tu n’as pas joué.
not-on-daily-leaderboard = Cette personne ne figure pas au classement de ce jour.
no-daily-board = { $game } n’a pas de plateau du jour.

## What has just happened

no-choice = { $name } n’a pas d’autre choix que de passer.
even-start-drawn = Ces premiers coups ont été tirés au sort. Personne n’a l’avantage.

## Why a game is unranked

unranked-undo = Non classée : un coup a été annulé
unranked-hint = Non classée : un indice a été utilisé
unranked-analysis = Non classée : analysée en cours de jeu
unranked-copied = Non classée : copiée en cours de jeu
unranked-guest = Non classée : un invité y joue
unranked-watched = Non classée : deux ordinateurs s’affrontent
unranked-custom-board = Non classée : le plateau est sur mesure
unranked-chosen-position = Non classée : la position de départ a été choisie
unranked-daily-repeat = Non classée : seul compte le premier essai, le jour même
unranked-hurried-master = Non classée : Maître a moins de temps que d’habitude
unranked-practice = Entraînement : aides à volonté
unranked-unscreened-deal = Non classée : la donne n’est pas une des donnes équitables
unranked-early-resignation = Non classée : abandon avant trois coups de chaque camp
unranked-no-contest = Non classée : personne n’a rien capturé

## The names of leaderboards

board-level = Contre { $level }
board-users = Entre deux joueurs
board-variant-level = { $variant }, contre { $level }
board-variant-users = { $variant }, entre deux joueurs
board-by-time = { $board } : victoire la plus rapide
board-by-margin = { $board } : victoire la plus large
board-by-moves = { $board } : victoire la plus courte

## Names that cannot be had

no-such-deleted-user = Ce compte supprimé n’existe pas.
name-taken = Quelqu’un porte déjà ce nom.
name-kept-for-deleted = Ce nom est réservé à un compte supprimé, qui peut encore revenir.
