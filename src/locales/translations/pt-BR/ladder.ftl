### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## The ladder: twenty computer opponents in each game. Each is a "rung", and rung 1 is the weakest.

rung-name = Degrau { $rung }
ladder-title = { $game }: a escada
ladder-standing =
    { $rung ->
        [0] Escada: { $total } a vencer
       *[other] Degrau { $rung } de { $total }
    }
ladder-standing-tip = Ver a escada inteira
ladder-about = Cada adversário é um pouco mais forte que o anterior. Comece no degrau que quiser: qualquer vitória leva você até ele. Abaixo de Médio é treino, a menos que você escolha outra coisa.
ladder-nearest = O degrau { $rung } é o mais próximo do seu rating.
ladder-play = Degrau { $rung }
ladder-opponent = { $name }, rating { $rating }
ladder-opponent-beaten = { $name }, rating { $rating }, já vencido
ladder-other-rungs = Outros degraus

## After a game on the ladder

ladder-on-to = Subir ao degrau { $rung }
ladder-skip = Pular para o degrau { $rung }
ladder-step-down = Tente o degrau { $rung }, mais perto do seu nível
ladder-topped = Você chegou ao topo da escada.
