### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Damage to single rows of the database. $things is a list of the entries further down.

rows-mended = Parlour a trouvé des dégâts dans { $things } et les a réparés avec la sauvegarde du { DATETIME($at, dateStyle: "medium", timeStyle: "short") }. Les changements ultérieurs de cette partie manquent.
rows-set-aside = Parlour a trouvé des données endommagées dans { $things }. Aucune sauvegarde n’a pu les réparer : le tout a été mis de côté, avec les résultats qui en découlaient, et conservé dans { $folder }.
database-behind = La base de données de Parlour avait perdu des changements. Ils ont été repris de la sauvegarde du { DATETIME($at, dateStyle: "medium", timeStyle: "short") }.

## What is stored, as it stands in the middle of a sentence

stored-somebody = quelqu’un
stored-several = { $what } ({ $count } en tout)
stored-row =
    { $table ->
        [users] le nom ou l’image de { $name }
        [accounts] les réglages de { $name }
        [passwords] le mot de passe de { $name }
        [games] une partie de { $name }
        [evenings] une soirée de { $name }
        [studies] une étude de { $name }
        [cards] un problème de { $name }
        [times] l’ancien record de { $name }
       *[other] ses notes sur cet ordinateur
    }
