### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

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
other-board = Essa partida é jogada em outro tabuleiro ({ $text }). O do Parlour é de 7 × 6.
position-without-moves = Isso é uma posição, sem as jogadas que levaram a ela.
player-or-move = “{ $text }” pode ser um nome ou uma jogada. Remova isso, ou escreva todas as jogadas do mesmo jeito.
json-damaged = Esse JSON está incompleto ou danificado.
json-unknown = Esse JSON não é uma partida de Othello como as que o Othello Quest ou o Egaroucid salvam.
table-damaged = Essa tabela tem aspas que não são fechadas.
table-needs-heading = Essa tabela não tem uma coluna de jogadas. Se tiver, dê a ela o título “Jogadas”.
pgn-open-comment = Há um comentário que não foi fechado.
two-readings = Isso pode ser lido de duas formas: como { $first } ou como { $second }.
reading =
    { $count ->
        [one] uma partida de { $game } ({ $moves })
       *[other] { $count } partidas de { $game } (a primeira é { $moves })
    }
reading-question = Qual você quis dizer?
reading-help = Esse texto pode ser lido de mais de uma forma.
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
file-search = Buscar nas partidas
file-search-hint = Jogador, evento, ano ou jogadas iniciais
file-no-match = Nenhuma partida deste arquivo corresponde à busca.
file-list = Partidas do arquivo
file-previous = Anterior
file-next = Próxima
file-player = Jogador { $number }
file-pairing = { $first } contra { $second }
file-add =
    { $count ->
        [one] Adicionar { $count } a Partidas
       *[other] Adicionar { $count } a Partidas
    }
file-added =
    { $count ->
        [one] { $count } partida adicionada aos seus estudos.
       *[other] { $count } partidas adicionadas aos seus estudos.
    }
file-added-already =
    { $count ->
        [one] { $count } já estava lá.
       *[other] { $count } já estavam lá.
    }
file-added-unreadable =
    { $count ->
        [one] { $count } não pode ser lida.
       *[other] { $count } não podem ser lidas.
    }
file-too-many-to-add = É possível adicionar no máximo { $most } partidas de uma vez. Busque as que você quer.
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
