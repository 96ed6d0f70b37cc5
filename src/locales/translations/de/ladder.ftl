### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## The ladder: twenty computer opponents in each game. Each is a "rung", and rung 1 is the weakest.

rung-name = Sprosse { $rung }
ladder-title = { $game }: die Leiter
ladder-play = Gegen { $name }

## After a game on the ladder

ladder-on-to = Weiter zu { $name }
ladder-step-down = Versuch’s mit { $name }

## Choosing an opponent, and its three stars

ladder-open = Roboter
ladder-open-tip = Die ganze Leiter ansehen
ladder-play-second = Als Zweites ziehen
ladder-star-win = Gewinne eine Partie
ladder-star-unhelped = Gewinne ohne Hilfe
ladder-star-second = Gewinne im Nachzug
ladder-next-star = Nächster Stern: { $goal }
ladder-stars =
    { $count ->
        [one] { $count } Stern
       *[other] { $count } Sterne
    }
