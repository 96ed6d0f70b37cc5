### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## What a move is worth to its player, in a few characters

value-win = Gewinnt
value-draw = Remis
value-loss = Verliert
value-win-by = Gewinnt mit +{ $margin }
value-loss-by = Verliert mit −{ $margin }
value-win-in = Gewinnt in { $moves }
value-loss-in = Verliert in { $moves }
value-chances = { $percent }%
value-points = { SIGNED($points, decimals: 1) }
value-discs-ahead = +{ NUMBER($discs, minimumFractionDigits: 1, maximumFractionDigits: 1) }
value-discs-behind = −{ NUMBER($discs, minimumFractionDigits: 1, maximumFractionDigits: 1) }

## Reasons for a move. The move is the subject of each, and none has a full stop.

reason-proven-win = Gewinnt bei bestem Spiel
reason-proven-draw = Hält bei bestem Spiel das Unentschieden
reason-proven-loss = Verliert bei bestem Spiel

## Reasons in Connect 4. "A four" is four discs in a line, and a threat is a cell that would complete one.

reason-makes-four = Bringt vier in eine Linie
reason-blocks-four = Blockt einen Vierer in Spalte { $column }
reason-allows-four = Lässt einen Vierer in Spalte { $column } zu
reason-threatens-four = Droht mit einem Vierer in Spalte { $column }
reason-makes-two-threats = Stellt zwei Drohungen zugleich auf
reason-only-safe-move = Lässt als einziger Zug keinen Vierer zu
reason-prevents-two-threats = Beugt einer Doppeldrohung vor
reason-prepares-four = Bereitet einen Vierer in Spalte { $column }, Reihe { $row } vor
reason-cuts-lines =
    { $count ->
        [one] Durchkreuzt { $count } begonnene Linie des Gegners
       *[other] Durchkreuzt { $count } begonnene Linien des Gegners
    }
reason-open-lines =
    { $count ->
        [one] Besetzt ein Feld auf { $count } offenen Linie
       *[other] Besetzt ein Feld auf { $count } offenen Linien
    }
reason-waiting-move = Ein Wartezug

## Reasons in Filler. "Them" is the opponent.

reason-takes-power-up =
    { $kind ->
        [bomb] Holt die Bombe
        [double] Holt ein ×2
        [skip] Holt einen Aussetzer
        [remove] Holt eine Sperre
        [shuffle] Holt den Mixer
       *[plus] Holt ein +1
    }
reason-takes-power-up-and-scores =
    { $kind ->
        [bomb] Holt die Bombe und bringt +{ $points }
        [double] Holt ein ×2 und bringt +{ $points }
        [skip] Holt einen Aussetzer und bringt +{ $points }
        [remove] Holt eine Sperre und bringt +{ $points }
        [shuffle] Holt den Mixer und bringt +{ $points }
       *[plus] Holt ein +1 und bringt insgesamt +{ $points }
    }
reason-denies-power-up =
    { $kind ->
        [bomb] Verwehrt dem Gegner einen Zug lang die Bombe
        [double] Verwehrt dem Gegner einen Zug lang ein ×2
        [skip] Verwehrt dem Gegner einen Zug lang einen Aussetzer
        [remove] Verwehrt dem Gegner einen Zug lang eine Sperre
        [shuffle] Verwehrt dem Gegner einen Zug lang den Mixer
       *[plus] Verwehrt dem Gegner einen Zug lang ein +1
    }
reason-nears-power-up =
    { $kind ->
        [bomb] Rückt an die Bombe heran
        [double] Rückt an ein ×2 heran
        [skip] Rückt an einen Aussetzer heran
        [remove] Rückt an eine Sperre heran
        [shuffle] Rückt an den Mixer heran
       *[plus] Rückt an ein +1 heran
    }
reason-seals-off =
    { $count ->
        [one] Riegelt { $count } Feld ab
       *[other] Riegelt { $count } Felder ab
    }
reason-denies-cells =
    Verwehrt dem Gegner { $count } { $count ->
        [one] Feld
       *[other] Felder
    } in { $colour ->
        [red] Rot
        [yellow] Gelb
        [green] Grün
        [blue] Blau
        [purple] Lila
        [black] Schwarz
        [lilac] Flieder
       *[plum] Pflaume
    }
reason-snatches =
    { $count ->
        [one] Holt { $count } Feld, das ans Gebiet des Gegners grenzte
       *[other] Holt { $count } Felder, die ans Gebiet des Gegners grenzten
    }
reason-gains-ground =
    { $count ->
        [one] Liegt im Rennen um { $count } weiteres Feld vorn
       *[other] Liegt im Rennen um { $count } weitere Felder vorn
    }
reason-sets-up =
    { $count ->
        [one] Bereitet die Eroberung von { $count } Feld vor
       *[other] Bereitet die Eroberung von { $count } Feldern vor
    }
reason-keeps-level = Dürfte die Partie ausgeglichen halten
reason-heads-for-lead =
    { $points ->
        [one] Dürfte am Ende { $points } Punkt Vorsprung bringen
       *[other] Dürfte am Ende { $points } Punkte Vorsprung bringen
    }
reason-limits-loss =
    { $points ->
        [one] Dürfte den Rückstand auf { $points } Punkt begrenzen
       *[other] Dürfte den Rückstand auf { $points } Punkte begrenzen
    }

## Reasons in Reversi. $side is the opponent: Black or White.

reason-ends-ahead = Beendet die Partie in Führung
reason-takes-corner = Holt die Ecke
reason-leaves-no-moves = Lässt { $side } kein Feld zum Setzen
reason-guards-corner = Hält { $side } von der Ecke fern
reason-alone-guards-corner = Hält als einziges Feld { $side } von den Ecken fern
reason-stable-disc = Setzt einen Stein, der nie mehr umgedreht werden kann
reason-stable-discs =
    { $count ->
        [one] Macht { $count } weiteren Stein für immer sicher
       *[other] Macht { $count } weitere Steine für immer sicher
    }
reason-threatens-corner = Droht, eine Ecke zu holen
reason-heads-for-corner = Steuert auf eine Ecke zu
reason-last-in-area = Besetzt das letzte leere Feld in seinem Bereich
reason-leaves-few-moves =
    { $count ->
        [one] Lässt { $side } nur { $count } Zug
       *[other] Lässt { $side } nur { $count } Züge
    }
reason-cuts-moves = Senkt die Zugauswahl für { $side } von { $before } auf { $after }
reason-leaves-fewest-moves = Lässt { $side } so wenige Züge wie möglich
reason-flips-inner = Dreht nur Steine um, die an kein leeres Feld grenzen
reason-gains-moves = Erhöht die Zugauswahl für { $side } von { $before } auf { $after }
reason-takes-their-cell = Besetzt ein Feld, bevor { $side } es kann
reason-keeps-moves =
    { $count ->
        [one] Behält { $count } Zug in Reserve
       *[other] Behält { $count } Züge in Reserve
    }
reason-flips =
    { $flips ->
        [one] Dreht { $flips } Stein um
       *[other] Dreht { $flips } Steine um
    }
reason-forced-pass = Kann nirgends setzen
reason-passes = Wartet ab und öffnet { $side } so nichts Neues

## Why a position was not solved

solve-out-of-time = Die Zeit war um, bevor die Stellung gelöst war.
solve-chance-in-play = Der Zufall spielt noch mit: Eine Bombe oder ein Mixer ist übrig.

## What the coach and the puzzles refuse

hint-out-of-turn = Tipps gibt es, wenn du am Zug bist.
hint-out-of-date = Die Stellung hat sich seit der Frage nach dem Tipp geändert.
puzzle-not-open = Diese Aufgabe ist nicht geöffnet.
