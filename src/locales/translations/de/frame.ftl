### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## The window's title

title-turn = { $game } – { $name } ist am Zug
title-paused = { $game } – Pause
title-winner = Partie beendet! Sieg für { $name }
title-draw = Partie beendet! Unentschieden
title-side =
    { $side ->
        [reversi-0] SCHWARZ
        [reversi-1] WEISS
       *[other] { $name }
    }

## The bar that leads to each screen. Its labels have room for about ten letters

rail-play = Spielen
rail-puzzles = Aufgaben
rail-games = Partien
rail-leaders = Rangliste
rail-learn = Lernen
rail-settings = Optionen
rail-profile = Profil

## Parts that many screens have

notice-dismiss = Schließen
more-actions = Mehr
game-tabs-label = Spiel
move-list-label = Züge
move-list-round = Runde
move-list-skipped = Ausgesetzt
move-list-empty = Hier stehen gleich die Züge.
sample-seat-own = Du
sample-seat-other = Gegner
showcase-picture = Eine Partie { $game }

## Avatars

avatar-label = Avatar
avatar-cat = Katze
avatar-dog = Hund
avatar-rabbit = Hase
avatar-bird = Vogel
avatar-fish = Fisch
avatar-turtle = Schildkröte
avatar-squirrel = Eichhörnchen
avatar-snail = Schnecke
avatar-rocket = Rakete
avatar-crown = Krone
avatar-flower = Blume
avatar-ghost = Gespenst
tint-label = Farbe
tint-teal = Petrol
tint-yellow = Gelb
tint-pink = Rosa
tint-orange = Orange
tint-sky = Himmelblau
tint-peach = Pfirsich
tint-lime = Limette
tint-mint = Minze
tint-navy = Marineblau
tint-red = Rot
tint-green = Grün
tint-violet = Violett

## The daily board, wherever it is offered

daily-rule = Dasselbe Brett für alle, gegen { $level }. Dein erster Versuch zählt.
daily-try-running = Dein Versuch wartet auf dich.
daily-try-unranked = Dein Versuch war ungewertet und steht deshalb nicht in der Rangliste.
daily-try-given-up = Du hast deinen Versuch aufgegeben, er steht deshalb nicht in der Rangliste.
daily-action-play = Tagesbrett spielen
daily-action-resume = Versuch fortsetzen
daily-action-practise = Üben

## Questions about a running game

take-back-question = Wollt ihr beide den Zug zurücknehmen?
take-back-cost = Ihr könnt weiterspielen, aber die Partie ändert dann keine Wertung.
take-back-accept = Wir sind uns einig
resign-early-cost = Sie hat kaum begonnen und ändert deshalb keine Wertung.
resign-question = Diese Partie aufgeben?
resign-cost = Sie zählt als Niederlage für { $name }.
resign-daily-cost = Sie zählt als Niederlage für { $name }. Nur eine zu Ende gespielte Partie, auch eine verlorene, kommt in die Tagesrangliste und hält deine Serie.
resign-confirm = Aufgeben

## Starting a game

admit-heading = { $name }, nimm Platz
admit-confirm = Platz nehmen
give-up-question = Deine Partie gegen { $name } aufgeben?
give-up-as-loss =
    { $count ->
        [one] Deine Partie { $game } läuft seit { $count } Zug. Sie ist gewertet, Aufgeben zählt also als Niederlage.
       *[other] Deine Partie { $game } läuft seit { $count } Zügen. Sie ist gewertet, Aufgeben zählt also als Niederlage.
    }
give-up-unkept =
    { $count ->
        [one] Deine Partie { $game } läuft seit { $count } Zug. Sie wird nicht gespeichert.
       *[other] Deine Partie { $game } läuft seit { $count } Zügen. Sie wird nicht gespeichert.
    }
give-up-daily-try = Dein Versuch am Tagesbrett ({ $day }) ist noch offen. Gibst du ihn auf, zählt der Tag nicht für deine Serie.
give-up-daily-try-as-loss = Dein Versuch am Tagesbrett ({ $day }) ist noch offen. Gibst du ihn auf, ist das eine Niederlage, und der Tag zählt nicht für deine Serie.
give-up-confirm = Aufgeben

## Copying and opening games. A deal is the starting board, without any moves

sharing-copy-game = Partie kopieren
sharing-copy-deal = Verteilung kopieren
sharing-copied-game = Partie als Code kopiert
sharing-copied-deal = Verteilung als Code kopiert
sharing-not-opened = Keine Partie geöffnet. { $why }
sharing-one-file-only = Leg immer nur eine Datei ab.
