### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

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

## Its two shelves

games-shelf = Quais partidas
games-shelf-played = Disputadas
games-shelf-studies = Estudos
