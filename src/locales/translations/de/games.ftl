### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## The list of finished games

games-heading = Partien
games-paste = Partie einfügen
games-open-file = Datei öffnen
games-list = Beendete Partien
games-pages = Seiten
games-newer = Neuere
games-older = Ältere
games-page-range = { $from }–{ $to } von { $total }

## Its filters

games-filters = Partien filtern
games-filter-game = Spiel
games-filter-any-game = Alle
games-filter-result = Ergebnis
games-filter-any-result = Alle Ergebnisse
games-filter-opponent = Gegner
games-filter-any-opponent = Alle Gegner
games-filter-person = Ein Mensch

## How a game went for the user, on a small badge and in a filter

games-outcome-won = Gewonnen
games-outcome-lost = Verloren
games-outcome-drawn = Remis
games-outcome-watched = Zugesehen

## One game in the list

games-row-against = { $game } gegen { $opponent }
games-row-between = { $game }, { $first } gegen { $second }
games-row-ranked = Gewertet
games-row-unranked = Ungewertet
games-row-accuracy = Präzision

## An empty list

games-no-match-heading = Keine Treffer
games-no-match-text = Keine deiner beendeten Partien passt zu all diesen Filtern.
games-show-all = Alle Partien zeigen
games-none-heading = Noch keine Partien
games-none-text = Jede beendete Partie landet hier, zum Nachspielen und Auswerten. Du kannst auch eine einfügen oder eine Datei ins Fenster ziehen.
games-play = Partie spielen

## Its two shelves

games-shelf = Welche Partien
games-shelf-played = Gespielt
games-shelf-studies = Studien
