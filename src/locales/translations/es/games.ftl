### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## The list of finished games

games-heading = Partidas
games-paste = Pegar partida
games-open-file = Abrir archivo
games-list = Partidas terminadas
games-pages = Páginas
games-newer = Recientes
games-older = Antiguas
games-page-range = { $from }–{ $to } de { $total }

## Its filters

games-filters = Filtrar las partidas
games-filter-game = Juego
games-filter-any-game = Todos
games-filter-result = Resultado
games-filter-any-result = Cualquier resultado
games-filter-opponent = Rival
games-filter-any-opponent = Cualquier rival
games-filter-person = Una persona

## How a game went for the user, on a small badge and in a filter

games-outcome-won = Victoria
games-outcome-lost = Derrota
games-outcome-drawn = Empate
games-outcome-watched = Vista

## One game in the list

games-row-against = { $game } contra { $opponent }
games-row-between = { $game }, { $first } contra { $second }
games-row-ranked = Puntuable
games-row-unranked = No puntuable
games-row-accuracy = precisión

## An empty list

games-no-match-heading = No hay partidas así
games-no-match-text = Ninguna de tus partidas terminadas cumple todos los filtros.
games-show-all = Ver todas
games-none-heading = Aún no hay partidas
games-none-text = Cada partida que termines queda aquí, para recorrerla y revisarla. También puedes pegar una o soltar un archivo en la ventana.
games-play = Jugar una partida

## Its two shelves

games-shelf = Qué partidas
games-shelf-played = Disputadas
games-shelf-studies = Estudios
