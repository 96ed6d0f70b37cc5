### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## The home screen

home-greeting = Bonjour, { $name }
home-analysis = Analyse
home-resume = Reprendre { $game }
home-resume-against = Contre { $opponent } · { $moves }
home-resume-between = { $first } contre { $second } · { $moves }

## A game's card

home-play-computer = Défier l’ordinateur
home-play-computer-tip = Défier l’ordinateur : choisis un niveau et un plateau
home-play-friend = À deux
home-watch = Voir

## The daily board's card

home-daily-standing = Ton écart du jour est de { SIGNED($margin) } : rang { $rank } sur { $total }.
home-daily-streak =
    { $days ->
        [0] Aucune série
        [one] Série de { $days } jour
       *[other] { $days } jours de suite
    }
home-daily-streak-with-best = { $streak } · record { $best }
home-daily-yesterday = Ton essai d’hier n’est pas fini. Termine-le d’abord, et il comptera encore dans ta série.
home-daily-finish-yesterday = Finir celui d’hier
home-daily-results = Résultats
