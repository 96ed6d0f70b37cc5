## Damage to single rows of the database. $things is a list of the entries further down.

rows-mended = Parlour found damage in { $things }. It has taken the damaged part from the backup of { DATETIME($at, dateStyle: "medium", timeStyle: "short") }, so any later change to that part is missing.
rows-reset = Parlour found damage in { $things }. No backup could mend it, so the damaged part has been cleared. What was there is kept in { $folder }.
rows-set-aside = Parlour found damage in { $things }. No backup could mend it, so it has been set aside, with any result that came of it. It is kept in { $folder }.
password-lost = { $name } has no password now, so anybody here can play as them. They can set a new one in Settings.
database-behind = Parlour’s database holds less than its backup of { DATETIME($at, dateStyle: "medium", timeStyle: "short") }, so recent games may be missing. That backup is kept as “{ $backup }”, and whoever logs in can restore it.

## What is stored, as it stands in the middle of a sentence

stored-account = { $name }’s account
stored-password = { $name }’s password
stored-recovery-code = { $name }’s recovery code
stored-settings = { $name }’s settings
stored-game = { $name }’s finished game of { $game }
stored-unfinished-game = { $name }’s unfinished game of { $game }
stored-some-game = one of { $name }’s games
# $game is one of the three entries above.
stored-review = the review of { $game }
stored-record =
    { $table ->
        [kept_games] one of { $name }’s studies
        [daily_tries] one of { $name }’s tries at a daily board
        [results] one of { $name }’s results
        [ratings] a step of { $name }’s rating
        [leaderboard_rows] one of { $name }’s places on a leaderboard
        [puzzle_cards] one of { $name }’s puzzles
        [achievements] one of { $name }’s achievements
       *[other] one of { $name }’s records
    }
# A $name that is not known.
stored-somebody = somebody
# For several things that go by the same words.
stored-several = { $what } ({ $count } of them)
stored-others =
    { $count ->
        [one] { $count } other thing
       *[other] { $count } other things
    }
