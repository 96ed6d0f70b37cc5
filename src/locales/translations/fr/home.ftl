### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## The home screen

home-greeting = Bonjour, { $name }
home-resume = Reprendre { $game }
home-resume-against = Contre { $opponent } · { $moves }
home-resume-between = { $first } contre { $second } · { $moves }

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
home-set-up = Amis et options
home-set-up-tip = Joue à deux, choisis un plateau ou une pendule, ou regarde
home-daily-played = Tu as joué le plateau du jour. Il y en aura un autre demain.
