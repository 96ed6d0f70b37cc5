### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Achievements. Each has a short, playful name, which need not be translated word for word, and says how it is earned.

achievements-heading = Conquistas
achievements-count = { $earned } de { $total }
achievements-about = Só valem partidas ranqueadas, salvo indicação em contrário. Nas conquistas de um jogo específico, é preciso jogar até o fim.
achievements-counting = Conferindo as partidas anteriores…
achievement-earned-on = Obtida em { $date }
achievement-not-earned = Ainda não obtida
achievements-new =
    { $count ->
        [one] Nova conquista: { $names }
       *[other] Novas conquistas: { $names }
    }
achievements-new-for =
    { $count ->
        [one] Nova conquista de { $name }: { $names }
       *[other] Novas conquistas de { $name }: { $names }
    }

## In any game

achievement-beat-beginner = Primeiros passos
achievement-beat-easy = Aquecimento
achievement-beat-medium = De igual para igual
achievement-beat-hard = Vitória suada
achievement-beat-master = Davi e Golias
achievement-beat-level-how = Vença o nível { $level } em qualquer jogo.
achievement-beat-gentle-how = Vença o nível { $level } em qualquer jogo. Treino também vale.
achievement-beat-rival = Para contar vantagem
achievement-beat-rival-how = Vença outra pessoa cadastrada neste computador.
achievement-winning-run = No embalo
achievement-winning-run-how = Vença cinco partidas seguidas do mesmo tipo, valendo rating.
achievement-regular = De casa
achievement-regular-how = Jogue cem partidas do mesmo tipo, valendo rating.
achievement-daily-win = De primeira
achievement-daily-win-how = Vença um tabuleiro do dia na primeira tentativa.
achievement-daily-par = Três estrelas
achievement-daily-par-how = Vença um tabuleiro do dia alcançando a meta. Treino também vale.
achievement-daily-week = Semana cheia
achievement-daily-week-how = Mantenha a sequência diária por sete dias, com ou sem ajuda.

## Filler

achievement-filler-bombed = À prova de bomba
achievement-filler-bombed-how = Vença no Filler depois de perder casas para uma bomba.
achievement-filler-comeback = De virada
achievement-filler-comeback-how = Vença no Filler depois de estar perdendo por { $points } pontos ou mais.
achievement-filler-haul = Bolada
achievement-filler-haul-how = Vença no Filler com uma jogada de { $points } pontos ou mais.
achievement-filler-power-ups = Cartas na manga
achievement-filler-power-ups-how = Vença no Filler depois de ativar cinco tipos de poder.
achievement-filler-whisker = Por um triz
achievement-filler-whisker-how = Vença no Filler por um único ponto.

## Reversi

achievement-reversi-wipe-out = De lavada
achievement-reversi-wipe-out-how = Vença no Reversi sem deixar nenhuma peça adversária.
achievement-reversi-corners = Quatro cantos
achievement-reversi-corners-how = Vença no Reversi quadrado com os quatro cantos.
achievement-reversi-brink = Volta por cima
achievement-reversi-brink-how = Vença no Reversi depois de ficar com só duas peças, com { $discs } ou mais no tabuleiro.

## Connect 4

achievement-connect4-fork = Dose dupla
achievement-connect4-fork-how = Vença no Lig 4 depois de ameaçar vencer em duas colunas ao mesmo tempo.
achievement-connect4-long-line = Para dar e vender
achievement-connect4-long-line-how = Vença no Lig 4 com cinco peças ou mais nas suas linhas vencedoras.
achievement-connect4-top-row = Lá no alto
achievement-connect4-top-row-how = Vença no Lig 4 com uma peça na linha mais alta.
