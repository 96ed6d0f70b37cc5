### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## The window's title

title-turn = { $game } - { $name } a le trait
title-paused = { $game } - En pause
title-winner = Partie terminée ! { $name } gagne
title-draw = Partie terminée ! Match nul
title-side =
    { $side ->
        [reversi-0] NOIR
        [reversi-1] BLANC
       *[other] { $name }
    }

## The bar that leads to each screen. Its labels have room for about ten letters

rail-play = Jouer
rail-puzzles = Problèmes
rail-games = Parties
rail-leaders = Palmarès
rail-learn = Apprendre
rail-settings = Réglages
rail-profile = Profil

## Parts that many screens have

notice-dismiss = Fermer
more-actions = Plus
game-tabs-label = Jeu
move-list-label = Coups
move-list-round = Tour
move-list-skipped = Sauté
move-list-empty = Les coups s’afficheront ici.
sample-seat-own = Toi
sample-seat-other = Adversaire
showcase-picture = Une partie de { $game }

## Avatars

avatar-label = Avatar
avatar-cat = Chat
avatar-dog = Chien
avatar-rabbit = Lapin
avatar-bird = Oiseau
avatar-fish = Poisson
avatar-turtle = Tortue
avatar-squirrel = Écureuil
avatar-snail = Escargot
avatar-rocket = Fusée
avatar-crown = Couronne
avatar-flower = Fleur
avatar-ghost = Fantôme
tint-label = Couleur
tint-teal = Bleu canard
tint-yellow = Jaune
tint-pink = Rose
tint-orange = Orange
tint-sky = Bleu ciel
tint-peach = Pêche
tint-lime = Citron vert
tint-mint = Menthe
tint-navy = Bleu marine
tint-red = Rouge
tint-green = Vert
tint-violet = Violet

## The daily board, wherever it is offered

daily-rule = Le même plateau pour tous, contre { $level }. Ton premier essai compte.
daily-try-running = Ton essai t’attend.
daily-try-unranked = Ton essai n’était pas classé : il ne figure pas au classement.
daily-try-given-up = Tu as abandonné ton essai : il ne figure pas au classement.
daily-action-play = Jouer le plateau du jour
daily-action-resume = Reprendre ton essai
daily-action-practise = S’entraîner

## Questions about a running game

take-back-question = D’accord tous les deux pour reprendre le coup ?
take-back-cost = Vous pouvez continuer, mais la partie ne changera la cote de personne.
take-back-accept = On est d’accord
resign-early-cost = Elle vient à peine de commencer : aucune cote ne changera.
resign-question = Abandonner cette partie ?
resign-cost = Elle comptera comme une défaite pour { $name }.
resign-daily-cost = Elle comptera comme une défaite pour { $name }. Seule une partie jouée jusqu’au bout, même perdue, entre au classement du jour et prolonge ta série.
resign-confirm = Abandonner

## Starting a game

admit-heading = { $name }, prends place
admit-confirm = S’installer
give-up-question = Abandonner ta partie contre { $name } ?
give-up-as-loss =
    { $count ->
        [one] Ta partie de { $game } en est à { $count } coup. Elle est classée : l’abandonner compte comme une défaite.
       *[other] Ta partie de { $game } en est à { $count } coups. Elle est classée : l’abandonner compte comme une défaite.
    }
give-up-unkept =
    { $count ->
        [one] Ta partie de { $game } en est à { $count } coup. Elle ne sera pas conservée.
       *[other] Ta partie de { $game } en est à { $count } coups. Elle ne sera pas conservée.
    }
give-up-daily-try = Ton essai sur le plateau du jour ({ $day }) n’est pas fini. Si tu l’abandonnes, ce jour ne comptera pas dans ta série.
give-up-daily-try-as-loss = Ton essai sur le plateau du jour ({ $day }) n’est pas fini. Si tu l’abandonnes, ce sera une défaite, et ce jour ne comptera pas dans ta série.
give-up-confirm = Abandonner

## Copying and opening games. A deal is the starting board, without any moves

sharing-copy-game = Copier la partie
sharing-copy-deal = Copier la donne
sharing-copied-game = Code de la partie copié
sharing-copied-deal = Code de la donne copié
sharing-not-opened = Aucune partie n’a été ouverte. { $why }
sharing-one-file-only = Dépose un seul fichier à la fois.
