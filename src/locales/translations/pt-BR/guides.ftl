### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

### What the Learn screen teaches. A "-picture" describes a diagram to a screen reader.
### Every figure, colour and cell name here is true of its diagram, so keep them as they are.

## Filler: rules

filler-rule-grow = Amplie seu território
filler-rule-grow-text = Cada jogador começa em uma casa de canto. Na sua vez, escolha qualquer cor, menos a sua e a do adversário. Seu território assume essa cor e captura todas as casas dela que toca, a um ponto cada.
filler-rule-grow-picture = O território vermelho toca duas casas azuis, marcadas para captura.
filler-rule-end = O fim
filler-rule-end-text = A partida termina quando não resta nenhum poder nem casa ao alcance dos dois jogadores, ou após seis jogadas seguidas sem captura. As casas que só você alcança entram então no seu território. Vence quem tiver mais pontos.
filler-rule-end-picture = Lilás capturaria três casas e cercaria as últimas cinco.
filler-rule-power-ups = Poderes
filler-rule-power-ups-text = Um poder é ativado uma só vez, quando sua casa é capturada. Se uma jogada captura vários, eles agem na ordem abaixo. O Filler Clássico não tem poderes.
filler-rule-power-ups-picture = Um tabuleiro novo, com um de cada um dos seis poderes.
filler-rule-plus = +1
filler-rule-plus-text = Um ponto a mais. Aqui, Azul captura duas casas e marca 3.
filler-rule-plus-picture = Duas casas azuis estão marcadas para captura, e uma tem um +1.
filler-rule-double = ×2
filler-rule-double-text = Dobra todos os pontos da jogada, incluindo qualquer +1. Aqui, Azul captura duas casas e marca 4.
filler-rule-double-picture = Duas casas azuis estão marcadas para captura, e uma tem um ×2.
filler-rule-bomb = Bomba
filler-rule-bomb-text = O adversário perde as cinco casas mais novas, e um ponto por casa. Elas recebem novas cores. A base nunca se perde.
filler-rule-bomb-picture = Uma bomba está prestes a ser capturada. Cinco casas do outro território estão marcadas como perdidas.
filler-rule-shuffle = Mistura
filler-rule-shuffle-text = A cor de cada casa livre é sorteada de novo. Os poderes ficam onde estão. Ninguém vê as novas cores antes da hora, nem o computador.
filler-rule-shuffle-picture = Duas casas azuis estão marcadas para captura, e uma tem uma mistura.
filler-rule-remove = Veto
filler-rule-remove-text = Na próxima vez, o adversário perde duas das suas quatro cores: as que mais capturam. Sempre sobra uma que capture algo, se houver.
filler-rule-remove-picture = Depois de um veto, os botões Verde e Ameixa estão riscados.
filler-rule-skip = Pulo
filler-rule-skip-text = Você joga de novo na hora. Aqui, Azul captura o Pulo, e Verde vem em seguida, antes que o adversário possa responder.
filler-rule-skip-picture = Duas casas azuis têm o número 1, e a casa verde depois delas tem o número 2.

## Filler: lesson

filler-lesson-choose = Escolha uma cor
filler-lesson-choose-task = Você começa no canto inferior esquerdo. Escolha Amarelo no botão abaixo do tabuleiro, ou pressione 2.
filler-lesson-choose-hint = Desta vez, escolha Amarelo: o botão com o triângulo.
filler-lesson-choose-outcome = Seu território ficou amarelo e capturou a casa amarela ao lado. Cada casa vale um ponto, e vence quem tiver mais.
filler-lesson-capture = Capture mais
filler-lesson-capture-task = Você não pode escolher a sua cor nem a do adversário. Das outras quatro, ache a que mais captura.
filler-lesson-capture-hint = Cada botão mostra quanto vale. Procure o +2.
filler-lesson-capture-outcome = Duas casas de uma vez. Quanto maior a sua fronteira, mais cada jogada pode render.
filler-lesson-plus = Ative o +1
filler-lesson-plus-task = Um poder é ativado quando você captura a casa dele. Capture o +1.
filler-lesson-plus-hint = O +1 está em uma casa amarela.
filler-lesson-plus-outcome = Duas casas e um ponto extra dão 3.
filler-lesson-double = Ative o ×2
filler-lesson-double-task = O ×2 dobra todos os pontos de uma jogada. Capture-o.
filler-lesson-double-hint = O ×2 está em uma casa vermelha.
filler-lesson-double-outcome = Quatro casas, em dobro: 8 pontos em uma jogada.
filler-lesson-skip = Ative o Pulo
filler-lesson-skip-task = A seta é um Pulo: o adversário perde a vez. Capture-o.
filler-lesson-skip-hint = O Pulo está em uma casa lilás.
filler-lesson-skip-outcome = É a sua vez de novo.
filler-lesson-remove = Ative o Veto
filler-lesson-remove-task = Use a jogada extra no Veto, o círculo riscado.
filler-lesson-remove-hint = O Veto está em uma casa azul.
filler-lesson-remove-outcome = Veja os botões: o adversário perdeu duas das quatro cores por uma rodada.
filler-lesson-bomb = Ative a Bomba
filler-lesson-bomb-task = Aponte para a cor da Bomba e veja o que ela destruiria. Depois, capture-a.
filler-lesson-bomb-hint = A Bomba está em uma casa vermelha.
filler-lesson-bomb-outcome = O adversário perdeu as cinco casas mais novas e cinco pontos. Agora qualquer um pode capturá-las.
filler-lesson-shuffle = Ative a Mistura
filler-lesson-shuffle-task = Resta um poder: as setas cruzadas. Capture-o.
filler-lesson-shuffle-hint = A Mistura está em uma casa cor de ameixa.
filler-lesson-shuffle-outcome = Todas as casas livres têm cores novas.
filler-lesson-close = Feche o tabuleiro
filler-lesson-close-task = Esta partida está quase no fim. Capture as casas que o adversário ainda poderia pegar.
filler-lesson-close-hint = Só casas lilases ainda tocam o território do adversário.
filler-lesson-close-outcome = As cinco casas que você cercou entraram no seu território, e você venceu por 14 a 10.

## Reversi: rules

reversi-rule-flip = Cerque e vire
reversi-rule-flip-text = O Preto começa. Coloque uma peça de modo que uma fileira reta de peças adversárias fique entre ela e outra sua. A fileira vira para a sua cor. Toda jogada precisa virar alguma peça.
reversi-rule-flip-picture = O início de uma partida hexagonal. Uma peça preta está prestes a cercar uma branca.
reversi-rule-lines = Toda linha conta
reversi-rule-lines-text = Uma peça vira todas as fileiras que cerca: em seis direções no tabuleiro hexagonal e em oito no quadrado.
reversi-rule-lines-picture = Uma peça preta está prestes a virar três brancas, em três direções.
reversi-rule-passing = Passar a vez
reversi-rule-passing-text = Sem ter onde jogar, como o Branco aqui, você passa: o app faz isso por você. No tabuleiro hexagonal, também dá para passar por opção. Isso pode ser mudado ao preparar a partida, nos dois tabuleiros.
reversi-rule-passing-picture = Peças brancas rodeiam três pretas, então o Branco não tem o que cercar.
reversi-rule-end = O fim
reversi-rule-end-text = A partida termina quando ninguém tem onde jogar, ou após quatro passes seguidos. Vence quem tiver mais peças.
reversi-rule-end-picture = Um tabuleiro cheio, com 22 peças pretas e 14 brancas.
reversi-rule-recesses = Casas que nunca podem ser jogadas
reversi-rule-recesses-text = Para virar algo, é preciso haver uma peça a dois passos, em linha reta. Mas toda casa a dois passos de uma casa rebaixada também é rebaixada, e nenhuma começa com peça. Por isso todas ficam vazias, e o tabuleiro hexagonal nunca se enche.
reversi-rule-recesses-picture = O centro do tabuleiro hexagonal é rebaixado, assim como as seis casas a dois passos dele.
reversi-rule-names = Os nomes das casas
reversi-rule-names-text = No tabuleiro quadrado, as casas começam em a1, no alto à esquerda. Uma casa hexagonal é (q, r, s): o centro é (0, 0, 0), q cresce para a direita, r cresce para baixo, e os três somam 0.
reversi-rule-names-picture = O início de uma partida no tabuleiro quadrado, com as casas a1, e2 e f6 indicadas.

## Reversi: lesson

reversi-lesson-trap = Cerque uma peça
reversi-lesson-trap-task = Você joga com as pretas. Clique na casa marcada e depois no botão de confirmar. Assim uma peça branca fica presa entre duas suas.
reversi-lesson-trap-hint = Aqui é permitido passar, mas desta vez coloque uma peça.
reversi-lesson-trap-outcome = A peça cercada virou preta. Toda jogada precisa virar pelo menos uma.
reversi-lesson-lines = Vire três linhas
reversi-lesson-lines-task = Uma peça pode prender em várias direções de uma vez. Ache a casa que vira três peças.
reversi-lesson-lines-hint = Procure o vão entre duas peças brancas da mesma linha.
reversi-lesson-lines-outcome = Três linhas de uma vez. As casas com × nunca recebem peças, então nenhuma linha passa por elas.
reversi-lesson-corner = Tome um canto
reversi-lesson-corner-task = No tabuleiro quadrado prende-se do mesmo jeito. Uma casa aqui vale muito mais que as outras: fique com ela.
reversi-lesson-corner-hint = Siga a grande diagonal para cima e para a esquerda.
reversi-lesson-corner-outcome = Nada pode cercar um canto, então essa peça é sua para sempre.
reversi-lesson-last = Dê a última palavra
reversi-lesson-last-task = Você está perdendo por 20 a 15, e resta uma casa. Jogue nela.
reversi-lesson-last-hint = A casa vazia está embaixo, à direita.
reversi-lesson-last-outcome = Você venceu por 22 a 14. Só a contagem final importa.

## Connect 4: rules

connect4-rule-drop = Solte uma peça
connect4-rule-drop-text = Cada um, na sua vez, escolhe uma coluna. A peça cai até a casa vazia mais baixa. O Vermelho, com o anel, começa; o Amarelo tem a estrela.
connect4-rule-drop-picture = Uma peça vermelha está prestes a cair sobre outras duas na coluna 4.
connect4-rule-four = Quatro em linha vence
connect4-rule-four-text = Alinhe quatro peças suas na horizontal, na vertical ou na diagonal para fazer uma quadra e vencer na hora.
connect4-rule-four-picture = Quatro peças vermelhas em diagonal estão acesas.
connect4-rule-draw = Tabuleiro cheio é empate
connect4-rule-draw-text = Uma coluna cheia não recebe mais peças. Se as 42 casas se encherem sem que ninguém alinhe quatro, a partida empata.
connect4-rule-draw-picture = Um tabuleiro cheio, sem nenhuma linha de quatro.

## Connect 4: lesson

connect4-lesson-drop = Solte uma peça
connect4-lesson-drop-task = Você joga com as vermelhas. Clique em qualquer coluna ou pressione o número dela.
connect4-lesson-drop-hint = Qualquer coluna serve.
connect4-lesson-drop-outcome = Ela caiu até o fundo. As próximas se empilham por cima.
connect4-lesson-four = Alinhe quatro
connect4-lesson-four-task = Você tem três em linha. Ponha a quarta.
connect4-lesson-four-hint = Olhe a linha de baixo.
connect4-lesson-four-outcome = Quatro em linha vence, na horizontal, na vertical ou na diagonal.
connect4-lesson-block = Bloqueie
connect4-lesson-block-task = O Amarelo está prestes a vencer. Não deixe.
connect4-lesson-block-hint = O Amarelo tem três peças em uma coluna.
connect4-lesson-block-outcome = Ufa! Antes de cada jogada, procure as trincas do adversário.
connect4-lesson-diagonal = Enxergue a diagonal
connect4-lesson-diagonal-task = As diagonais são as que mais passam despercebidas. Vença em uma jogada.
connect4-lesson-diagonal-hint = Comece no canto inferior esquerdo e suba para a direita.
connect4-lesson-diagonal-outcome = As peças do próprio Amarelo fizeram a escada para você.
connect4-lesson-fork = Ameace em dobro
connect4-lesson-fork-task = Faça uma linha de três com as duas pontas livres. Depois, complete-a.
connect4-lesson-fork-hint = Fique na linha de baixo, ao lado das suas peças.
connect4-lesson-fork-outcome = O Amarelo só pôde bloquear uma ponta. É com ameaças duplas que se vence a maioria das partidas.
