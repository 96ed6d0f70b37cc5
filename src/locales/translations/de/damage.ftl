### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Damage to single rows of the database. $things is a list of the entries further down.

rows-mended = Parlour hat beschädigte Daten gefunden: { $things }. Der beschädigte Teil wurde aus der Sicherung vom { DATETIME($at, dateStyle: "medium", timeStyle: "short") } geholt. Spätere Änderungen daran fehlen deshalb.
rows-reset = Parlour hat beschädigte Daten gefunden: { $things }. Keine Sicherung konnte helfen, deshalb wurde der beschädigte Teil geleert. Der alte Inhalt liegt in { $folder }.
rows-set-aside = Parlour hat beschädigte Daten gefunden: { $things }. Keine Sicherung konnte helfen, deshalb wurden sie samt ihren Ergebnissen beiseitegelegt. Sie liegen in { $folder }.
password-lost = { $name } hat jetzt kein Passwort, jeder hier kann also unter diesem Namen spielen. Ein neues lässt sich in den Optionen festlegen.
database-behind = Die Datenbank von Parlour enthält weniger als ihre Sicherung vom { DATETIME($at, dateStyle: "medium", timeStyle: "short") }, es können also neuere Partien fehlen. Die Sicherung bleibt als „{ $backup }“ erhalten, und wer sich anmeldet, kann sie wiederherstellen.

## What is stored, as it stands in the middle of a sentence

stored-account = das Konto von { $name }
stored-password = das Passwort von { $name }
stored-recovery-code = der Notfallcode von { $name }
stored-settings = die Einstellungen von { $name }
stored-game = eine beendete Partie { $game } von { $name }
stored-unfinished-game = eine offene Partie { $game } von { $name }
stored-some-game = eine Partie von { $name }
stored-review = die Auswertung für { $game }
stored-record =
    { $table ->
        [kept_games] eine Studie von { $name }
        [daily_tries] ein Versuch von { $name } an einem Tagesbrett
        [results] ein Ergebnis von { $name }
        [ratings] ein Schritt der Wertung von { $name }
        [leaderboard_rows] ein Platz von { $name } in einer Rangliste
        [puzzle_cards] eine Aufgabe von { $name }
        [achievements] ein Erfolg von { $name }
       *[other] ein Eintrag von { $name }
    }
stored-somebody = jemandem
stored-several = { $what } ({ $count }-mal)
stored-others =
    { $count ->
        [one] { $count } weiterer Eintrag
       *[other] { $count } weitere Einträge
    }
