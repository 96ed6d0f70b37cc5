### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## The ladder: twenty computer opponents in each game. Each is a "rung", and rung 1 is the weakest.

rung-name = Degrau { $rung }
ladder-title = { $game }: a escada
ladder-play = Jogar com { $name }

## After a game on the ladder

ladder-on-to = Agora, { $name }
ladder-step-down = Tente com { $name }

## Choosing an opponent, and its three stars

ladder-open = Robôs
ladder-open-tip = Ver a escada inteira
ladder-play-second = Jogar em segundo
ladder-star-win = Vença uma partida
ladder-star-unhelped = Vença sem ajuda
ladder-star-second = Vença jogando em segundo
ladder-next-star = Próxima estrela: { $goal }
ladder-stars =
    { $count ->
        [one] { $count } estrela
       *[other] { $count } estrelas
    }
