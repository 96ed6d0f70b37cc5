### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## The ladder: twenty computer opponents in each game. Each is a "rung", and rung 1 is the weakest.

rung-name = Peldaño { $rung }
ladder-title = { $game }: la escalera
ladder-standing =
    { $rung ->
        [0] Escalera: { $total } rivales
       *[other] Peldaño { $rung } de { $total }
    }
ladder-standing-tip = Ver toda la escalera
ladder-about = Cada rival es un poco más fuerte que el anterior. Empieza por el peldaño que quieras: cualquier victoria te sube hasta él. Por debajo de Medio se practica, salvo que elijas otra cosa.
ladder-nearest = El peldaño { $rung } es el más cercano a tu puntuación.
ladder-play = Peldaño { $rung }
ladder-opponent = { $name }, con puntuación { $rating }
ladder-opponent-beaten = { $name }, con puntuación { $rating }, superado
ladder-other-rungs = Otros peldaños

## After a game on the ladder

ladder-on-to = Al peldaño { $rung }
ladder-skip = Saltar al peldaño { $rung }
ladder-step-down = Prueba el peldaño { $rung }, el de tu nivel
ladder-topped = Has llegado a lo más alto de la escalera.
