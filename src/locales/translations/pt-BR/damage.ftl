### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Damage to single rows of the database. $things is a list of the entries further down.

rows-mended = O Parlour encontrou danos em { $things } e os reparou com o backup de { DATETIME($at, dateStyle: "medium", timeStyle: "short") }. Faltam as alterações posteriores nessa parte.
rows-set-aside = O Parlour encontrou danos nestes dados: { $things }. Nenhum backup serviu para o reparo, então eles foram postos de lado, com os resultados que geraram. Estão guardados em { $folder }.
database-behind = O banco de dados do Parlour tinha perdido algumas alterações. Elas foram recuperadas do backup de { DATETIME($at, dateStyle: "medium", timeStyle: "short") }.

## What is stored, as it stands in the middle of a sentence

stored-somebody = alguém
stored-several = { $what } ({ $count } ao todo)
stored-row =
    { $table ->
        [users] o nome ou a imagem de { $name }
        [accounts] os ajustes de { $name }
        [passwords] a senha de { $name }
        [games] uma partida de { $name }
        [evenings] uma noite de jogos de { $name }
        [studies] um estudo de { $name }
        [cards] um problema de { $name }
        [times] o recorde anterior de { $name }
       *[other] suas notas sobre este computador
    }
