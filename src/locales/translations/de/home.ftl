### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## The home screen

home-greeting = Hallo, { $name }
home-resume = { $game } fortsetzen
home-resume-against = Gegen { $opponent } · { $moves }
home-resume-between = { $first } gegen { $second } · { $moves }

## The daily board's card

home-daily-standing = Deine Differenz heute: { SIGNED($margin) }, Platz { $rank } von { $total }.
home-daily-streak =
    { $days ->
        [0] Keine Serie
        [one] { $days } Tag in Folge
       *[other] { $days } Tage in Folge
    }
home-daily-streak-with-best = { $streak } · Rekord { $best }
home-daily-yesterday = Dein Versuch von gestern ist noch offen. Spiel ihn zuerst zu Ende, dann zählt er noch für deine Serie.
home-daily-finish-yesterday = Versuch von gestern
home-daily-results = Ergebnisse
home-set-up = Freunde & mehr
home-set-up-tip = Zu zweit spielen, Brett oder Uhr wählen oder zuschauen
home-daily-played = Das heutige Brett hast du gespielt. Morgen gibt es ein neues.
