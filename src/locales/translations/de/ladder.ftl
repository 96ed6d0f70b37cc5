### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## The ladder: twenty computer opponents in each game. Each is a "rung", and rung 1 is the weakest.

rung-name = Sprosse { $rung }
ladder-title = { $game }: die Leiter
ladder-standing =
    { $rung ->
        [0] Leiter: { $total } Gegner
       *[other] Sprosse { $rung } von { $total }
    }
ladder-standing-tip = Die ganze Leiter ansehen
ladder-about = Jeder Gegner ist etwas stärker als der vorige. Fang an, wo du willst: Jeder Sieg bringt dich auf diese Sprosse. Unter Mittel wird geübt, wenn du nichts anderes wählst.
ladder-nearest = Sprosse { $rung } passt am besten zu deiner Wertung.
ladder-play = Sprosse { $rung }
ladder-opponent = { $name }, Wertung { $rating }
ladder-opponent-beaten = { $name }, Wertung { $rating }, besiegt
ladder-other-rungs = Andere Sprossen

## After a game on the ladder

ladder-on-to = Weiter zu Sprosse { $rung }
ladder-skip = Zu Sprosse { $rung } springen
ladder-step-down = Sprosse { $rung } passt am besten: Probier sie
ladder-topped = Du bist ganz oben auf der Leiter.
