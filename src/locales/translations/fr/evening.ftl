### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Why something cannot be done in a games evening

evening-no-help = Les parties d’une soirée se jouent sans aide.
evening-no-rematch = C’est la soirée qui décide qui joue ensuite.
evening-none = Aucune soirée jeux n’est en cours.
evening-already-running = Une soirée jeux est déjà en cours. Termine-la ou arrête-la d’abord.
evening-player-count = Une soirée réunit de { $least } à { $most } joueurs.
evening-needs-a-person = Il faut au moins une personne parmi les joueurs.
evening-needs-rounds = Le système suisse demande un nombre de rondes.
evening-name-twice = { $name } joue déjà. Donne un nom différent à chaque invité.
evening-moved-on = La soirée a avancé depuis.
evening-too-late = Il est trop tard pour rejoindre cette soirée.
evening-computer-stays = Un ordinateur reste jusqu’à la fin de la soirée.
evening-game-under-way = Termine ou abandonne d’abord la partie en cours.

## Planning an evening

evening-heading = Soirée jeux
evening-resume = Reprendre la soirée
evening-who = Qui joue ?
evening-people = Personnes
evening-computers = Ordinateurs
evening-guest-name = Nom d’un invité
evening-add-guest = Inviter
evening-time = Combien de temps avez-vous ?
evening-minutes = { $minutes } minutes
evening-hours =
    { $hours ->
        [one] { $hours } heure
       *[other] { $hours } heures
    }
evening-game = Jeu
evening-mix = Tous
evening-even-starts = Les premiers coups sont tirés au sort, au Puissance 4 et au Reversi, sauf si un invité joue.
evening-best-of = Au meilleur de
evening-format = Formule
evening-format-league = Championnat
evening-format-swiss = Suisse
evening-format-knockout = Élimination
evening-rules-league = Tout le monde se rencontre une fois.
evening-rules-swiss = Tout le monde joue { $rounds } rondes, contre des joueurs au score proche.
evening-rules-knockout = Une défaite, et c’est fini.
evening-length =
    { $games ->
        [one] { $games } partie, environ { $minutes } minutes
       *[other] { $games } parties, environ { $minutes } minutes
    }
evening-length-in-hours = { $games } parties, environ { $hours } h
evening-too-long = { $length } : plus que le temps prévu
evening-start = Lancer la soirée

## Between games

evening-next-up = À suivre
evening-under-way = En cours
evening-stage-league = Partie { $number } · { $game }
evening-stage-swiss = Ronde { $round } sur { $rounds } · { $game }
evening-stage-match = Partie { $number }, au meilleur de { $bestOf } · { $game }
evening-stage-knockout = Élimination directe · { $game }
evening-stage-final = La finale · { $game }
evening-stage-play-off = Barrage · { $game }
evening-versus = vs
evening-seat-0 = Commence
evening-seat-1 = Joue ensuite
evening-decider = En cas de nouveau match nul, { $name } se qualifie.
evening-play = Lancer la partie
evening-play-key = ou appuie sur { $key }
evening-sit-out = Jouer plus tard
evening-sit-out-named = { $name } jouera cette partie plus tard
evening-computers-playing = Les ordinateurs finissent leurs parties…
evening-left = Reste à jouer : { $length }
evening-onward = Continuer
evening-onward-tip = Retour à la soirée ({ $key })

## The evening’s table

evening-table = Classement de la soirée
evening-points = Points
evening-has-left = a quitté
evening-is-out = hors course
evening-games = Parties jouées
evening-beat = { $first } a battu { $second }
evening-drew = { $first } a fait match nul avec { $second }
evening-walkover = { $first } a battu { $second } par forfait
evening-bye = Ronde de repos pour { $name }, comptée comme une victoire

## Coming and going

evening-join = Ajouter quelqu’un
evening-return = { $name } revient
evening-leave = { $name } va se coucher
evening-leave-question = { $name } s’en va ?
evening-leave-cost-league = Ses points restent acquis, et un retour est possible. Qui n’a plus d’autre adversaire gagne cette partie sans la jouer. S’il ne reste qu’un joueur, la soirée se termine.
evening-leave-cost-swiss = Ses résultats restent acquis et les rondes continuent. Il est possible de revenir jusqu’à la fin de la dernière.
evening-leave-cost-match = Le match s’arrête, et qui mène l’emporte. À égalité, la victoire va à qui reste.
evening-leave-cost-knockout = Le tournoi continue en son absence. S’il ne reste qu’un joueur, le titre lui revient.
evening-leave-confirm = Bonne nuit
evening-end = Arrêter la soirée
evening-end-question = Arrêter la soirée maintenant ?
evening-end-cost = Le classement reste tel quel, et { $name } remporte le titre.
evening-end-unplayed = Aucune partie n’est terminée : la soirée ne sera pas conservée.

## Champions

evening-champion = Victoire finale
evening-champion-of = { $date } · { $count } joueurs
evening-another = Nouvelle soirée
evening-past = Soirées passées
evening-won-by = Gagnée par { $name }
evening-trophies =
    { $count ->
        [one] { $count } soirée gagnée
       *[other] { $count } soirées gagnées
    }
