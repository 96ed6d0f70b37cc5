### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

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

daily-rule = O mesmo tabuleiro para todos, contra { $level }. Vale a primeira tentativa.
daily-try-running = Sua tentativa está esperando por você.
daily-try-unranked = Sua tentativa não foi ranqueada, então não está no ranking.
daily-try-given-up = Você abandonou a tentativa, então ela não está no ranking.
daily-action-play = Jogar o de hoje
daily-action-resume = Continuar tentativa
daily-action-practise = Treinar

## Questions about a running game

take-back-question = Vocês concordam em desfazer a jogada?
take-back-cost = Vocês podem continuar, mas a partida não vai mudar o rating de ninguém.
take-back-accept = Concordamos
resign-early-cost = Ela mal começou, então não muda o rating de ninguém.
resign-question = Desistir desta partida?
resign-cost = Conta como derrota de { $name }.
resign-daily-cost = Conta como derrota de { $name }. Só uma partida jogada até o fim, mesmo perdida, entra no ranking do dia e mantém a sua sequência.
resign-confirm = Desistir

## Starting a game

admit-heading = { $name }, venha para a mesa
admit-confirm = Sentar
give-up-question = Abandonar a partida contra { $name }?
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
