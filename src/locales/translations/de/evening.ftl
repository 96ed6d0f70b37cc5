### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Why something cannot be done in a games evening

evening-no-help = Am Spieleabend wird ohne Hilfe gespielt.
evening-no-rematch = Der Spieleabend bestimmt, wer als Nächstes spielt.
evening-none = Es läuft kein Spieleabend.
evening-already-running = Es läuft schon ein Spieleabend. Spielt ihn erst zu Ende oder beendet ihn.
evening-player-count = An einem Abend spielen { $least } bis { $most } mit.
evening-needs-a-person = Mindestens ein Mensch muss mitspielen.
evening-needs-rounds = Für das Schweizer System fehlt die Zahl der Runden.
evening-name-twice = { $name } spielt schon mit. Gib jedem Gast einen eigenen Namen.
evening-moved-on = Der Abend ist inzwischen weitergegangen.
evening-too-late = Für diesen Abend ist es zu spät, um noch einzusteigen.
evening-computer-stays = Ein Computer bleibt bis zum Ende des Abends.
evening-game-under-way = Spiel erst die laufende Partie zu Ende oder gib sie auf.

## Planning an evening

evening-heading = Spieleabend
evening-resume = Abend fortsetzen
evening-who = Wer spielt mit?
evening-people = Menschen
evening-computers = Computer
evening-guest-name = Name des Gasts
evening-add-guest = Gast dazu
evening-time = Wie viel Zeit habt ihr?
evening-minutes = { $minutes } Minuten
evening-hours =
    { $hours ->
        [one] { $hours } Stunde
       *[other] { $hours } Stunden
    }
evening-game = Spiel
evening-mix = Mix
evening-even-starts = Die ersten Züge werden ausgelost: bei Vier gewinnt und Reversi, wenn kein Gast spielt.
evening-best-of = Best of
evening-format = Modus
evening-format-league = Alle gegen alle
evening-format-swiss = Schweizer
evening-format-knockout = K.-o.-System
evening-rules-league = Alle spielen einmal gegen alle.
evening-rules-swiss = Alle spielen { $rounds } Runden, gegen ähnlich Erfolgreiche.
evening-rules-knockout = Wer verliert, ist raus.
evening-length =
    { $games ->
        [one] { $games } Partie, etwa { $minutes } Minuten
       *[other] { $games } Partien, etwa { $minutes } Minuten
    }
evening-length-in-hours = { $games } Partien, etwa { $hours } Stunden
evening-too-long = { $length }: länger, als ihr Zeit habt
evening-start = Abend starten

## Between games

evening-next-up = Als Nächstes
evening-under-way = Läuft
evening-stage-league = Partie { $number } · { $game }
evening-stage-swiss = Runde { $round } von { $rounds } · { $game }
evening-stage-match = Partie { $number }, Best of { $bestOf } · { $game }
evening-stage-knockout = K.-o.-Runde · { $game }
evening-stage-final = Finale · { $game }
evening-stage-play-off = Stechen · { $game }
evening-versus = vs.
evening-seat-0 = Fängt an
evening-seat-1 = Zieht danach
evening-decider = Endet auch diese Partie unentschieden, kommt { $name } weiter.
evening-play = Partie starten
evening-play-key = oder drücke { $key }
evening-sit-out = Diesmal aussetzen
evening-sit-out-named = { $name } spielt diese Partie später
evening-computers-playing = Die Computer spielen noch zu Ende…
evening-left = Noch { $length }
evening-onward = Weiter
evening-onward-tip = Zurück zum Abend ({ $key })

## The evening’s table

evening-table = Die Tabelle des Abends
evening-points = Punkte
evening-has-left = gegangen
evening-is-out = raus
evening-games = Gespielte Partien
evening-beat = { $first } besiegt { $second }
evening-drew = { $first } und { $second }: unentschieden
evening-walkover = { $first } gewann kampflos gegen { $second }
evening-bye = { $name } hatte ein Freilos, das als Sieg zählt

## Coming and going

evening-join = Jemanden dazuholen
evening-return = { $name } ist zurück
evening-leave = { $name } geht ins Bett
evening-leave-question = Hört { $name } auf?
evening-leave-cost-league = Die Punkte bleiben, und Zurückkommen geht auch. Wer sonst keinen Gegner mehr hat, gewinnt diese Partie kampflos. Bleibt nur ein Spieler übrig, endet der Abend.
evening-leave-cost-swiss = Die Ergebnisse bleiben stehen, und die Runden gehen weiter. Bis zum Ende der letzten Runde kann man zurückkommen.
evening-leave-cost-match = Damit endet das Duell, und wer führt, gewinnt. Bei Gleichstand gewinnt, wer bleibt.
evening-leave-cost-knockout = Die anderen spielen die K.-o.-Runde weiter. Wer allein übrig bleibt, ist Champion.
evening-leave-confirm = Gute Nacht
evening-end = Abend beenden
evening-end-question = Den Abend jetzt beenden?
evening-end-cost = Die Tabelle bleibt, wie sie ist. Damit ist { $name } Champion.
evening-end-unplayed = Noch ist keine Partie beendet, deshalb wird der Abend nicht gespeichert.

## Champions

evening-champion = Champion
evening-champion-of = { $date } · { $count } Spieler
evening-another = Neuer Abend
evening-past = Frühere Abende
evening-won-by = Sieg für { $name }
evening-trophies =
    { $count ->
        [one] { $count } Abend gewonnen
       *[other] { $count } Abende gewonnen
    }
