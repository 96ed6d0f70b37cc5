### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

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
ranked-no-help = Uma partida ranqueada não tem ajuda. Você pode desistir e continuar daqui com ajuda.
daily-deal-withheld = Esse é o tabuleiro do dia. Faça primeiro a sua tentativa, na tela inicial.
daily-day-changed = Esse dia acabou. Há um novo tabuleiro do dia.
position-in-ranked-game = Sua partida ranqueada de { $game } está nessa posição. Termine-a primeiro.
daily-games-hidden = As partidas desse dia ficam ocultas até você jogar.
not-on-daily-leaderboard = Esse jogador não está no ranking desse dia.
no-daily-board = { $game } não tem tabuleiro do dia.

## What has just happened

no-choice = { $name } só pode passar.
even-start-drawn = Estas primeiras jogadas foram sorteadas. Ninguém está à frente.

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
unranked-no-contest = Não ranqueada: ninguém capturou nada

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
