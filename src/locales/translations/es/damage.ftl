### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Damage to single rows of the database. $things is a list of the entries further down.

rows-mended = Parlour encontró daños en { $things } y los ha reparado con la copia del { DATETIME($at, dateStyle: "medium", timeStyle: "short") }. Faltan los cambios posteriores en esa parte.
rows-set-aside = Parlour encontró daños en { $things }. Ninguna copia de seguridad sirvió para repararlos, así que lo dañado se apartó junto con sus resultados. Se conserva en { $folder }.
database-behind = La base de datos de Parlour había perdido algunos cambios. Se han recuperado de la copia del { DATETIME($at, dateStyle: "medium", timeStyle: "short") }.

## What is stored, as it stands in the middle of a sentence

stored-somebody = alguien
stored-several = { $what } ({ $count } en total)
stored-row =
    { $table ->
        [users] el nombre o la imagen de { $name }
        [accounts] los ajustes de { $name }
        [passwords] la contraseña de { $name }
        [games] una partida de { $name }
        [evenings] una noche de juegos de { $name }
        [studies] un estudio de { $name }
        [cards] un problema de { $name }
        [times] el récord anterior de { $name }
       *[other] sus notas sobre este equipo
    }
