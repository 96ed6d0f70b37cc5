### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## What the analysis board, the review and the puzzles share

study-player = Spieler { $number }
study-margin-proven = { SIGNED($margin) }
study-margin-estimated = { SIGNED($margin, decimals: 1) }
study-result-and-margin = { $result }, etwa { $margin }
study-margin-and-chances = Etwa { $margin }, bei { $chances } Gewinnchance
study-about-chances = Etwa { $chances } Gewinnchance
study-opening = Eröffnung: { $opening }.

## How a game ended

study-result-draw = Unentschieden
study-result-played-out = { $winner } hat gewonnen
study-result-resigned = { $loser } hat aufgegeben
study-result-abandoned = { $loser } ist gegangen
study-result-out-of-time = Die Zeit von { $loser } ist abgelaufen

## The buttons that step through a game

study-stepper = Partie durchgehen
study-step-start = Anfang
study-step-previous = Voriger Zug
study-step-next = Nächster Zug
study-step-end = Ende

## Variations and comments

study-enter-variation = Zur Variante { $move }
study-enter-main-line = Zurück zur Hauptvariante, { $move }
study-add-comment = Kommentar…
study-comment = Kommentar
study-comment-save = Speichern
study-promote = Zur Hauptvariante machen
study-delete = Ab diesem Zug löschen…
study-delete-question = Diesen Zug löschen?
study-delete-cost = Die Züge, Varianten und Kommentare danach werden mitgelöscht.
study-delete-confirm = Löschen
study-turn-round = Brett drehen

## Saving: a study is a game that the user has worked on, and is saved from its first change

study-mark-saved = In deinen Studien gespeichert
study-mark-not-saved = Noch nicht gespeichert. Neuer Versuch läuft…
study-not-saved = Deine Studie ist noch nicht gespeichert. Parlour versucht es weiter, solange es geöffnet ist und du angemeldet bist. { $why }

## The list of studies

studies-heading = Studien
studies-none-heading = Noch keine Studien
studies-none-text = Probiere einen Zug aus oder schreibe einen Kommentar, in einer Partie oder auf dem Analysebrett. Das wird sofort gespeichert und steht dann hier.
studies-delete = Löschen
studies-delete-question = Diese Studie löschen?
studies-delete-cost = Varianten und Kommentare werden mitgelöscht. Eine Partie, die du hier gespielt hast, bleibt unverändert.
not-your-study = Das ist keine deiner Studien.

## Starting a game from the position that shows

study-take-on-board = Dieses Brett selbst spielen
study-play-on = Von hier weiterspielen
study-your-side = Deine Seite
study-side-to-move = { $name }, am Zug
study-opponent = Gegner
study-opponent-guest = Ein Gast
study-will-be-ranked = Diese Partie wird gewertet.
study-start-game = Partie starten
