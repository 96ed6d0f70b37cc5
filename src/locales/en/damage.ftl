## Damage to single rows of the database. $things is a list of the entries further down.

rows-mended = Parlour found damage in { $things }, and has mended it from the backup of { DATETIME($at, dateStyle: "medium", timeStyle: "short") }. Any later change to that part is missing.
rows-set-aside = Parlour found damage in { $things }. No backup could mend it, so it has been set aside, with any result that came of it. It is kept in { $folder }.
database-behind = Parlour’s database had lost some changes. They have been brought back from the backup of { DATETIME($at, dateStyle: "medium", timeStyle: "short") }.

## What is stored, as it stands in the middle of a sentence

# A $name that is not known.
stored-somebody = somebody
# For several things that go by the same words.
stored-several = { $what } ({ $count } of them)
stored-row =
    { $table ->
        [users] { $name }’s name or picture
        [accounts] { $name }’s settings
        [passwords] { $name }’s password
        [games] one of { $name }’s games
        [evenings] one of { $name }’s evenings
        [studies] one of { $name }’s studies
        [cards] one of { $name }’s puzzles
        [times] { $name }’s earlier record
       *[other] its notes about this computer
    }
