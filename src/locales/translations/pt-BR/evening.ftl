### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Why something cannot be done in a games evening

evening-no-help = Na noite de jogos, joga-se sem ajuda.
evening-no-rematch = É a noite de jogos que decide quem joga a seguir.
evening-none = Não há noite de jogos em andamento.
evening-already-running = Já há uma noite de jogos em andamento. Termine ou encerre essa primeiro.
evening-player-count = Uma noite de jogos tem de { $least } a { $most } jogadores.
evening-needs-a-person = Pelo menos um dos jogadores precisa ser uma pessoa.
evening-needs-rounds = O sistema suíço precisa de um número de rodadas.
evening-name-twice = { $name } já está jogando. Dê um nome diferente a cada visitante.
evening-moved-on = A noite de jogos já avançou desde então.
evening-too-late = É tarde demais para entrar nesta noite de jogos.
evening-computer-stays = O computador fica até o fim da noite.
evening-game-under-way = Primeiro termine a partida em andamento ou desista dela.

## Planning an evening

evening-heading = Noite de jogos
evening-resume = Continuar a noite
evening-who = Quem vai jogar?
evening-people = Pessoas
evening-computers = Computadores
evening-guest-name = Nome de visitante
evening-add-guest = Incluir
evening-time = Quanto tempo vocês têm?
evening-minutes = { $minutes } minutos
evening-hours =
    { $hours ->
        [one] { $hours } hora
       *[other] { $hours } horas
    }
evening-game = Jogo
evening-mix = Misto
evening-even-starts = As primeiras jogadas são sorteadas, no Lig 4 e no Reversi, a menos que um visitante jogue.
evening-best-of = Melhor de
evening-format = Formato
evening-format-league = Pontos corridos
evening-format-swiss = Suíço
evening-format-knockout = Mata-mata
evening-rules-league = Todos jogam uma vez contra todos.
evening-rules-swiss = Todos jogam { $rounds } rodadas, contra quem tem pontuação parecida.
evening-rules-knockout = Perdeu, saiu.
evening-length =
    { $games ->
        [one] { $games } partida, cerca de { $minutes } minutos
       *[other] { $games } partidas, cerca de { $minutes } minutos
    }
evening-length-in-hours = { $games } partidas, cerca de { $hours } horas
evening-too-long = { $length }: mais tempo do que vocês têm
evening-start = Começar a noite

## Between games

evening-next-up = A seguir
evening-under-way = Em andamento
evening-stage-league = Partida { $number } · { $game }
evening-stage-swiss = Rodada { $round } de { $rounds } · { $game }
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
evening-walkover = { $first } venceu { $second } por W.O.
evening-bye = { $name } folgou uma rodada, que vale como vitória

## Coming and going

evening-join = Incluir jogador
evening-return = { $name } voltou
evening-leave = { $name } vai dormir
evening-leave-question = { $name } vai sair?
evening-leave-cost-league = Os pontos ficam, e dá para voltar. Quem não tiver mais outro adversário vence essa partida sem jogar. Se sobrar só um jogador, a noite termina.
evening-leave-cost-swiss = Os resultados continuam valendo, e as rodadas seguem. Dá para voltar até o fim da última.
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
