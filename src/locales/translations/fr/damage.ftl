### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Damage to single rows of the database. $things is a list of the entries further down.

rows-mended = Parlour a trouvé des données endommagées dans { $things }. Il les a reprises de la sauvegarde du { DATETIME($at, dateStyle: "medium", timeStyle: "short") } : leurs modifications plus récentes sont donc perdues.
rows-reset = Parlour a trouvé des données endommagées dans { $things }. Aucune sauvegarde n’a pu les réparer : elles ont été effacées. L’ancien contenu est conservé dans { $folder }.
rows-set-aside = Parlour a trouvé des données endommagées dans { $things }. Aucune sauvegarde n’a pu les réparer : le tout a été mis de côté, avec les résultats qui en découlaient, et conservé dans { $folder }.
password-lost = { $name } n’a plus de mot de passe : n’importe qui ici peut jouer sous son nom. Un nouveau peut être choisi dans les réglages.
database-behind = La base de données de Parlour est moins complète que sa sauvegarde du { DATETIME($at, dateStyle: "medium", timeStyle: "short") } : il manque peut-être des parties récentes. Cette sauvegarde est conservée sous le nom « { $backup } », et toute personne connectée peut la restaurer.

## What is stored, as it stands in the middle of a sentence

stored-account = le compte de { $name }
stored-password = le mot de passe de { $name }
stored-recovery-code = le code de secours de { $name }
stored-settings = les réglages de { $name }
stored-game = la partie de { $game } terminée par { $name }
stored-unfinished-game = la partie de { $game } commencée par { $name }
stored-some-game = l’une des parties de { $name }
stored-review = le bilan de { $game }
stored-record =
    { $table ->
        [kept_games] l’une des études de { $name }
        [daily_tries] un essai de { $name } sur un plateau du jour
        [results] l’un des résultats de { $name }
        [ratings] une étape de la cote de { $name }
        [leaderboard_rows] une place de { $name } dans un classement
        [puzzle_cards] l’un des problèmes de { $name }
        [achievements] l’un des succès de { $name }
       *[other] l’un des enregistrements de { $name }
    }
stored-somebody = quelqu’un
stored-several = { $what } ({ $count } en tout)
stored-others =
    { $count ->
        [one] { $count } autre élément
       *[other] { $count } autres éléments
    }
