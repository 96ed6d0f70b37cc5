### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Damage to single rows of the database. $things is a list of the entries further down.

rows-mended = Parlour encontró daños en { $things }. Recuperó la parte dañada de la copia de seguridad del { DATETIME($at, dateStyle: "medium", timeStyle: "short") }, así que faltan los cambios posteriores en esa parte.
rows-reset = Parlour encontró daños en { $things }. Ninguna copia de seguridad sirvió para repararlos, así que se borró la parte dañada. Lo que había se conserva en { $folder }.
rows-set-aside = Parlour encontró daños en { $things }. Ninguna copia de seguridad sirvió para repararlos, así que lo dañado se apartó junto con sus resultados. Se conserva en { $folder }.
password-lost = { $name } ya no tiene contraseña, así que cualquiera puede jugar aquí con su nombre. Puede poner una nueva en Ajustes.
database-behind = La base de datos de Parlour contiene menos que su copia de seguridad del { DATETIME($at, dateStyle: "medium", timeStyle: "short") }, así que pueden faltar partidas recientes. Esa copia se conserva como «{ $backup }» y quien inicie sesión puede restaurarla.

## What is stored, as it stands in the middle of a sentence

stored-account = la cuenta de { $name }
stored-password = la contraseña de { $name }
stored-recovery-code = el código de recuperación de { $name }
stored-settings = los ajustes de { $name }
stored-game = una partida de { $game } que { $name } terminó
stored-unfinished-game = la partida de { $game } que { $name } tiene a medias
stored-some-game = una de las partidas de { $name }
stored-review = la revisión de { $game }
stored-record =
    { $table ->
        [kept_games] uno de los estudios de { $name }
        [daily_tries] un intento de { $name } en un tablero del día
        [results] uno de los resultados de { $name }
        [ratings] un paso de la puntuación de { $name }
        [leaderboard_rows] un puesto de { $name } en una clasificación
        [puzzle_cards] uno de los problemas de { $name }
        [achievements] uno de los logros de { $name }
       *[other] uno de los registros de { $name }
    }
stored-somebody = alguien
stored-several = { $what } ({ $count } en total)
stored-others =
    { $count ->
        [one] { $count } elemento más
       *[other] { $count } elementos más
    }
