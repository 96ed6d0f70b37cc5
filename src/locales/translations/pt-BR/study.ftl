### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## What the analysis board, the review and the puzzles share

study-player = Jogador { $number }
study-margin-proven = { SIGNED($margin) }
study-margin-estimated = { SIGNED($margin, decimals: 1) }
study-result-and-margin = { $result }, cerca de { $margin }
study-margin-and-chances = Cerca de { $margin }, com { $chances } de chance
study-about-chances = Cerca de { $chances } de chance de vencer
study-opening = Abertura: { $opening }.

## How a game ended

study-result-draw = Empate
study-result-played-out = { $winner } venceu
study-result-resigned = { $loser } desistiu
study-result-abandoned = { $loser } saiu
study-result-out-of-time = O tempo de { $loser } acabou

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
study-delete-cost = As jogadas, as variantes e os comentários seguintes também serão excluídos.
study-delete-confirm = Excluir
study-turn-round = Girar o tabuleiro

## Saving: a study is a game that the user has worked on, and is saved from its first change

study-mark-saved = Salvo nos seus estudos
study-mark-not-saved = Ainda não foi salvo. Tentando de novo…
study-not-saved = Seu estudo ainda não foi salvo. O Parlour continua tentando enquanto estiver aberto e você não sair. { $why }

## The list of studies

studies-heading = Estudos
studies-none-heading = Nenhum estudo ainda
studies-none-text = Teste uma jogada ou escreva um comentário, em qualquer partida ou no tabuleiro de análise. Tudo é salvo na hora e aparece aqui.
studies-delete = Excluir
studies-delete-question = Excluir este estudo?
studies-delete-cost = As variantes e os comentários também serão excluídos. Uma partida que você jogou aqui continua como estava.
not-your-study = Esse não é um dos seus estudos.

## Starting a game from the position that shows

study-take-on-board = Encarar este tabuleiro
study-play-on = Continuar daqui
study-your-side = Seu lado
study-side-to-move = { $name }, que tem a vez
study-opponent = Adversário
study-opponent-guest = Visitante
study-will-be-ranked = Esta partida será ranqueada.
study-start-game = Começar
