### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Why an account cannot be used

not-logged-in = Entre na sua conta primeiro.
no-such-user = Esse usuário não existe.
not-admitted = { $name } precisa digitar a senha primeiro.
wrong-password = A senha está errada.
wrong-recovery-code = O código de recuperação está errado.
too-many-tries =
    { $seconds ->
        [one] Muitas tentativas erradas. Tente de novo em { $seconds } segundo.
       *[other] Muitas tentativas erradas. Tente de novo em { $seconds } segundos.
    }
name-far-too-long = Esse nome é longo demais.
password-too-long = Uma senha tem no máximo { $most } caracteres.
recovery-code-too-long = Isso é longo demais para um código de recuperação.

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

## The analysis board

analysis-heading = Tabuleiro de análise
analysis-invitation = Teste jogadas dos dois lados.
analysis-game-with-scores = { $game } · { $first } a { $second }
analysis-to-move = Vez de { $name }
analysis-new-board = Novo tabuleiro
analysis-set-up = Montar
analysis-edit = À mão
analysis-edit-tip = Montar um tabuleiro à mão

## The value of each move

analysis-values = Valores
analysis-stop = Parar
analysis-think = Pensar
analysis-anyway = Analisar mesmo assim
analysis-best = Melhor: { $move }. { $reason }.
analysis-best-proven = Comprovado.
analysis-best-estimated = Estimado.
analysis-moves = Jogadas válidas, da melhor à pior
analysis-proven-tip = Comprovado
analysis-estimated-tip = Chances de vitória estimadas
analysis-value-proven = comprovado
analysis-value-estimated = estimado

## Every board

board-suggested = sugerida
board-empty = vazia
board-last-move = última jogada
board-key-arrows = Setas
board-key-enter = Enter
board-key-escape = Esc
board-kind = Tabuleiro

## Filler’s board

filler-title = Filler Avançado
filler-tagline = Inunde o tabuleiro de cor e corra atrás dos poderes.
filler-key-colour = Escolher uma cor
filler-cell-place = Linha { $row }, coluna { $column }
filler-cell-home = base de { $name }
filler-cell-blob = território de { $name }
filler-board = Tabuleiro de Filler
filler-palette-points = +{ $points }
filler-palette = Cores
filler-palette-yours = Sua
filler-palette-theirs = Rival
filler-palette-in-use = Em uso
filler-palette-lost = Vetada
filler-does-plus = Vale um ponto a mais.
filler-does-double = Dobra todos os pontos da jogada.
filler-does-bomb = Explode as cinco casas mais novas do rival.
filler-does-shuffle = Sorteia novas cores para as casas livres.
filler-does-remove = Tira duas cores do rival por uma rodada.
filler-does-skip = Dá outra jogada na hora.
filler-moment-plus = Bônus!
filler-moment-double = Em dobro!
filler-moment-bomb = Bomba!
filler-moment-shuffle = Mistura!
filler-moment-remove = Veto!
filler-moment-skip = Jogue de novo!

## Setting up Filler

filler-setup-kind-advanced = Avançado
filler-setup-about-advanced = 10 × 10, com os seis poderes.
filler-setup-kind-classic = Clássico
filler-setup-about-classic = 8 × 7, sem poderes.
filler-setup-kind-custom = Livre
filler-setup-about-custom = Qualquer tamanho, com ou sem poderes.
filler-setup-kind-given = Recebido
filler-setup-about-given = O tabuleiro que veio com esta partida.
filler-setup-seed-detail = O mesmo número sempre gera o mesmo tabuleiro.
filler-setup-columns = Colunas
filler-setup-rows = Linhas
filler-setup-power-ups = Poderes
filler-setup-seed = Semente
filler-setup-seed-random = Aleatória
filler-setup-fair = Distribuição justa
filler-setup-fair-detail = Um tabuleiro em que ninguém começa na frente.

## Entering a board by hand

filler-editor-player = Jogador { $number }
filler-editor-home = J{ $number }
editor-title = Montar um tabuleiro
filler-editor-help = Digite de 1 a 6, linha por linha, a partir do canto superior esquerdo, ou escolha uma cor e clique nas casas.
filler-editor-brushes = O que um clique põe na casa
filler-editor-finish = Achar a melhor cor
editor-clear = Limpar
editor-undo = Desfazer
filler-editor-under-way = Em andamento
filler-editor-under-way-detail = O território é tudo o que se liga à base pela mesma cor.
editor-turn = Quem joga
editor-board = O tabuleiro que você está montando
filler-editor-cell-blank = em branco
filler-editor-cell-wrong = marcada como errada
reversi-editor-help = Clique em uma casa para pôr uma peça preta, de novo para uma branca e mais uma vez para esvaziá-la.
reversi-editor-finish = Achar a melhor jogada

## Reversi’s board

reversi-tagline = Cerque peças para virá-las, em hexágonos ou quadrados.
reversi-board-one-click = Jogar com um clique
reversi-key-select = Selecionar uma casa
reversi-key-place = Colocar uma peça
reversi-key-pass = Passar
reversi-key-deselect = Desmarcar
reversi-board-to-move = Vez do { $side }
reversi-board-click-to-move = Vez do { $side }: clique em uma casa
reversi-board-select-to-move = Vez do { $side }: escolha uma casa
reversi-cell-flips =
    { $count ->
        [one] vira { $count } peça
       *[other] vira { $count } peças
    }
reversi-cell-flips-nothing = não vira nada
reversi-cell-never-playable = nunca pode ser jogada
reversi-board = Tabuleiro de Reversi
reversi-board-place = Colocar
reversi-board-pass = Passar
reversi-board-over = Não há mais jogadas

## Setting up Reversi

reversi-setup-hex = Hex
reversi-setup-square = Quadrado
reversi-setup-radius = Raio
reversi-setup-size = Tamanho
reversi-setup-passing = Passar a vez
reversi-setup-passing-free = Quando quiser
reversi-setup-passing-forced = Só sem jogada

## Connect 4’s board

connect4-tagline = Solte as peças e alinhe quatro antes do rival.
connect4-key-column = Soltar uma peça nessa coluna
connect4-key-move = Mover-se pelo tabuleiro
connect4-key-drop = Soltar uma peça na coluna atual
connect4-cell-place = Coluna { $column }, linha { $row }
connect4-cell-winning = linha vencedora
connect4-board = Tabuleiro de Lig 4

## What the menus can ask for. "…" marks a command that asks something more

command-newGame = Nova partida
command-undo = Desfazer
command-redo = Refazer
command-pause = Pausar ou continuar
command-hint = Dica
command-resign = Desistir…
command-openGame = Abrir partida…
command-copyGame = Copiar partida
command-pasteGame = Colar partida
command-analysis = Tabuleiro de análise
command-switchUser = Trocar de usuário
command-settings = Ajustes…
command-learn = Como jogar
command-showKeys = Atalhos de teclado

## The menus. The letter after "&" opens a menu from the keyboard

menu-game = &Partida
menu-edit = &Editar
menu-view = E&xibir
menu-error-log = Abrir registro de erros

## The menu items that every app has. Use each system's usual words

menu-role-about =
    { $platform ->
        [linux] Sobre
       *[other] Sobre o Parlour
    }
menu-role-quit =
    { $platform ->
        [darwin] Encerrar Parlour
        [win32] Sair
       *[other] Sair
    }
menu-role-services = Serviços
menu-role-hide = Ocultar Parlour
menu-role-hideOthers = Ocultar Outros
menu-role-unhide = Mostrar Tudo
menu-role-close = Fechar janela
menu-role-cut = Recortar
menu-role-copy = Copiar
menu-role-paste = Colar
menu-role-selectAll = Selecionar tudo
menu-role-resetZoom = Tamanho real
menu-role-zoomIn = Aumentar zoom
menu-role-zoomOut = Diminuir zoom
menu-role-togglefullscreen = Alternar tela cheia
menu-role-windowMenu = Janela
menu-role-minimize = Minimizar
menu-role-zoom = Zoom
menu-role-front = Trazer Todas para a Frente
menu-role-help = Ajuda
about-copyright = © { $author }. Software livre sob a licença { $licence }.

## The list of keyboard shortcuts

shortcuts-heading = Atalhos de teclado
shortcuts-everywhere = Em qualquer tela
shortcuts-review = Revisão e análise
shortcut-newGame = { command-newGame }
shortcut-undo = { command-undo }
shortcut-redo = { command-redo }
shortcut-pause = { command-pause }
shortcut-openGame = Abrir partida
shortcut-settings = Ajustes
shortcut-learn = { command-learn }
shortcut-copy = Copiar a partida como código
shortcut-paste = Colar uma partida
shortcut-hint = Dica
shortcut-play-again = Jogar de novo, ao fim da partida
shortcut-next-puzzle = Próximo problema, ao terminar um
shortcut-list = Esta lista
shortcut-previous-move = Jogada anterior
shortcut-next-move = Próxima jogada
shortcut-start-or-end = Início ou fim da partida
shortcut-better-move = Ver a melhor jogada
shortcut-next-mistake = Próximo erro
shortcut-turning-point = Momento decisivo
shortcut-next-variation = Próxima variante
shortcut-comment = Comentar a jogada

## Keys, as they are named on a keyboard

keycap-left = Esquerda
keycap-right = Direita
keycap-home = Home
keycap-end = End
keycap-ctrl = Ctrl
keycap-shift = Shift

## Words that many screens share

game-filler = Filler
game-reversi = Reversi
game-connect4 = Lig 4
daily-game = { $game } do dia
level-beginner = Iniciante
level-easy = Fácil
level-medium = Médio
level-hard = Difícil
level-master = Mestre
guest = Visitante
numbered-player = { $name } { $number }
move-count =
    { $count ->
        [0] { $count } jogadas
        [one] { $count } jogada
       *[other] { $count } jogadas
    }
cancel = Cancelar
close = Fechar
back = Voltar

## Connect 4: boards and moves

connect4-variant-standard = Padrão
connect4-place = coluna { $column }, linha { $row }
connect4-move-label = Col. { $column }
connect4-played = { $name } jogou na coluna { $column }, linha { $row }.
connect4-four-in-a-line = Quatro em linha.
connect4-move-help = Digite uma coluna, de 1 a { $columns }.

## Connect 4: refused moves

not-a-column = “{ $text }” não é uma coluna; use de 1 a { $columns }.
column-full = Essa coluna está cheia.

## Connect 4: pasted moves that can be read in two ways

date-or-columns = “{ $text }” pode ser uma data, um horário ou colunas. Apague esse trecho ou ponha espaços entre as colunas.
score-or-column = O último número de “{ $text }” pode ser uma pontuação ou uma coluna. Apague o número ou o espaço.
move-number-out-of-order = “{ $number }.” está fora de ordem como número de jogada e pode ser uma coluna.
move-numbers-or-columns = As linhas começam com 1, 2, 3, que podem ser números de jogada ou colunas. Numere as jogadas como “1.” ou use uma só linha.

## Par and stars on the daily board. Par is a winning margin that can be reached against the computer's replies.

daily-par = Meta { SIGNED($par) }
daily-day-and-par = { $day } · Meta { SIGNED($par) }
daily-stars =
    { $stars ->
        [0] { $stars } estrelas de 3
        [one] { $stars } estrela de 3
       *[other] { $stars } estrelas de 3
    }
daily-stars-rule = Uma estrela por jogar até o fim, duas por vencer, três por alcançar a meta.
not-a-daily-result = Essa partida não é um tabuleiro do dia jogado até o fim.

## The result as text for a chat. $game is "Daily Filler", $day is like 2031-04-09, and $stars like ★★☆.

daily-copy = Copiar resultado
daily-copy-today = Copiar o resultado de hoje
daily-copied = Resultado copiado. Ele não revela nada do tabuleiro.
daily-result-first-try = Parlour · { $game } · { $day } · { $stars } { SIGNED($margin) } na primeira tentativa
daily-result-practice = Parlour · { $game } · { $day } · { $stars } { SIGNED($margin) } no treino

## The calendar

calendar-open = Calendário de tabuleiros passados
calendar-earlier = Mês anterior
calendar-later = Mês seguinte
calendar-about = Dias passados não são ranqueados nem mantêm a sequência. As estrelas de cada dia vêm da sua melhor partida.
calendar-day-with-stars = { $day }: { $stars }
calendar-close = Fechar
daily-day-not-past = Esse dia ainda não acabou.

## Damage to single rows of the database. $things is a list of the entries further down.

rows-mended = O Parlour encontrou danos nestes dados: { $things }. A parte danificada foi recuperada do backup de { DATETIME($at, dateStyle: "medium", timeStyle: "short") }, então faltam as mudanças feitas nela depois disso.
rows-reset = O Parlour encontrou danos nestes dados: { $things }. Nenhum backup serviu para o reparo, então a parte danificada foi limpa. O que havia nela está guardado em { $folder }.
rows-set-aside = O Parlour encontrou danos nestes dados: { $things }. Nenhum backup serviu para o reparo, então eles foram postos de lado, com os resultados que geraram. Estão guardados em { $folder }.
password-lost = { $name } está sem senha agora, então qualquer pessoa aqui pode jogar com esse nome. Dá para criar uma nova em Ajustes.
database-behind = O banco de dados do Parlour contém menos que o backup de { DATETIME($at, dateStyle: "medium", timeStyle: "short") }, então podem faltar partidas recentes. Esse backup está guardado como “{ $backup }”, e quem entrar pode restaurá-lo.

## What is stored, as it stands in the middle of a sentence

stored-account = conta de { $name }
stored-password = senha de { $name }
stored-recovery-code = código de recuperação de { $name }
stored-settings = ajustes de { $name }
stored-game = uma partida de { $game } concluída por { $name }
stored-unfinished-game = uma partida de { $game } não concluída por { $name }
stored-some-game = uma das partidas de { $name }
stored-review = revisão de { $game }
stored-record =
    { $table ->
        [kept_games] uma das partidas guardadas de { $name }
        [daily_tries] uma tentativa de { $name } em um tabuleiro do dia
        [results] um dos resultados de { $name }
        [ratings] um passo do rating de { $name }
        [leaderboard_rows] uma posição de { $name } em um ranking
        [puzzle_cards] um dos problemas de { $name }
        [achievements] uma das conquistas de { $name }
       *[other] um dos registros de { $name }
    }
stored-somebody = alguém
stored-several = { $what } ({ $count } ao todo)
stored-others =
    { $count ->
        [one] mais { $count } item
       *[other] mais { $count } itens
    }

## Parlour's entry in the menu of a Linux desktop

desktop-generic-name = Jogos de tabuleiro
desktop-comment = Filler Avançado, Reversi e Lig 4, com adversários fortes e um treinador
desktop-keywords = filler;reversi;othello;lig;quatro;jogo;tabuleiro;estratégia;
desktop-summary = Jogos de tabuleiro com adversários fortes e um treinador
desktop-description = Jogue Filler Avançado, Reversi em tabuleiro hexagonal ou quadrado e Lig 4, contra um amigo ou o computador. Um treinador dá dicas com explicação, revisa cada jogada e traz seus próprios erros de volta como problemas.
desktop-privacy = O Parlour nunca usa a rede. Seus jogadores, partidas e ratings ficam no seu computador.
desktop-type-data = Dados do Parlour
desktop-type-games = Partidas de Othello ({ $format })

## What a move is worth to its player, in a few characters

value-win = Vence
value-draw = Empata
value-loss = Perde
value-win-by = Vence por { $margin }
value-loss-by = Perde por { $margin }
value-win-in = Vence em { $moves }
value-loss-in = Perde em { $moves }
value-chances = { $percent }%
value-points = { SIGNED($points, decimals: 1) }
value-discs-ahead = +{ NUMBER($discs, minimumFractionDigits: 1, maximumFractionDigits: 1) }
value-discs-behind = −{ NUMBER($discs, minimumFractionDigits: 1, maximumFractionDigits: 1) }

## Reasons for a move. The move is the subject of each, and none has a full stop.

reason-proven-win = Vence com jogo perfeito
reason-proven-draw = Empata com jogo perfeito
reason-proven-loss = Perde com jogo perfeito

## Reasons in Connect 4. "A four" is four discs in a line, and a threat is a cell that would complete one.

reason-makes-four = Faz quatro em linha
reason-blocks-four = Bloqueia uma quadra na coluna { $column }
reason-allows-four = Permite uma quadra na coluna { $column }
reason-threatens-four = Ameaça uma quadra na coluna { $column }
reason-makes-two-threats = Cria duas ameaças de uma vez
reason-only-safe-move = É a única jogada que não permite uma quadra
reason-prevents-two-threats = Evita uma ameaça dupla
reason-prepares-four = Prepara uma quadra na coluna { $column }, linha { $row }
reason-cuts-lines =
    { $count ->
        [one] Corta { $count } linha que o rival começou
       *[other] Corta { $count } linhas que o rival começou
    }
reason-open-lines =
    { $count ->
        [0] Ocupa uma casa em { $count } linhas abertas
        [one] Ocupa uma casa em { $count } linha aberta
       *[other] Ocupa uma casa em { $count } linhas abertas
    }
reason-waiting-move = Uma jogada de espera

## Reasons in Filler. "Them" is the opponent.

reason-takes-power-up =
    { $kind ->
        [bomb] Pega a bomba
        [double] Pega um ×2
        [skip] Pega um pulo
        [remove] Pega um veto
        [shuffle] Pega a mistura
       *[plus] Pega um +1
    }
reason-takes-power-up-and-scores =
    { $kind ->
        [bomb] Pega a bomba e marca { $points }
        [double] Pega um ×2 e marca { $points }
        [skip] Pega um pulo e marca { $points }
        [remove] Pega um veto e marca { $points }
        [shuffle] Pega a mistura e marca { $points }
       *[plus] Pega um +1 e marca { $points }
    }
reason-denies-power-up =
    { $kind ->
        [bomb] Nega a bomba ao rival nesta rodada
        [double] Nega um ×2 ao rival nesta rodada
        [skip] Nega um pulo ao rival nesta rodada
        [remove] Nega um veto ao rival nesta rodada
        [shuffle] Nega a mistura ao rival nesta rodada
       *[plus] Nega um +1 ao rival nesta rodada
    }
reason-nears-power-up =
    { $kind ->
        [bomb] Encosta na bomba
        [double] Encosta em um ×2
        [skip] Encosta em um pulo
        [remove] Encosta em um veto
        [shuffle] Encosta na mistura
       *[plus] Encosta em um +1
    }
reason-seals-off =
    { $count ->
        [one] Cerca { $count } casa
       *[other] Cerca { $count } casas
    }
reason-denies-cells =
    Nega ao rival { $count } { $count ->
        [one] casa
       *[other] casas
    } de cor { $colour ->
        [1] vermelha
        [2] amarela
        [3] verde
        [4] azul
        [5] lilás
       *[6] ameixa
    }
reason-snatches =
    { $count ->
        [one] Pega { $count } casa que o território rival tocava
       *[other] Pega { $count } casas que o território rival tocava
    }
reason-gains-ground =
    { $count ->
        [one] Sai na frente na corrida por mais { $count } casa
       *[other] Sai na frente na corrida por mais { $count } casas
    }
reason-sets-up =
    { $count ->
        [one] Prepara a captura de { $count } casa
       *[other] Prepara a captura de { $count } casas
    }
reason-keeps-level = Deve manter a partida equilibrada
reason-heads-for-lead =
    { $points ->
        [one] Deve terminar { $points } ponto à frente
       *[other] Deve terminar { $points } pontos à frente
    }
reason-limits-loss =
    { $points ->
        [one] Deve limitar a vantagem do rival a { $points } ponto
       *[other] Deve limitar a vantagem do rival a { $points } pontos
    }

## Reasons in Reversi. $side is the opponent: Black or White.

reason-ends-ahead = Encerra a partida estando à frente
reason-takes-corner = Toma o canto
reason-leaves-no-moves = Deixa o { $side } sem ter onde jogar
reason-guards-corner = Mantém o { $side } fora do canto
reason-alone-guards-corner = É a única casa que mantém o { $side } fora dos cantos
reason-stable-disc = Coloca uma peça que nunca poderá ser virada
reason-stable-discs =
    { $count ->
        [one] Garante de vez mais { $count } peça
       *[other] Garante de vez mais { $count } peças
    }
reason-threatens-corner = Ameaça um canto
reason-heads-for-corner = Avança rumo a um canto
reason-last-in-area = Ocupa a última casa vazia da região
reason-leaves-few-moves =
    { $count ->
        [one] Deixa o { $side } com só { $count } jogada
       *[other] Deixa o { $side } com só { $count } jogadas
    }
reason-cuts-moves = Reduz as jogadas do { $side } de { $before } para { $after }
reason-leaves-fewest-moves = Deixa o { $side } com o mínimo de jogadas
reason-flips-inner = Só vira peças que não tocam casas vazias
reason-gains-moves = Aumenta as jogadas do { $side } de { $before } para { $after }
reason-takes-their-cell = Ocupa uma casa antes do { $side }
reason-keeps-moves =
    { $count ->
        [0] Mantém { $count } jogadas de reserva
        [one] Mantém { $count } jogada de reserva
       *[other] Mantém { $count } jogadas de reserva
    }
reason-flips =
    { $flips ->
        [one] Vira { $flips } peça
       *[other] Vira { $flips } peças
    }
reason-forced-pass = Não tem onde jogar
reason-passes = Espera, e assim não abre nada de novo para o { $side }

## Why a position was not solved

solve-out-of-time = O tempo acabou antes de a posição ser resolvida.
solve-chance-in-play = A sorte ainda conta: resta uma bomba ou uma mistura.

## What the coach and the puzzles refuse

hint-out-of-turn = As dicas só vêm na sua vez.
hint-out-of-date = A posição mudou desde que a dica foi pedida.
puzzle-not-open = Esse problema não está aberto.

## Why something cannot be done in a games evening

evening-no-help = Na noite de jogos, joga-se sem ajuda.
evening-no-rematch = É a noite de jogos que decide quem joga a seguir.
evening-none = Não há noite de jogos em andamento.
evening-already-running = Já há uma noite de jogos em andamento. Termine ou encerre essa primeiro.
evening-player-count = Uma noite de jogos tem de { $least } a { $most } jogadores.
evening-needs-a-person = Pelo menos um dos jogadores precisa ser uma pessoa.
evening-name-twice = { $name } já está jogando. Dê um nome diferente a cada visitante.
evening-moved-on = A noite de jogos já avançou desde então.
evening-too-late = O desempate já começou, então não dá mais para entrar.
evening-game-under-way = Primeiro termine a partida em andamento ou desista dela.
evening-stored = parte de uma noite de jogos

## Planning an evening

evening-heading = Noite de jogos
evening-resume = Continuar a noite
evening-who = Quem vai jogar?
evening-people = Pessoas
evening-computers = Computadores
evening-guest-name = Nome de visitante
evening-add-guest = Incluir
evening-game = Jogo
evening-mix = Misto
evening-best-of = Melhor de
evening-format = Formato
evening-format-league = Pontos corridos
evening-format-knockout = Mata-mata
evening-rules-league = Vitória vale 2 pontos e empate, 1. Empate em primeiro lugar leva a um desempate. Nos outros, vale o confronto direto e, depois, quem venceu os adversários mais fortes.
evening-rules-match = O duelo acaba quando alguém não pode mais ser alcançado. Se terminar igual, há desempate.
evening-rules-knockout = Perdeu, saiu. Em caso de empate, joga-se de novo com os lados trocados. Se a terceira partida também empatar, avança quem jogou em segundo nela.
evening-length =
    { $games ->
        [one] { $games } partida, cerca de { $minutes } minutos
       *[other] { $games } partidas, cerca de { $minutes } minutos
    }
evening-length-in-hours = { $games } partidas, cerca de { $hours } horas
evening-start = Começar a noite

## Between games

evening-next-up = A seguir
evening-under-way = Em andamento
evening-stage-league = Partida { $number } · { $game }
evening-stage-match = Partida { $number }, melhor de { $bestOf } · { $game }
evening-stage-knockout = Mata-mata · { $game }
evening-stage-final = A final · { $game }
evening-stage-play-off = Desempate · { $game }
evening-versus = ×
evening-seat-0 = Joga primeiro
evening-seat-1 = Joga depois
evening-decider = Se esta partida também empatar, { $name } avança.
evening-play = Começar a partida
evening-play-key = ou pressione { $key }
evening-sit-out = Jogar mais tarde
evening-sit-out-named = { $name } joga esta partida depois
evening-computers-playing = Os computadores estão terminando suas partidas…
evening-left = Ainda por jogar: { $length }
evening-onward = Continuar
evening-onward-tip = Voltar à noite de jogos ({ $key })

## The evening’s table

evening-table = Tabela da noite
evening-points = Pontos
evening-has-left = saiu
evening-is-out = fora
evening-games = Partidas jogadas
evening-beat = { $first } venceu { $second }
evening-drew = { $first } empatou com { $second }

## Coming and going

evening-join = Incluir jogador
evening-return = { $name } voltou
evening-leave = { $name } vai dormir
evening-leave-question = { $name } vai sair?
evening-leave-cost-league = Os resultados continuam valendo, e as partidas que faltam vão para os adversários. Se sobrar só um jogador, a noite termina.
evening-leave-cost-match = Isso encerra o duelo, e vence quem estiver à frente. Se estiver igual, vence quem fica.
evening-leave-cost-knockout = O mata-mata segue sem essa pessoa. Se sobrar só um jogador, ele leva o título.
evening-leave-confirm = Boa noite
evening-end = Encerrar a noite
evening-end-question = Encerrar a noite agora?
evening-end-cost = A tabela fica como está, e o título vai para { $name }.
evening-end-unplayed = Nenhuma partida foi concluída, então a noite não será guardada.

## Champions

evening-champion = Primeiro lugar
evening-champion-of = { $date } · { $count } jogadores
evening-another = Outra noite
evening-past = Noites anteriores
evening-won-by = Vitória de { $name }
evening-trophies =
    { $count ->
        [0] { $count } noites vencidas
        [one] { $count } noite vencida
       *[other] { $count } noites vencidas
    }

## What went wrong, by its cause

fault-damage = O Parlour encontrou danos no banco de dados.
fault-full = O disco está cheio, e o Parlour não conseguiu salvar. Libere espaço e tente de novo.
fault-read-only = O Parlour não conseguiu usar um arquivo, porque o disco ou a pasta é somente leitura ou não pertence a você.
fault-busy = Outro programa está usando um arquivo de que o Parlour precisa. Feche-o e tente de novo.
fault-disk = O Parlour não conseguiu ler ou gravar no disco, que pode estar cheio ou com defeito. Verifique-o e tente de novo.
fault-unknown = Algo deu errado no Parlour. Os detalhes estão no registro de erros, no menu Ajuda.
no-such-call = Essa chamada não existe.
foreign-caller = Só a página do próprio Parlour pode fazer chamadas.

## The system's dialogs about faults

cannot-start = O Parlour não consegue iniciar
data-folder-is = O Parlour guarda seus dados em { $folder }.
damage-found = O Parlour encontrou danos no banco de dados
damage-restart-detail = Ele vai reiniciar e recuperar o backup íntegro mais recente. O arquivo danificado será guardado.
damage-restart = Reiniciar

## The database at start-up

database-from-newer-release = Suas partidas foram salvas por uma versão mais nova do Parlour, e esta não consegue lê-las. Elas ficaram como estavam. Instale a versão mais nova para continuar.
repair = { $loss } { $outcome }
repair-with-old-files = { $loss } { $outcome } Os arquivos antigos estão guardados em { $folder }.
database-was-missing = O banco de dados do Parlour não foi encontrado.
database-was-empty = O banco de dados do Parlour estava vazio.
database-was-damaged = O banco de dados do Parlour estava danificado.
repair-from-backup = O backup de { DATETIME($at, dateStyle: "medium", timeStyle: "short") } entrou no lugar, então falta o que foi jogado depois disso.
repair-afresh = Não havia backup íntegro, então o Parlour começou do zero. Se você tem uma exportação, pode restaurá-la agora.

## File dialogs

file-kind-all = Todos os arquivos
file-kind-games = Partidas
file-kind-pgn = Partidas (PGN)
file-kind-everything = Dados do Parlour
file-kind-spreadsheet = Planilha (CSV)
file-kind-older-users = Usuários do { $program }
file-name-everything = Parlour { $day }
file-name-game = Parlour partida { $day }
file-name-games = Parlour partidas { $day }
file-name-leaderboards = Parlour rankings { $day }
file-name-household = Parlour turma da casa { $day }

## Restoring and importing

restore-file-foreign = Isso não é uma exportação nem um backup do Parlour. Nada foi alterado.
restore-file-newer = Esse arquivo é de uma versão mais nova do Parlour. Instale essa versão para restaurá-lo.
restore-file-damaged = Esse arquivo está danificado e não pode ser restaurado. Nada foi alterado.
restore-file-cut-short = Esse arquivo está incompleto, como acontece quando uma cópia ou um download é interrompido. Copie-o de novo da origem. Nada foi alterado.
restore-needs-login = Entre na sua conta para restaurar “{ $file }”.
nothing-to-restore = Primeiro escolha um arquivo para restaurar.
nothing-to-import = Primeiro escolha um arquivo para importar.
restored-by-user = { $name } restaurou “{ $file }”. O que havia aqui antes está no backup “{ $backup }”.
restored-by-you = Você restaurou “{ $file }”. O que havia aqui antes está no backup “{ $backup }”.

## Why a file cannot be used

not-a-file = Isso não é um arquivo, ou ele não está mais lá.
folder-gone = A pasta { $folder } não está mais lá. Se ela fica em uma unidade desconectada, conecte-a de novo ou escolha outra pasta.
file-in-data-folder = Essa é a pasta de dados do próprio Parlour. Salve o arquivo em outro lugar.
file-too-large = Isso é grande demais: o limite é de { NUMBER($megabytes, useGrouping: 0) } MB.
file-unreadable = Não é possível ler o arquivo “{ $name }”.
folder-not-opened = O Parlour não conseguiu abrir a pasta { $folder }.
clipboard-empty = Não há texto na área de transferência. Copie uma partida primeiro, ou cole uma imagem pelo teclado.

## Filler: pieces and boards

filler-colour-red = Vermelho
filler-colour-yellow = Amarelo
filler-colour-green = Verde
filler-colour-blue = Azul
filler-colour-lilac = Lilás
filler-colour-plum = Ameixa
filler-power-up-plus = +1
filler-power-up-double = ×2
filler-power-up-bomb = Bomba
filler-power-up-shuffle = Mistura
filler-power-up-remove = Veto
filler-power-up-skip = Pulo
filler-name-advanced = Filler Avançado
filler-name-classic = Filler Clássico
filler-name-custom = Filler Livre
filler-variant-advanced = Avançado
filler-variant-classic = Clássico

## Filler: what a move did. $name is a player.

filler-move-label = { $colour } +{ $points }
filler-chose =
    { $count ->
        [0] { $name } escolheu { $colour } e não capturou nada.
        [one] { $name } escolheu { $colour } e capturou { $count } casa.
       *[other] { $name } escolheu { $colour } e capturou { $count } casas.
    }
filler-fired-plus =
    { $count ->
        [one] +1: { $count } ponto a mais.
       *[other] +1: { $count } pontos a mais.
    }
filler-fired-double = ×2: a jogada vale { $points }.
filler-fired-bomb =
    { $count ->
        [0] Bomba: { $name } perde { $count } casas.
        [one] Bomba: { $name } perde { $count } casa.
       *[other] Bomba: { $name } perde { $count } casas.
    }
filler-fired-shuffle = Mistura: todas as casas livres são sorteadas de novo.
filler-fired-remove = Veto: { $name } perde duas opções na próxima vez.
filler-fired-skip = Pulo: { $name } joga de novo.
filler-fired-too-late = { $powerUp }: tarde demais para fazer efeito.
filler-swept =
    { $count ->
        [one] { $name } fica com { $count } casa cercada.
       *[other] { $name } fica com { $count } casas cercadas.
    }
filler-ended-idle = { $count } jogadas seguidas sem captura encerram a partida.
filler-ending-idle =
    { $count ->
        [one] A partida termina após mais { $count } jogada sem captura.
       *[other] A partida termina após mais { $count } jogadas sem captura.
    }

## Filler: refused moves

not-a-colour = “{ $text }” não é uma cor; use de 1 a 6.
own-colour = { $colour } já é a sua cor.
opponents-colour = { $colour } é a cor do seu adversário.
removed-colour = A cor { $colour } está vetada nesta rodada.

## Filler: a board while it is entered by hand

draft-clash = Casas vizinhas não podem ter a mesma cor.
draft-clash-at-start = Casas vizinhas não podem ter a mesma cor. Se fazem parte de um território, ative “Em andamento”.
draft-power-up-on-blob = Um poder não pode ficar em uma base nem no território dela.
draft-blanks =
    { $count ->
        [one] Dê uma cor à casa marcada.
       *[other] Dê uma cor às { $count } casas marcadas.
    }

## Filler: refused set-ups. The names of fields and their values, such as withPowerUps and "classic", are not translated.

unknown-preset = O preset deve ser "advanced" ou "classic".
not-a-filler-board = Um tabuleiro tem de 1 a { $most } linhas, cada uma com 1 a { $most } cores de 1 a 6.
the-number-of-columns = O número de colunas
the-number-of-rows = O número de linhas
uneven-rows = As linhas do tabuleiro têm tamanhos diferentes.
homes-clash = Os dois territórios se tocam, então precisam ter cores diferentes.
cells-clash = A casa da linha { $row }, coluna { $column } (a partir de 0) tem a cor de uma vizinha.
power-up-off-board = O poder da linha { $row }, coluna { $column } (a partir de 0) está fora do tabuleiro.
power-up-on-blob = O poder da linha { $row }, coluna { $column } (a partir de 0) está em uma base ou no território dela.
two-power-ups = Há dois poderes na linha { $row }, coluna { $column } (a partir de 0).
several-boards-given = Informe só um destes: um preset; columns, rows e withPowerUps; um board.
unknown-fair-list = "fair" deve ser 2 para uma distribuição justa, true para uma da primeira lista, ou false.
fair-needs-preset = A distribuição justa exige o tabuleiro Avançado ou o Clássico.
fields-need-board = powerUps, dealtAs e underway só podem ser informados com um board.
custom-needs-both-sides = Um tabuleiro livre precisa de columns e de rows.

## Filler: in the terminal

filler-move-help = Digite uma cor, pelo número ou pelo nome em inglês.
filler-legend-mark = { $mark } é { $name }
filler-legend-colour = { $number } { $name }
filler-option-preset = advanced (o padrão) ou classic
filler-option-seed = a distribuição, de 0 a 4294967295

## The window's title

title-turn = { $game } - Vez de { $name }
title-paused = { $game } - Em pausa
title-winner = Fim de jogo! Vitória de { $name }
title-draw = Fim de jogo! Empate
title-side =
    { $side ->
        [reversi-0] PRETO
        [reversi-1] BRANCO
       *[other] { $name }
    }

## The bar that leads to each screen. Its labels have room for about ten letters

rail-play = Jogar
rail-puzzles = Problemas
rail-games = Partidas
rail-leaders = Ranking
rail-learn = Aprender
rail-settings = Ajustes
rail-profile = Perfil

## Parts that many screens have

notice-dismiss = Dispensar
more-actions = Mais
game-tabs-label = Jogo
move-list-label = Jogadas
move-list-round = Rodada
move-list-skipped = Pulada
move-list-empty = As jogadas vão aparecer aqui.
sample-seat-own = Você
sample-seat-other = Adversário
showcase-picture = Uma partida de { $game }

## Avatars

avatar-label = Avatar
avatar-cat = Gato
avatar-dog = Cachorro
avatar-rabbit = Coelho
avatar-bird = Pássaro
avatar-fish = Peixe
avatar-turtle = Tartaruga
avatar-squirrel = Esquilo
avatar-snail = Caracol
avatar-rocket = Foguete
avatar-crown = Coroa
avatar-flower = Flor
avatar-ghost = Fantasma
tint-label = Cor
tint-teal = Azul-petróleo
tint-yellow = Amarelo
tint-pink = Rosa
tint-orange = Laranja
tint-sky = Azul-celeste
tint-peach = Pêssego
tint-lime = Limão
tint-mint = Menta
tint-navy = Azul-marinho
tint-red = Vermelho
tint-green = Verde
tint-violet = Violeta

## The daily board, wherever it is offered

daily-rule = A mesma distribuição para todos, contra o { $level }. Vale a primeira tentativa.
daily-try-running = Sua tentativa está esperando por você.
daily-try-unranked = Sua tentativa não foi ranqueada, então não está no ranking.
daily-try-given-up = Você abandonou a tentativa, então ela não está no ranking.
daily-action-play = Jogar o de hoje
daily-action-resume = Continuar tentativa
daily-action-practise = Treinar

## Questions about a running game

unranking-by-undo = Ao desfazer, a partida deixa de ser ranqueada
unranking-by-hint = Com uma dica, a partida deixa de ser ranqueada
unranking-by-analysis = Com a análise, a partida deixa de ser ranqueada
unranking-by-copy = Ao copiar, a partida deixa de ser ranqueada
unranking-cost = Você pode continuar, mas o resultado não vai contar para o ranking nem para o seu rating.
unranking-accept = Continuar sem ranking
forfeit-by-undo = Ao desfazer, você perde a partida
forfeit-by-hint = Com uma dica, você perde a partida
forfeit-by-analysis = Com a análise, você perde a partida
forfeit-by-copy = Ao copiar, você perde a partida
forfeit-cost = A partida ranqueada termina agora, com derrota de { $name }. Você pode continuar daqui como treino.
forfeit-accept = Perder e treinar
take-back-question = Vocês concordam em desfazer a jogada?
take-back-cost = Vocês podem continuar, mas a partida não vai contar para ninguém.
take-back-accept = Concordamos
resign-early-cost = Ela mal começou, então não muda o rating de ninguém.
resign-question = Desistir desta partida?
resign-cost = Conta como derrota de { $name }.
resign-daily-cost = Conta como derrota de { $name }. Só uma partida jogada até o fim, mesmo perdida, entra no ranking do dia e mantém a sua sequência.
resign-confirm = Desistir

## Starting a game

admit-heading = { $name }, venha para a mesa
admit-confirm = Sentar
give-up-question = Abandonar a partida em andamento?
give-up-as-loss =
    { $count ->
        [0] Sua partida de { $game } já tem { $count } jogadas. Ela é ranqueada, então abandonar conta como derrota.
        [one] Sua partida de { $game } já tem { $count } jogada. Ela é ranqueada, então abandonar conta como derrota.
       *[other] Sua partida de { $game } já tem { $count } jogadas. Ela é ranqueada, então abandonar conta como derrota.
    }
give-up-unkept =
    { $count ->
        [0] Sua partida de { $game } tem { $count } jogadas. Ela não será guardada.
        [one] Sua partida de { $game } tem { $count } jogada. Ela não será guardada.
       *[other] Sua partida de { $game } tem { $count } jogadas. Ela não será guardada.
    }
give-up-daily-try = Sua tentativa no tabuleiro de { $day } não terminou. Se você abandonar, esse dia não vai contar para a sua sequência.
give-up-daily-try-as-loss = Sua tentativa no tabuleiro de { $day } não terminou. Se você abandonar, conta como derrota, e esse dia não vai contar para a sua sequência.
give-up-confirm = Abandonar

## Copying and opening games. A deal is the starting board, without any moves

sharing-copy-game = Copiar a partida
sharing-copy-deal = Copiar a distribuição
sharing-copied-game = Partida copiada como código
sharing-copied-deal = Distribuição copiada como código
sharing-not-opened = Nenhuma partida foi aberta. { $why }
sharing-one-file-only = Solte um arquivo de cada vez.

## A game with its variations and comments

tree-too-large = Uma partida comporta no máximo { $most } jogadas, contando as variantes.
comment-too-long = Um comentário pode ter no máximo { $most } caracteres.
comments-too-long = Os comentários de uma partida podem ter no máximo { $most } caracteres ao todo.

## Games that cannot be read. PGN, SGF and WTHOR are file formats.

at-game = Partida { NUMBER($number, useGrouping: 0) }: { $problem }
too-many-games = Há partidas demais: o limite é { $most }.
link-without-moves = Esse link não contém jogadas. O Parlour nunca acessa a internet, então copie as jogadas da página.
number-not-moves = “{ $text }” parece um número e não contém jogadas. Se forem colunas, informe só elas.
board-picture = Há um desenho de tabuleiro, que não pode ser lido. Informe só as jogadas, ou o tabuleiro em uma linha.
board-after-moves = Há jogadas acima de um tabuleiro. Ponha o tabuleiro primeiro, ou informe só um dos dois.
board-string-length = Esse tabuleiro tem o número errado de casas. São necessárias 36, 64 ou 100 e, depois, o lado que joga.
board-string-needs-side = Esse tabuleiro não diz de quem é a vez. Acrescente no fim X para o Preto ou O para o Branco.
board-string-among-words = Há algo antes desse tabuleiro. Ponha-o no início da linha.
other-rules = Essa partida segue outras regras (“{ $text }”), que o Parlour não tem.
pgn-other-game = Esse PGN é de “{ $text }”, que o Parlour não tem.
pgn-unbalanced = Uma variante não foi fechada, ou foi fechada duas vezes.
sgf-other-game = Esse arquivo SGF é de outro jogo, não de Othello.
sgf-damaged = o registro SGF está incompleto ou danificado aqui.
sgf-setup-among-moves = Esse arquivo SGF põe ou tira peças no meio da partida, o que não pode ser jogado.
wthor-not-games = Esse arquivo WTHOR não contém partidas 8×8. Abra um arquivo .wtb: os nomes são lidos da mesma pasta.
wthor-damaged =
    { $count ->
        [0] Esse arquivo WTHOR está incompleto ou danificado: deveria conter { $count } partidas.
        [one] Esse arquivo WTHOR está incompleto ou danificado: deveria conter { $count } partida.
       *[other] Esse arquivo WTHOR está incompleto ou danificado: deveria conter { $count } partidas.
    }
disc-lands-elsewhere = Uma peça nessa coluna cai em { $cell }.

## A file of many games

file-reading =
    { $total ->
        [one] Lendo { $total } partida…
       *[other] Lendo { $total } partidas…
    }
file-pasted = Partidas coladas
file-count =
    { $count ->
        [0] { $count } partidas
        [one] { $count } partida
       *[other] { $count } partidas
    }
file-unreadable-count =
    { $count ->
        [one] { $count } ilegível
       *[other] { $count } ilegíveis
    }
file-search = Buscar nas partidas
file-search-hint = Jogador, evento, ano ou jogadas iniciais
file-no-match = Nenhuma partida deste arquivo corresponde à busca.
file-list = Partidas do arquivo
file-previous = Anterior
file-next = Próxima
file-player = Jogador { $number }
file-pairing = { $first } contra { $second }
no-file-open = Esse arquivo não está mais aberto. Abra-o de novo.

## Copying and saving

export-moves = Copiar as jogadas
export-board = Copiar a posição
export-picture = Copiar uma imagem
export-save = Salvar como PGN…
export-save-all = Salvar todas as suas partidas como PGN
export-copied-moves = Jogadas copiadas
export-copied-board = Posição copiada como linha de texto
export-copied-picture = Imagem do tabuleiro copiada
export-saved = Arquivo “{ $file }” salvo
no-board-string = Esse tabuleiro não pode ser copiado como linha de texto. Copie a partida.
no-games-to-save = Você ainda não tem partidas concluídas para salvar.

## A screenshot of Filler on a phone

picture-unreadable = Não é possível ler essa imagem. Use um arquivo PNG, JPEG ou WebP.
picture-has-no-board = Essa imagem não mostra um tabuleiro de Filler. Ela precisa ter todas as 8 × 7 casas do jogo de celular.
filler-editor-confirm-title = É este o seu tabuleiro?
filler-editor-confirm-help = Compare com a imagem. Você é o Jogador 1, embaixo à esquerda.
filler-editor-doubts =
    { $count ->
        [one] Uma casa ficou difícil de ler. Confira na imagem.
       *[other] { $count } casas ficaram difíceis de ler. Confira na imagem.
    }
filler-editor-picture = O tabuleiro da sua imagem
filler-editor-cell-doubtful = em dúvida

## A game in progress

match-moves-first = { $name } começa.
match-hint-coming = Procurando a melhor jogada…
match-hint-move = Dica: { $move }.
match-hint = { $hint } { $reason }.
match-paused = Em pausa
match-paused-detail = O relógio parou, por isso o tabuleiro está oculto.
match-resume-game = Continuar partida
match-thinking-time = Tempo de reflexão
match-score = Pontos
match-open-cells =
    { $count ->
        [0] { $count } casas livres
        [one] { $count } casa livre
       *[other] { $count } casas livres
    }
match-seat-winner = Venceu
match-seat-thinking = Pensando…
match-seat-your-turn = Sua vez
match-seat-computer = Computador

## Its buttons and its menu

match-undo = Desfazer
match-redo = Refazer
match-ask-hint = Dica
match-resume = Continuar
match-pause = Pausar
match-undo-and-play-on = Desfazer e seguir
match-resign = Desistir
match-analyse = Analisar
match-new-game = Nova partida
match-how-to-play = Como jogar
match-shortcuts = Atalhos de teclado

## What it counts for

match-ranked-best = Ranqueada · seu recorde: { $best }
match-new-best = Novo recorde: { $best } · { $rank }º lugar
match-ranked-best-of = Ranqueada · recorde de { $name }: { $best }
match-new-best-of = Novo recorde de { $name }: { $best } · { $rank }º lugar
match-ranked-to-beat = Ranqueada · recorde: { $best } ({ $name })
match-ranked = Ranqueada
match-ranked-daily = Ranqueada · tentativa única

## Its result

result-winner = { $name } venceu
result-level = Tudo igual: { $score } para cada lado
result-resigned = { $name } desistiu
result-scores = Por { $winner } a { $loser }
result-draw = Empate
result-you-win = Você venceu!
result-deadlock = Ninguém furou a defesa
result-on-the-board = Vitória no tabuleiro
result-figures = Tempo { $time } · Jogadas { $moves }
result-rating-of = Rating de { $name }
result-daily-rank = { $rank }º lugar no ranking do dia
result-placing = Nivelamento: partida { $number } de { $total }
result-not-rated = Só as três primeiras partidas do dia entre vocês mudam os ratings.
result-rating = Rating
result-play-again-tip = Jogar de novo ({ $key })
result-play-again = Jogar de novo
result-review = Revisar
result-leaderboard = Ranking

## The list of finished games

games-heading = Partidas
games-paste = Colar partida
games-open-file = Abrir arquivo
games-list = Partidas concluídas
games-pages = Páginas
games-newer = Mais novas
games-older = Mais antigas
games-page-range = { $from }–{ $to } de { $total }

## Its filters

games-filters = Filtrar as partidas
games-filter-game = Jogo
games-filter-any-game = Todos
games-filter-result = Resultado
games-filter-any-result = Qualquer resultado
games-filter-opponent = Adversário
games-filter-any-opponent = Qualquer adversário
games-filter-person = Uma pessoa

## How a game went for the user, on a small badge and in a filter

games-outcome-won = Vitória
games-outcome-lost = Derrota
games-outcome-drawn = Empate
games-outcome-watched = Assistida

## One game in the list

games-row-against = { $game } contra { $opponent }
games-row-between = { $game }, { $first } contra { $second }
games-row-ranked = Ranqueada
games-row-unranked = Não ranqueada
games-row-accuracy = precisão

## An empty list

games-no-match-heading = Nenhuma partida assim
games-no-match-text = Nenhuma das suas partidas concluídas atende a todos esses filtros.
games-show-all = Mostrar todas
games-none-heading = Nenhuma partida ainda
games-none-text = Toda partida que você termina fica aqui, para rever e revisar. Você também pode colar uma ou soltar um arquivo na janela.
games-play = Jogar uma partida

## Kept games: those that the user brought in or studied, and chose to keep

games-shelf = Quais partidas
games-shelf-played = Disputadas
games-shelf-kept = Guardadas
kept-list = Partidas guardadas
kept-list-not-yet = Ainda não guardadas
kept-not-yet = Você ainda não guardou estas. Elas somem quando o Parlour fecha.
kept-none-heading = Nada guardado ainda
kept-none-text = Abra uma partida ou teste jogadas no tabuleiro de análise e escolha Guardar. Ela vai aparecer aqui, com as variantes e os comentários.
kept-delete = Excluir
kept-delete-question = Excluir esta partida guardada?
kept-delete-cost = As variantes, os comentários e a revisão também serão excluídos.
not-your-kept-game = Essa não é uma das suas partidas guardadas.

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

## Filler: tips

filler-tip-middle = Vá para o meio
filler-tip-middle-text = As casas atrás de você podem esperar; as do meio são de quem chegar primeiro. Aqui, Ameixa captura duas casas, ambas na borda. Azul captura uma e leva ao centro.
filler-tip-middle-picture = Uma casa azul perto do centro está marcada para captura.
filler-tip-deny = Use a cor que o rival quer
filler-tip-deny-text = O adversário não pode escolher a sua cor. Aqui, Verde só dá uma casa a você, mas nega três a ele por uma rodada.
filler-tip-deny-picture = Uma casa verde está marcada para captura. Outras três tocam o outro território.
filler-tip-walls = Erga muros e deixe o miolo
filler-tip-walls-text = As casas que você cerca são suas no fim, sem gastar nenhuma jogada. As seis do alto, à esquerda, estão garantidas, então brigue pelo lado aberto.
filler-tip-walls-picture = O território vermelho chega à borda de cima e cerca seis casas.
filler-tip-ripen = Deixe o ×2 amadurecer
filler-tip-ripen-text = Verde ativaria o ×2 agora, por 2 pontos. Pegue Azul primeiro, e Verde marca 10, desde que o adversário não escolha essa cor.
filler-tip-ripen-picture = Três casas azuis estão marcadas para captura. Há cinco casas verdes em volta, uma delas com um ×2.

## Filler: lesson

filler-lesson-choose = Escolha uma cor
filler-lesson-choose-task = Você começa no canto inferior esquerdo. Escolha Amarelo no botão abaixo do tabuleiro, ou pressione 2.
filler-lesson-choose-hint = Desta vez, escolha Amarelo: o botão com o triângulo.
filler-lesson-choose-outcome = Seu território ficou amarelo e capturou a casa amarela ao lado. Cada casa vale um ponto.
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
filler-lesson-shuffle-outcome = Todas as casas livres foram sorteadas de novo, e os planos antigos não valem mais nada.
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
reversi-lesson-trap-task = Você joga com as pretas. Escolha uma casa que deixe uma peça branca entre ela e uma peça sua, e pressione Colocar.
reversi-lesson-trap-hint = Aqui é permitido passar, mas desta vez coloque uma peça.
reversi-lesson-trap-outcome = A peça cercada virou preta. Toda jogada precisa virar pelo menos uma.
reversi-lesson-lines = Vire três linhas
reversi-lesson-lines-task = Uma peça vira todas as linhas que fecha. Ache a casa que vira três peças.
reversi-lesson-lines-hint = Procure o vão entre duas peças brancas da mesma linha.
reversi-lesson-lines-outcome = Três linhas de uma vez. As casas rebaixadas nunca recebem peças, então nenhuma linha passa por elas.
reversi-lesson-corner = Tome um canto
reversi-lesson-corner-task = O tabuleiro quadrado tem as mesmas regras. Uma casa aqui vale muito mais que as outras: fique com ela.
reversi-lesson-corner-hint = Siga a grande diagonal para cima e para a esquerda.
reversi-lesson-corner-outcome = Nada pode cercar um canto, então essa peça é sua para sempre.
reversi-lesson-last = Dê a última palavra
reversi-lesson-last-task = Você está perdendo por 20 a 15, e resta uma casa. Jogue nela.
reversi-lesson-last-hint = A casa vazia está embaixo, à direita.
reversi-lesson-last-outcome = Você venceu por 22 a 14. Só a contagem final importa.

## Reversi: tips

reversi-tip-corners = Cantos são para sempre
reversi-tip-corners-text = Um canto nunca pode ser virado e protege as peças que você enfileira ao lado dele. Tome um sempre que puder.
reversi-tip-corners-picture = O Preto está prestes a tomar o canto a1.
reversi-tip-empty-corners = Fique longe dos cantos vazios
reversi-tip-empty-corners-text = Uma peça ao lado de um canto vazio é uma ponte até ele. O Preto acabou de jogar b2, e o Branco passa por ela e toma o canto.
reversi-tip-empty-corners-picture = O Preto tem uma peça em b2, e o Branco está prestes a tomar a1.
reversi-tip-mobility = Conte jogadas, não peças
reversi-tip-mobility-text = No começo, poucas peças no meio valem mais que muitas por fora. Aqui o Branco lidera por 11 a 3, mas só tem uma jogada. Quem fica sem jogadas boas tem de fazer as ruins.
reversi-tip-mobility-picture = Onze peças brancas quase rodeiam três pretas. A única jogada do Branco é b5.
reversi-tip-recesses = Use as casas rebaixadas
reversi-tip-recesses-text = Nenhuma linha passa por uma casa rebaixada. No interior do tabuleiro hexagonal, cada peça fica entre duas delas e só pode ser atacada por duas das suas três linhas. Fique de olho nessas duas.
reversi-tip-recesses-picture = Duas linhas se cruzam em uma peça preta. A terceira é fechada por casas rebaixadas.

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

## Connect 4: tips

connect4-tip-centre = Comece pelo centro
connect4-tip-centre-text = Os números mostram quantas linhas de quatro passam por cada casa de baixo. A coluna central tem mais, em qualquer altura.
connect4-tip-centre-picture = As casas da linha de baixo têm os números 3, 4, 5, 7, 5, 4 e 3.
connect4-tip-open-three = Cuidado com a trinca aberta
connect4-tip-open-three-text = Três em linha com as duas pontas livres não têm defesa. Faça isso quando puder, e bloqueie o adversário enquanto ele ainda só tem duas.
connect4-tip-open-three-picture = O Vermelho joga na coluna 5, o Amarelo bloqueia a coluna 2, e o Vermelho vence na coluna 6.
connect4-tip-step = Não sirva de degrau
connect4-tip-step-text = Olhe a casa acima da que você vai ocupar. O Amarelo precisa da segunda linha da coluna 1 ou da 5, então o Vermelho deve evitar as duas.
connect4-tip-step-mark = Não
connect4-tip-step-picture = O Amarelo tem três peças na segunda linha. As casas vazias sob as duas pontas estão marcadas.
connect4-tip-stack = Empilhe suas ameaças
connect4-tip-stack-text = Duas casas vencedoras, uma sobre a outra, são vitória certa. O adversário precisa bloquear a de baixo, e isso leva você à de cima.
connect4-tip-stack-picture = O Vermelho joga na coluna 5, o Amarelo precisa bloquear a coluna 6, e o Vermelho vence em cima do bloqueio.

## Head starts

filler-head-start =
    { $count ->
        [one] { $count } ponto
       *[other] { $count } pontos
    }
reversi-head-start =
    { $count ->
        [one] { $count } canto
       *[other] { $count } cantos
    }
game-with-head-start = { $game } (vantagem inicial: { $amount })
the-head-start = A vantagem inicial
head-start-needs-usual-start = Só é possível dar cantos em um tabuleiro que começa do jeito normal.
too-many-corners =
    { $most ->
        [0] Este tabuleiro é pequeno demais para dar cantos.
       *[other] Este tabuleiro só tem { $most } cantos para dar.
    }

## A handicap: what the weaker of two people is given

handicap-hints =
    { $count ->
        [one] { $count } dica
       *[other] { $count } dicas
    }
handicap-take-backs =
    { $count ->
        [one] { $count } chance de desfazer
       *[other] { $count } chances de desfazer
    }
handicap-gets = { $name } recebe { $gifts }
handicap-suggested = Sugestão: { $gifts } para { $name }
handicap-in-game = Com vantagem: { $name } recebe { $gifts }
handicap-in-result = Com vantagem: { $name } recebeu { $gifts }
unranked-handicap = Não ranqueada: a partida tem vantagem
handicap-hints-left = Dica ({ $count })
handicap-take-backs-left = Desfazer ({ $count })
handicap-needs-people = Só é possível dar vantagem em uma partida entre duas pessoas.
handicap-no-help = Em uma partida com vantagem, a única ajuda são as dicas e as chances de desfazer que restam a quem a recebeu.

## Choosing one

handicap-even-up = Equilibrar
handicap-about = Dê uma ajuda ao lado mais fraco.
handicap-change = Alterar
handicap-who = Quem recebe ajuda
handicap-head-start-field = Vantagem inicial
handicap-hints-field = Dicas grátis
handicap-take-backs-field = Chances de desfazer
handicap-none = Nenhuma
handicap-from-ratings = Sugestão com base nos ratings: { $first } tem { $firstRating }, e { $second } tem { $secondRating }.
handicap-well-matched = Os ratings são próximos: { $first } tem { $firstRating }, e { $second } tem { $secondRating }.
handicap-unrated = Não há rating de { $names } neste jogo, então escolha o que parecer justo.
handicap-terms = Não há outra ajuda durante a partida, e ela não conta para ratings nem recordes.
handicap-play-level = Sem vantagem

## The home screen

home-greeting = Olá, { $name }
home-analysis = Análise
home-resume = Continuar { $game }
home-resume-against = Contra { $opponent } · { $moves }
home-resume-between = { $first } contra { $second } · { $moves }

## A game's card

home-play-computer = Contra o computador
home-play-computer-tip = Jogar contra o computador: escolha um nível e um tabuleiro
home-play-friend = A dois
home-watch = Assistir

## The daily board's card

home-daily-standing = Sua diferença hoje é { SIGNED($margin) }: { $rank }º lugar de { $total }.
home-daily-streak =
    { $days ->
        [0] Sem sequência
        [one] { $days } dia de sequência
       *[other] { $days } dias seguidos
    }
home-daily-streak-with-best = { $streak } · recorde: { $best }
home-daily-yesterday = A tentativa de ontem não terminou. Termine-a primeiro, e ela ainda conta para a sua sequência.
home-daily-finish-yesterday = Terminar a de ontem
home-daily-results = Resultados

## Refused moves, in any game

game-over = A partida terminou.
at-move = Jogada { NUMBER($number, useGrouping: 0) }: { $problem }
at-written-move = Jogada { NUMBER($number, useGrouping: 0) } ({ $move }): { $problem }
out-of-turn = É a vez do outro jogador.

## Pasted and opened games

board-needs-title = { $cause } As jogadas servem em vários outros tabuleiros: acrescente uma linha de título, como "{ $title }".
game-needs-code = { $game } só pode ser lido de um código de partida, e aí não há nenhum.
game-needs-title = Essas jogadas podem ser de { $first } ou de { $second }. Acrescente uma linha de título que diga qual.
wrong-game = Essa é uma partida de { $found }, não de { $wanted }.
unreadable-move = Não é possível ler “{ $text }” como jogada.
no-moves = Aí não há jogadas nem código de partida.
several-move-lists = Tanto “{ $first }” quanto “{ $second }” podem ser a partida. Informe só as jogadas.
game-too-long = Isso é longo demais para uma partida: o limite é de { NUMBER($most, useGrouping: 0) } linhas.
several-games = Aí há mais de uma partida. Informe só uma.
fen-not-supported = Essa partida começa de uma posição própria (FEN) que não é de Othello.
text-too-large = Isso é grande demais: o limite é de { $megabytes } MB.
paste-too-large = Isso é grande demais para colar: o limite é de { $megabytes } MB. Salve como arquivo e abra esse arquivo.
drop-too-large = Isso é grande demais para soltar aqui: o limite é de { $megabytes } MB. Escolha “Abrir arquivo” em Partidas.
not-text = Isso não é um arquivo de texto, ou o texto está danificado.

## Game codes

code-damaged = Esse código de partida está danificado: parte dele mudou ou se perdeu. Copie-o de novo.
code-cut-short = Esse código de partida está incompleto ou danificado. Copie-o inteiro.
code-too-new = Esse código de partida é de um Parlour mais novo, ou está danificado.
several-codes = Aí há mais de um código de partida. Informe só um.
code-unknown-game = Esse código é de um jogo que esta versão do Parlour não tem.
code-impossible-board = Esse código de partida tem um tabuleiro impossível. { $cause }

## Users' names

name-empty = Digite um nome.
name-unprintable = Um nome não pode ter quebras de linha nem caracteres de controle.
name-too-long = Um nome tem no máximo { $most } caracteres, e este tem { NUMBER($length, useGrouping: 0) }.

## The list of users of an older program. "inf" is what that program wrote, and is not translated.

older-not-a-time = “{ $text }” não é um número de segundos nem "inf".
older-ambiguous-time = “{ $text }” pode ser lido de duas formas. Escreva com ponto ou sem a vírgula.
older-impossible-time = Nenhuma vitória leva “{ $text }” segundos.
older-incomplete-line = “{ $text }” precisa de um nome e de um tempo.
older-long-line = Isso é longo demais para um nome e um tempo: o limite é de { $most } caracteres.
older-merged = Linha { NUMBER($number, useGrouping: 0) }: { $name } conta como a mesma pessoa que { $earlier }, que fica com o melhor dos dois tempos.
older-too-long = Isso é longo demais: o limite é de { NUMBER($most, useGrouping: 0) } linhas.
at-line = Linha { NUMBER($number, useGrouping: 0) }: { $problem }
older-not-a-list = Isso não é uma lista de linhas como "Ada 83.5" ou "Ada inf". { $cause }
older-empty = Isso não é uma lista de linhas como "Ada 83.5" ou "Ada inf". Está vazio.
older-mixed-encodings = Parte do arquivo está em UTF-8 e parte não, então os nomes seriam lidos errado. Confira-os em um editor de texto e salve o arquivo de novo.

## The command line. Options, and the words for games and players, are typed as they stand.

option-needs-value = { $option } precisa de um valor.
option-misspelt = A opção { $option } não existe e foi ignorada. Você quis dizer --{ $meant }?
player-misspelt = O jogador “{ $text }” não existe, então esse lugar fica com { $fallback }. Você quis dizer { $meant }?
player-unknown = O jogador “{ $text }” não existe, então esse lugar fica com { $fallback }. Os jogadores são { $players }.
option-of-other-game = --{ $option } é uma opção de { $owner }, não de { $game }.
too-many-players = Uma partida tem dois jogadores, então “{ $text }” está sobrando.
file-argument-not-alone = Um arquivo é aberto sozinho, então “{ $text }” não pode vir com um jogo, um jogador ou outro arquivo.
command-line-too-long = Essa linha de comando é longa demais. Informe um arquivo, ou um jogo com seus jogadores e opções.
game-argument-unknown = O jogo “{ $text }” não existe; use { $games }.
game-argument-misplaced = Informe um só jogo, antes dos jogadores: “{ $text }” está fora de lugar.

## The ladder: twenty computer opponents in each game. Each is a "rung", and rung 1 is the weakest.

rung-name = Degrau { $rung }
ladder-title = { $game }: a escada
ladder-standing =
    { $rung ->
        [0] Escada: { $total } a vencer
       *[other] Degrau { $rung } de { $total }
    }
ladder-standing-tip = Ver a escada inteira
ladder-about = Cada adversário é um pouco mais forte que o anterior. Comece no degrau que quiser: uma vitória ranqueada leva você até ele.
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

## Choosing a language

language-label = Idioma
language-model-made = Esta tradução foi feita por um modelo de linguagem. Nenhum falante nativo a revisou.
language-unknown = O Parlour não fala “{ $text }”. Os idiomas dele são { $languages }.

## The leaderboards

leaders-heading = Rankings
leaders-choose-game = Jogo
leaders-choose-board = Ranking
leaders-ranked-by-time = Vitória mais rápida, pelo seu tempo de reflexão
leaders-ranked-by-margin = Maior diferença, depois menor tempo
leaders-ranked-by-moves = Menos jogadas dos dois lados, depois menor tempo
leaders-empty-heading = O primeiro lugar está vago
leaders-empty-text = Vença o { $level } em uma partida ranqueada e seu nome aparece aqui. Cada um dos outros níveis ganha um ranking quando alguém o vence.
leaders-play-level = Enfrentar o { $level }
leaders-board-empty = Nenhuma vitória foi medida assim ainda.
leaders-unscreened = distribuição não verificada
leaders-unscreened-detail = O equilíbrio desta distribuição não foi verificado, como é hoje nas partidas ranqueadas.

## The table of everybody

household-tab = Todos
household-heading = A turma da casa
household-about-overall = Partidas ranqueadas de todos os jogos, entre vocês e contra o computador
household-about-game = Partidas ranqueadas, entre vocês e contra o computador
household-empty-text = Terminem uma partida ranqueada, entre vocês ou contra o computador, e esta tabela começa a se encher.
household-empty-action = Escolher um jogo
household-export = Exportar CSV
household-exported = Salvo como { $file }
household-column-rating = Rating
household-column-recent = Recentes
household-this-month = Este mês
household-all-time = Geral
household-placing = Nivelando
household-letter-wins = V
household-letter-draws = E
household-letter-losses = D
household-records-of = Histórico de { $name }
household-grid-heading = Quem ganha de quem
household-grid-about = Vitórias e derrotas do jogador de cada linha contra o de cada coluna
household-grid-score = { $wins }–{ $losses }
household-grid-cell = Venceu { $wins }, empatou { $draws }, perdeu { $losses }

## A leaderboard's table

leaders-standings = Classificação
leaders-column-rank = Pos.
leaders-column-player = Jogador
leaders-column-time = Tempo
leaders-column-margin = Diferença
leaders-column-moves = Jogadas
leaders-column-game = Partida
leaders-column-date = Data
leaders-you = (você)
leaders-replay = Rever
leaders-replay-of = Rever a partida de { $name }

## The daily board

leaders-daily-today = Tabuleiro de hoje
leaders-daily-ranked-by = Primeiras tentativas por diferença, incluindo derrotas, depois menor tempo
leaders-daily-earlier = Dia anterior
leaders-daily-later = Dia seguinte
leaders-daily-hidden =
    { $count ->
        [0] { $count } resultados, ocultos até você jogar
        [one] { $count } resultado, oculto até você jogar
       *[other] { $count } resultados, ocultos até você jogar
    }
leaders-daily-empty = Nenhum resultado ainda

## Records imported from an older program

leaders-earlier-heading = Recordes antigos
leaders-earlier-text = Melhores tempos do antigo { $program }. Eles não entram no ranking.

## The Learn screen

learn-page-rules = Regras
learn-page-tips = Dicas
learn-title = Aprender
learn-page = Página
learn-take-lesson = Fazer a lição

## A lesson

lesson-title = Aprenda { $game }
lesson-step = Passo { $step } de { $steps }
lesson-learner = Aprendiz
lesson-next = Avançar
lesson-play-game = Jogar uma partida
lesson-rules-and-tips = Regras e dicas
lesson-skip = Pular a lição

## Offering the lesson before a first game

lesson-offer = Primeira vez no { $game }?
lesson-offer-detail = Aprenda em dois minutos, em um tabuleiro de verdade. A lição fica sempre em Aprender.
lesson-offer-skip = Pular

## Why something cannot be done in a game

wait-for-computer = Espere o computador.
game-paused = A partida está em pausa.
stale-move = A posição mudou desde que essa jogada foi escolhida.
nothing-to-undo = Não há nada para desfazer.
nothing-to-redo = Não há nada para refazer.
computers-do-not-resign = Computadores não desistem.
not-your-unfinished-game = Essa não é uma das suas partidas em andamento.
not-your-finished-game = Essa não é uma das suas partidas concluídas.
game-not-over = Esta partida ainda não terminou.
must-take-a-seat = Você precisa ocupar um dos lugares.
both-seats-one-user = Um usuário não pode ocupar os dois lugares. Jogue contra um visitante.
no-match = Não há partida em andamento.
daily-deal-withheld = Esse é o tabuleiro do dia. Faça primeiro a sua tentativa, na tela inicial.
daily-day-changed = Esse dia acabou. Há um novo tabuleiro do dia.
position-in-ranked-game = Sua partida ranqueada de { $game } está nessa posição. Termine-a primeiro.
daily-games-hidden = As partidas desse dia ficam ocultas até você jogar.
not-on-daily-leaderboard = Esse jogador não está no ranking desse dia.
no-daily-board = { $game } não tem tabuleiro do dia.

## What has just happened

no-choice = { $name } só pode passar.

## Why a game is unranked

unranked-undo = Não ranqueada: uma jogada foi desfeita
unranked-hint = Não ranqueada: uma dica foi usada
unranked-analysis = Não ranqueada: foi analisada antes do fim
unranked-copied = Não ranqueada: foi copiada antes do fim
unranked-guest = Não ranqueada: há um visitante
unranked-watched = Não ranqueada: só computadores jogam
unranked-custom-board = Não ranqueada: o tabuleiro é livre
unranked-chosen-position = Não ranqueada: a posição inicial foi escolhida
unranked-daily-repeat = Não ranqueada: só vale a primeira tentativa, no próprio dia
unranked-hurried-master = Não ranqueada: o Mestre tem menos tempo que o normal
unranked-practice = Treino: toda ajuda é liberada
unranked-unscreened-deal = Não ranqueada: a distribuição não é uma das justas
unranked-early-resignation = Não ranqueada: houve desistência antes de três jogadas de cada lado

## The names of leaderboards

board-level = Contra o { $level }
board-users = Entre dois jogadores
board-variant-level = { $variant }, contra o { $level }
board-variant-users = { $variant }, entre dois jogadores
board-by-time = { $board }: vitória mais rápida
board-by-margin = { $board }: vitória mais ampla
board-by-moves = { $board }: vitória mais curta

## Names that cannot be had

no-such-deleted-user = Não há esse usuário entre os excluídos.
name-taken = Alguém já usa esse nome.
name-kept-for-deleted = Esse nome está reservado para um jogador excluído, que ainda pode voltar.

## The traditional names of Othello openings. Each comment gives the moves.

opening-diagonal = Diagonal
opening-perpendicular = Perpendicular
opening-parallel = Paralela
opening-tiger = Tigre
opening-stephenson = Stephenson
opening-cat = Gato
opening-italian = Italiana
opening-horse = Cavalo
opening-shaman = Xamã
opening-inoue = Inoue
opening-rose = Rose
opening-cow = Vaca
opening-chimney = Chaminé
opening-buffalo = Búfalo
opening-heath = Heath
opening-snake = Cobra
opening-raccoon-dog = Tanuki

## The profile

profile-log-out = Sair da conta

## The rating. A rating comes as text, since it is written without a thousands separator.

profile-rating = Rating
profile-rating-new = Onde todo mundo começa
profile-rating-provisional = Provisório, por isso muda rápido
profile-rating-peak = Seu máximo é { $rating }
profile-rating-peak-of-other = Máximo até agora: { $rating }
profile-closest-level = O { $level }, com rating { $rating }, é o nível mais próximo do seu.
profile-play-level = Enfrentar o { $level }
profile-chart-empty = Termine uma partida ranqueada e seu rating aparece aqui, ao lado dos cinco níveis do computador.
profile-chart-none = { $name } ainda não terminou uma partida ranqueada deste jogo.
profile-chart-description =
    { $count ->
        [one] O rating foi de { $from } para { $to } em { $count } partida ranqueada.
       *[other] O rating foi de { $from } para { $to } em { $count } partidas ranqueadas.
    }
profile-chart-games =
    { $count ->
        [0] { $count } partidas ranqueadas
        [one] { $count } partida ranqueada
       *[other] { $count } partidas ranqueadas
    }

## Four figures. Each has a name over it and a detail after it: "Games played", "12", "(9 ranked)".

profile-games-played = Partidas jogadas
profile-games-ranked =
    { $count ->
        [0] ({ $count } ranqueadas)
        [one] ({ $count } ranqueada)
       *[other] ({ $count } ranqueadas)
    }
profile-streak = Vitórias seguidas
profile-streak-best = (recorde: { $count })
profile-puzzles-solved = Problemas feitos
profile-mistakes-mended = Erros corrigidos
profile-out-of = de { $total }

## Tables of wins, draws and losses

profile-results = Resultados
profile-counting = Partidas a contar
profile-counting-ranked = Ranqueadas
profile-counting-all = Todas
profile-column-level = Nível
profile-column-wins = Vitórias
profile-column-draws = Empates
profile-column-losses = Derrotas
profile-show-all = Mostrar tudo ({ $count })
profile-show-fewer = Mostrar menos
profile-rivals = Confrontos
profile-guests = Visitantes
profile-rivals-empty = Jogue contra outra pessoa cadastrada neste computador, e o placar entre vocês fica aqui.
profile-play-friend = Jogar a dois

## The user's rows on the leaderboards

profile-bests = Melhores resultados
profile-bests-empty = Sua melhor vitória ranqueada contra cada nível vai aparecer aqui.
profile-bests-none = Nenhuma vitória ranqueada entrou em um ranking ainda.
profile-rank = { $rank }º lugar

## The decks

puzzles-heading = Problemas
puzzles-introduction = Ache a única jogada que vence, ou corrija um erro de uma partida que você revisou.
puzzles-all = Todos os problemas
puzzles-grade-easy = Fácil
puzzles-grade-medium = Médio
puzzles-grade-hard = Difícil
puzzles-deck-easy = Problemas fáceis
puzzles-deck-medium = Problemas médios
puzzles-deck-hard = Problemas difíceis
puzzles-deck-mistakes = Erros
puzzles-progress = { $solved } de { $total }
puzzles-solved-count = { $solved } de { $total } resolvidos
puzzles-due-count = { $count } a rever

## When no mistake is due

puzzles-no-mistakes-heading = Nenhum erro ainda
puzzles-no-mistakes-text = Revise uma partida concluída, e suas piores jogadas voltam como problemas.
puzzles-caught-up-heading = Tudo em dia
puzzles-caught-up-text = O próximo volta { $when }. Revise outra partida para ter mais.
puzzles-review-game = Revisar uma partida

## The question

puzzles-side-to-play = { $side } joga
puzzles-your-move = Sua vez
puzzles-scores = Você tem { $own }, e o adversário, { $other }.
puzzles-origin = Contra { $opponent }, você jogou { $move } aqui.
puzzles-goal-win = Ache uma jogada que vença.
puzzles-goal-draw = Ache uma jogada que garanta o empate.
puzzles-goal-improve = Ache uma jogada melhor.
puzzles-show-answer = Ver a resposta

## A wrong answer

puzzles-miss-mark = Não
puzzles-miss-estimated = { $move } não: cerca de { $chances } de chance de vencer. Tente outra jogada.
puzzles-miss-draw = { $move } não: empata. Tente outra jogada.
puzzles-miss-loss = { $move } não: perde. Tente outra jogada.
puzzles-miss-loss-by = { $move } não: perde por { $margin }. Tente outra jogada.
puzzles-miss-loss-in = { $move } não: perde em { $moves }. Tente outra jogada.

## The solution

puzzles-result-solved = Resolvido!
puzzles-result-solved-late = Isso mesmo
puzzles-result-shown = A resposta
puzzles-value-proven = { $value }, comprovado
puzzles-value-estimated = { $value }, por estimativa
puzzles-comes-back = Este problema volta { $when }.
puzzles-next = Próximo problema
puzzles-next-tip = Próximo problema (N)
puzzles-every-move = Todas as jogadas
puzzles-step-forward = Avance para ver a melhor sequência.
puzzles-see-review = Ver na revisão

## Reversi: sides and boards

reversi-side-black = Preto
reversi-side-white = Branco
reversi-name-hex = Reversi Hexagonal
reversi-name-square = Reversi Quadrado
reversi-variant-hex = Hex
reversi-variant-square = Quadrado

## Reversi: what a move did. $name is a player, and $cell is "f5" or "(1, -2, 1)".

reversi-move-label = { $cell }
reversi-pass-label = Passe
reversi-placed =
    { $count ->
        [one] { $name } jogou em { $cell } e virou { $count } peça.
       *[other] { $name } jogou em { $cell } e virou { $count } peças.
    }
reversi-passed = { $name } passou.
reversi-had-to-pass = { $name } não tinha onde jogar e passou.
reversi-ended-by-passes = { $count } passes seguidos encerram a partida.
reversi-ended-blocked = Ninguém tem onde jogar, o que encerra a partida.
reversi-ending-by-passes =
    { $count ->
        [one] A partida termina após mais { $count } passe.
       *[other] A partida termina após mais { $count } passes.
    }

## Reversi: refused moves

pass-not-allowed = Você só pode passar quando não tem onde jogar.
cell-taken = Essa casa está ocupada.
not-a-cell = “{ $text }” não é uma casa deste tabuleiro; escreva uma casa, como "{ $example }", ou "pass".
cell-never-playable = Essa casa nunca pode ser jogada.
nothing-to-flip = Daí não há nada para virar.

## Reversi: refused set-ups. Values in quotation marks are not translated.

unknown-shape = O formato deve ser "hex" ou "square".
unknown-size = O tamanho deve ser 6, 8 ou 10.
unknown-passing = A regra de passe deve ser "free" ou "forced".
not-a-reversi-row = Uma linha do tabuleiro só pode conter X, O e _.
the-radius = O raio
wrong-row-count = O tabuleiro tem { NUMBER($count, useGrouping: 0) } linhas e precisa de { $needed }.
wrong-row-length = A linha { $row } do tabuleiro tem { NUMBER($count, useGrouping: 0) } casas e precisa de { $needed }.
hex-takes-radius = Um tabuleiro hexagonal pede um raio, não um tamanho.
square-takes-size = Um tabuleiro quadrado pede um tamanho, não um raio.
turn-needs-board = A vez só pode ser informada com um tabuleiro.

## Reversi: pasted games. GGF is a file format of Othello programs.

ggf-unknown-board = O tabuleiro do GGF (BO) não é 6×6, 8×8 nem 10×10.
ggf-damaged = o registro GGF está incompleto ou danificado aqui.
ggf-other-game = Esse registro GGF é de “{ $text }”, não de Othello.
ggf-anti-othello = Essa partida é de anti-Othello, em que vence quem tem menos peças.
not-cube-coordinates = “{ $text }” não é uma casa: q, r e s devem somar 0.

## Reversi: in the terminal

reversi-move-help-hex = Digite uma casa como q,r (por exemplo, 1,-2) ou pass.
reversi-move-help-square = Digite uma casa (por exemplo, f5) ou pass.
reversi-option-radius = um tabuleiro hexagonal de raio 1 a 9 (padrão: 5)
reversi-option-size = um tabuleiro quadrado de tamanho 6, 8 ou 10

## A game being stepped through

review-all-games = Todas as partidas
review-no-moves = Nenhuma jogada ainda
review-unfinished =
    { $count ->
        [0] Não concluída, com { $count } jogadas
        [one] Não concluída, com { $count } jogada
       *[other] Não concluída, com { $count } jogadas
    }
review-result-with-scores = { $result }, { $higher } a { $lower }
review-starting-position = A posição inicial.
review-alternative = O que { $name } poderia ter jogado.
review-played = Feita
review-take-on = Encarar
review-play-on = Continuar
review-analyse = Analisar
review-practise = Treinar seus erros

## The review's summary

review-summary = Revisão
review-offer = Veja quem estava melhor, onde o jogo virou e o que teria vencido.
review-start = Revisar esta partida
review-anyway = Revisar mesmo assim
review-running = Revisando…
review-column-player = Jogador
review-column-accuracy = Precisão
review-turning-point = Momento decisivo: jogada { $number }
review-no-turning-point = Nenhuma jogada decidiu sozinha esta partida.

## The graph. $figure is a percentage, or in a game with a score a final margin such as "+4".

review-graph-chances = Chances de vitória ao longo da partida
review-graph-margin = Diferença esperada ao longo da partida
review-graph-caption-chances = Chances de { $name }
review-graph-caption-margin = Diferença de { $name }
review-graph-key-estimated = Estimado
review-graph-key-proven = Comprovado
review-graph-place = Após { $ply } de { $total } jogadas
review-graph-place-estimated = Após { $ply } de { $total } jogadas: { $name } { $figure }, estimado
review-graph-place-proven = Após { $ply } de { $total } jogadas: { $name } { $figure }, comprovado
review-graph-lower-half = Abaixo do meio, { $name } está à frente.

## The names of the verdicts' badges

review-badge-best = melhor
review-badge-good = boa
review-badge-forced = forçada
review-badge-inaccuracy = imprecisão
review-badge-mistake = erro
review-badge-blunder = erro grave

## The verdict on one move. $reason, such as "Takes the corner", and $value, such as "Wins by 4", have no full stop.

review-verdict = Avaliação
review-verdict-none = Percorra a partida com as setas ou escolha um ponto no gráfico.
review-verdict-given = Esta jogada veio com a posição inicial, por isso não é avaliada.
review-verdict-side = Esta é uma variante, por isso a revisão não a avalia. Use Analisar para ver quanto ela vale.
review-verdict-best = { $move } é a melhor jogada
review-verdict-good = { $move } é uma boa jogada
review-verdict-forced = { $move } é jogada forçada
review-verdict-inaccuracy = { $move } é uma imprecisão
review-verdict-mistake = { $move } é um erro
review-verdict-blunder = { $move } é um erro grave
review-certainty-proven = comprovado
review-certainty-estimated = estimado
review-certainty-mixed = comprovado, mas outras jogadas são estimadas
review-reason = { $reason }.
review-better = Melhor: { $move }. { $reason }.
review-better-with-value = Melhor: { $move }. { $reason }. { $value }.
review-continuation = Depois, { $moves }.
review-show-better = Ver a melhor jogada

## Look, sound and play

settings-heading = Ajustes
settings-look-and-sound = Visual e som
settings-theme = Tema
settings-theme-system = Sistema
settings-theme-light = Claro
settings-theme-dark = Escuro
settings-speed = Animação
settings-speed-slow = Lenta
settings-speed-normal = Normal
settings-speed-fast = Rápida
settings-speed-off = Sem
settings-volume = Volume
settings-mute = Sem som
settings-playing = Durante o jogo
settings-previews = Prévia das jogadas
settings-previews-detail = Mostra o efeito de uma jogada antes de você fazê-la
settings-legal-moves = Marcar jogadas válidas
settings-legal-moves-detail = Põe um ponto em cada casa onde dá para jogar
settings-shapes = Formas nas cores do Filler
settings-shapes-detail = Ajudam quem não distingue bem as cores
settings-one-click = Jogar Reversi com um clique
settings-one-click-square = No quadrado
settings-one-click-always = Sempre
settings-one-click-never = Nunca
settings-master-time = Tempo de reflexão do Mestre
settings-seconds = { $seconds } s
settings-master-time-detail = Vale a partir da próxima partida. Com menos de { $seconds } s, a partida contra o Mestre não é ranqueada.
settings-account = Conta
settings-data = Seus dados

## The account

account-rename = Renomear…
account-has-password = Pedida quando você entra
account-has-no-password = Nenhuma: qualquer pessoa aqui pode jogar como você
account-change-password = Alterar…
account-set-password = Definir…
account-recovery-detail = Para o dia em que você esquecer a senha
account-new-code = Novo código…
account-deletion = Excluir conta
account-deletion-detail = Dá para desfazer por { $days } dias
account-delete = Excluir…

## The account's dialogs

rename-heading = Mude seu nome
rename-confirm = Renomear
password-set-heading = Defina uma senha
password-purpose = Ela impede que outros joguem como você. Não criptografa suas partidas.
password-change-heading = Altere sua senha
password-present = Senha atual
password-save = Salvar
password-remove = Remover senha
password-remove-question = Remover sua senha?
password-remove-cost = Qualquer pessoa neste computador poderá jogar como você.
password-remove-confirm = Remover
recovery-renew-heading = Gere um novo código de recuperação
recovery-renew-cost = O código que você tem agora deixará de funcionar.
recovery-renew-confirm = Gerar código
deletion-question = Excluir { $name }?
deletion-cost = Você sai dos rankings na hora. Por { $days } dias, pode voltar pela tela de boas-vindas. Depois disso, suas partidas e seus registros são apagados. Os outros jogadores mantêm as partidas que jogaram com você.
deletion-confirm = Excluir

## Your data

data-backups = Backups
data-backups-detail = Feitos enquanto você joga
data-backups-last = Feitos enquanto você joga. O último: { $when }
data-show-backups = Mostrar
data-everything = Tudo
data-everything-detail = Todos os jogadores e partidas, em um só arquivo
data-export = Exportar…
data-restore = Restaurar…
data-spreadsheets = Planilhas
data-spreadsheets-detail = Como arquivos CSV
data-export-games = Minhas partidas…
data-export-leaderboards = Rankings…
data-older-program = O antigo { $program }
data-older-program-detail = Jogadores e melhores tempos do users.txt dele
data-import = Importar…
data-saved-as = Salvo como “{ $file }”.

## Importing an older program's players

import-question = Importar estes jogadores?
import-done =
    { $count ->
        [0] { $count } jogadores importados.
        [one] { $count } jogador importado.
       *[other] { $count } jogadores importados.
    }
import-outcome-new-user = Novo jogador
import-outcome-new-record = Recebe este recorde
import-outcome-unchanged = Nada muda
import-outcome-needs-password = Fica de fora: tem senha
import-outcome-deleted-user = Fica de fora: conta excluída
import-not-ranked = Os tempos aparecem abaixo do ranking, como recordes antigos, e não entram nele.
import-unread-lines =
    { $count ->
        [one] { $count } linha não pode ser lida: veja no fim.
       *[other] { $count } linhas não podem ser lidas: veja no fim.
    }
import-merged-lines =
    { $count ->
        [one] { $count } linha repete um jogador: veja no fim.
       *[other] { $count } linhas repetem um jogador: veja no fim.
    }
import-table = Jogadores do arquivo
import-column-player = Jogador
import-column-time = Melhor tempo
import-column-outcome = O que acontece
import-no-win = Sem vitória ainda
import-nothing = Nada para importar
import-confirm =
    { $count ->
        [0] Importar { $count } jogadores
        [one] Importar { $count } jogador
       *[other] Importar { $count } jogadores
    }
import-unlock = Liberar…
import-unlock-named = Liberar { $name }
import-unlock-question = { $name }, este recorde é seu?
import-unlock-confirm = Liberar

## Restoring an export or a backup

restore-question = Restaurar este arquivo?
restore-confirm = Restaurar
restore-replace-question = Substituir tudo por este arquivo?
restore-replace-confirm = Substituir tudo
restore-ahead-question = Recuperar o que está faltando?
restore-ahead-reason = Algumas das últimas alterações sumiram do banco de dados do Parlour, mas um backup ainda as tem.
restore-ahead-decline = Não perguntar de novo
restore-file-holds = { $file } contém { $contents }.
restore-replaces = Ele substitui as partidas e os registros { $everybodys } aqui: { $contents }.
restore-everybodys = de todo mundo
restore-contents = { $players } e { $games }
restore-contents-dated = { $players } e { $games }, a última em { $date }
restore-players =
    { $count ->
        [0] { $count } jogadores
        [one] { $count } jogador
       *[other] { $count } jogadores
    }
restore-games =
    { $count ->
        [0] { NUMBER($count, useGrouping: 0) } partidas
        [one] { $count } partida
       *[other] { NUMBER($count, useGrouping: 0) } partidas
    }
restore-left-out = Fora do arquivo: { $names }.
restore-deleted = Com a conta excluída no arquivo: { $names }.
restore-lost-games =
    { $count ->
        [one] { $count } partida terminada não está no arquivo. Ela será perdida, com o resultado.
       *[other] { $count } partidas terminadas não estão no arquivo. Elas serão perdidas, com os resultados.
    }
restore-others = mais { $count }
restore-damaged = O arquivo tem danos nestes dados: { $things }. A parte danificada fica de fora.
restore-users-namesakes = O arquivo tem outra conta com o mesmo nome. Ela substitui a daqui, cuja senha some junto: { $names }.
restore-users-renamed = Os nomes mudam para os do arquivo: { $names }.
restore-renaming = { $nameHere } passa a ser { $name }
restore-users-passwords-as-here = Vale a última senha definida neste computador: { $names }.
restore-users-passwords-as-in-file = Vale a senha do arquivo: { $names }.
restore-users-passwords-none = Sem senha: { $names }.
restore-can-be-undone = Antes é feito um backup do que há aqui, então dá para desfazer. Todos saem de suas contas.

## Who plays

setup-mode-computer = Computador
setup-mode-friend = Outra pessoa
setup-mode-watch = Só assistir
setup-about-beginner = Erra bastante: ideal para a primeira partida.
setup-about-easy = Pega o que vê e não planeja nada.
setup-about-medium = Pensa um pouco à frente.
setup-about-hard = Planeja várias jogadas à frente. O ranking principal é contra o Difícil.
setup-about-master = Joga com força total.
setup-opponent = Adversário
setup-level = Nível
setup-first-computer = Primeiro computador
setup-second-computer = Segundo computador
setup-second-player = Segundo jogador
setup-guest = Visitante
setup-who-first = Quem começa
setup-you-first = Você
setup-opponent-first = O adversário

## The rest of the form

setup-unranked = { $reason }.
setup-ranked = Esta partida será ranqueada.
setup-practice = Treino
setup-practice-detail = Peça dicas e desfaça à vontade: nada é ranqueado.
setup-more-options = Mais opções
setup-start = Começar
setup-picture = Um tabuleiro do tipo escolhido

## What the analysis board, the review and the puzzles share

study-player = Jogador { $number }
study-margin-proven = { SIGNED($margin) }
study-margin-estimated = { SIGNED($margin, decimals: 1) }
study-result-and-margin = { $result }, cerca de { $margin }
study-margin-and-chances = Cerca de { $margin }, com { $chances } de chance
study-about-chances = Cerca de { $chances } de chance de vencer
study-withheld = Sua partida ranqueada de { $game } está nesta posição, ou acabou de sair dela. Com a ajuda do computador, ela deixaria de ser ranqueada, ou viraria derrota se você já fez três jogadas.
study-opening = Abertura: { $opening }.

## How a game ended

study-result-draw = Empate
study-result-played-out = { $winner } venceu
study-result-resigned = { $loser } desistiu
study-result-forfeited = { $loser } usou ajuda e por isso perdeu
study-result-abandoned = { $loser } saiu

## The buttons that step through a game

study-stepper = Percorrer a partida
study-step-start = Início
study-step-previous = Jogada anterior
study-step-next = Próxima jogada
study-step-end = Fim

## Variations and comments

study-enter-variation = Ir para a variante { $move }
study-enter-main-line = Voltar à linha principal, { $move }
study-add-comment = Comentar…
study-comment = Comentário
study-comment-save = Salvar
study-promote = Tornar linha principal
study-delete = Excluir a partir daqui…
study-delete-question = Excluir esta jogada?
study-delete-cost = As jogadas, as variantes e os comentários seguintes também serão excluídos. Uma partida que você jogou aqui continua como estava em Partidas.
study-delete-confirm = Excluir
study-turn-round = Girar o tabuleiro

## Keeping a study in Games

study-keep = Guardar
study-is-kept = Guardada em Partidas
study-kept-toast = Guardada em Partidas. As mudanças são salvas automaticamente.

## Starting a game from the position that shows

study-take-on-board = Encarar este tabuleiro
study-play-on = Continuar daqui
study-your-side = Seu lado
study-side-to-move = { $name }, que tem a vez
study-opponent = Adversário
study-opponent-guest = Visitante
study-will-be-ranked = Esta partida será ranqueada.
study-start-game = Começar

## The terminal. What is typed there (commands, options, games, players and moves) stays in English.

terminal-help =
    Uso:
      parlour [JOGO] [JOGADOR1] [JOGADOR2] [opções]       abre a janela
      parlour ARQUIVO                                     abre um arquivo de partidas na janela
      parlour play [JOGO] [JOGADOR1] [JOGADOR2] [opções]  joga em modo texto, aqui
      parlour engine                                      responde a pedidos JSON, um por linha

    JOGO é um destes: { $games }. Jogadores sem um jogo indicam { $impliedGame }.
    Um JOGADOR é human ou um nível: { $levels }.
    strategy1 é outro nome de easy. Os padrões são human e strategy1.

    Opções:
    { $options }
      --language CÓDIGO o idioma: { $languages }
      -h, --help        mostra esta ajuda
      --version         mostra a versão

    Exemplo:
      parlour play { $exampleGame } human hard
terminal-game-option = { $game }: { $help }
terminal-needs-game = Informe um jogo: { $games }.
terminal-stray-argument = engine lê os pedidos da entrada padrão, então “{ $text }” está fora de lugar.
terminal-needs-command = No terminal, comece com o comando play ou engine.
terminal-bad-usage = { $problem } Veja parlour --help.
line-too-long = Essa linha é longa demais: o limite é de { $megabytes } MB.

## parlour play

terminal-side = Jogador { $number }
terminal-player = { $side } ({ $symbol }, { $player })
terminal-title = { $game }: { $first } contra { $second }.
terminal-commands = Ou digite moves (para listar as jogadas), board, undo, redo, code, resign, help ou quit.
terminal-to-move = Vez de { $name }.
terminal-legal-moves = Jogadas válidas: { $moves }
terminal-score = Placar: X { $first }, O { $second }
terminal-code = Código da partida: { $code }
terminal-unfinished = A partida ficou sem terminar.
terminal-draw = Fim de jogo: empate.
terminal-win = Fim de jogo: { $name } venceu.
terminal-win-by-resignation = Fim de jogo: { $name } venceu por desistência.

## Input that does not fit its schema

in-field = { $field }: { $problem }
no-such-field = O campo "{ $field }" não existe.
wrong-type = O valor deve ser do tipo { $expected }.
not-an-option = O valor deve ser um destes: { $options }.
too-big =
    { $kind ->
        [string] Isso é longo demais: o limite é de { $most } caracteres.
        [array] Há itens demais: o limite é { $most }.
       *[number] O valor deve ser no máximo { $most }.
    }
too-small =
    { $kind ->
        [string] Isso é curto demais: o tamanho mínimo é { $least }.
        [array] Há itens de menos: o mínimo é { $least }.
       *[number] O valor deve ser no mínimo { $least }.
    }
invalid-input = Isso não é válido aqui.
not-a-whole-number = { $name } deve ser um número inteiro de { $least } a { NUMBER($most, useGrouping: 0) }.
not-a-seat = Um lugar é 0 ou 1.
the-seed = A semente

## The welcome screen

welcome-heading = Boas-vindas ao Parlour
welcome-pick-a-name = Escolha um nome para suas partidas e seus recordes. Eles ficam neste computador.
welcome-restore = Restaurar de outro computador…
welcome-who = Quem vai jogar?
welcome-new-player = Novo jogador
welcome-has-password = tem senha
name-field = Nome
sign-up-confirm = Criar conta
sign-up-password = Senha { $optional }
sign-up-optional = (opcional)
sign-up-passwords-differ = Digite a mesma senha nos dois campos.

## Players whose deletion can still be undone

deleted-heading = Excluídos recentemente
deleted-days-left =
    { $count ->
        [one] Resta { $count } dia
       *[other] Restam { $count } dias
    }
deleted-last-chance = Última chance
deleted-bring-back = Recuperar
deleted-bring-back-named = Recuperar { $name }

## Logging in

password-field = Senha
log-in-heading = Que bom ver você, { $name }
log-in-confirm = Entrar
log-in-forgot = Esqueceu?
recovery-use = Use seu código de recuperação
recovery-reminder = O Parlour mostrou um código de 20 letras e números quando você definiu sua senha.
recovery-code = Código de recuperação
new-password-field = Nova senha
new-password-again = Digite de novo
new-password-missing = Digite uma nova senha.
new-passwords-differ = As duas novas senhas são diferentes.

## A new recovery code

recovery-heading = Seu código de recuperação
recovery-purpose = Se você esquecer a senha, ele permite entrar.
recovery-keep-safe = Anote-o e guarde em lugar seguro. O Parlour não pode mostrá-lo de novo, e os códigos anteriores não funcionam mais.
recovery-written-down = Já anotei
