### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Damage to single rows of the database. $things is a list of the entries further down.

rows-mended = Parlour hat Schäden gefunden: { $things }. Sie wurden aus der Sicherung vom { DATETIME($at, dateStyle: "medium", timeStyle: "short") } behoben. Spätere Änderungen daran fehlen.
rows-set-aside = Parlour hat beschädigte Daten gefunden: { $things }. Keine Sicherung konnte helfen, deshalb wurden sie samt ihren Ergebnissen beiseitegelegt. Sie liegen in { $folder }.
database-behind = In Parlours Datenbank fehlten einige Änderungen. Sie wurden aus der Sicherung vom { DATETIME($at, dateStyle: "medium", timeStyle: "short") } zurückgeholt.

## What is stored, as it stands in the middle of a sentence

stored-somebody = jemandem
stored-several = { $what } ({ $count }-mal)
stored-row =
    { $table ->
        [users] Name oder Bild von { $name }
        [accounts] die Einstellungen von { $name }
        [passwords] das Passwort von { $name }
        [games] eine Partie von { $name }
        [evenings] ein Spieleabend von { $name }
        [studies] eine Studie von { $name }
        [cards] eine Aufgabe von { $name }
        [times] der frühere Rekord von { $name }
       *[other] die Notizen zu diesem Computer
    }
