### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Damage to single rows of the database. $things is a list of the entries further down.

rows-mended = O Parlour encontrou danos nestes dados: { $things }. A parte danificada foi recuperada do backup de { DATETIME($at, dateStyle: "medium", timeStyle: "short") }, então faltam as mudanças feitas nela depois disso.
rows-reset = O Parlour encontrou danos nestes dados: { $things }. Nenhum backup serviu para o reparo, então a parte danificada foi limpa. O que havia nela está guardado em { $folder }.
rows-set-aside = O Parlour encontrou danos nestes dados: { $things }. Nenhum backup serviu para o reparo, então eles foram postos de lado, com os resultados que geraram. Estão guardados em { $folder }.
password-lost = { $name } está sem senha agora, então qualquer pessoa aqui pode jogar com esse nome. Dá para criar uma nova em Ajustes.
database-behind = O banco de dados do Parlour contém menos que o backup de { DATETIME($at, dateStyle: "medium", timeStyle: "short") }, então podem faltar partidas recentes. Esse backup está guardado como “{ $backup }”, e quem entrar pode restaurá-lo.

## What is stored, as it stands in the middle of a sentence

stored-account = conta de { $name }
stored-password = senha de { $name }
stored-recovery-code = código de recuperação de { $name }
stored-settings = ajustes de { $name }
stored-game = uma partida de { $game } concluída por { $name }
stored-unfinished-game = uma partida de { $game } não concluída por { $name }
stored-some-game = uma das partidas de { $name }
stored-review = revisão de { $game }
stored-record =
    { $table ->
        [kept_games] um dos estudos de { $name }
        [daily_tries] uma tentativa de { $name } em um tabuleiro do dia
        [results] um dos resultados de { $name }
        [ratings] um passo do rating de { $name }
        [leaderboard_rows] uma posição de { $name } em um ranking
        [puzzle_cards] um dos problemas de { $name }
        [achievements] uma das conquistas de { $name }
       *[other] um dos registros de { $name }
    }
stored-somebody = alguém
stored-several = { $what } ({ $count } ao todo)
stored-others =
    { $count ->
        [one] mais { $count } item
       *[other] mais { $count } itens
    }
