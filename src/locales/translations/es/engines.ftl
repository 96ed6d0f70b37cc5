### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## What a move is worth to its player, in a few characters

value-win = Gana
value-draw = Empata
value-loss = Pierde
value-win-by = Gana por { $margin }
value-loss-by = Pierde por { $margin }
value-win-in = Gana en { $moves }
value-loss-in = Pierde en { $moves }
value-chances = { $percent } %
value-points = { SIGNED($points, decimals: 1) }
value-discs-ahead = +{ NUMBER($discs, minimumFractionDigits: 1, maximumFractionDigits: 1) }
value-discs-behind = −{ NUMBER($discs, minimumFractionDigits: 1, maximumFractionDigits: 1) }

## Reasons for a move. The move is the subject of each, and none has a full stop.

reason-proven-win = Gana con juego perfecto
reason-proven-draw = Empata con juego perfecto
reason-proven-loss = Pierde con juego perfecto

## Reasons in Connect 4. "A four" is four discs in a line, and a threat is a cell that would complete one.

reason-makes-four = Hace cuatro en raya
reason-blocks-four = Bloquea un cuatro en raya en la columna { $column }
reason-allows-four = Permite un cuatro en raya en la columna { $column }
reason-threatens-four = Amenaza un cuatro en raya en la columna { $column }
reason-makes-two-threats = Crea dos amenazas a la vez
reason-only-safe-move = Es la única jugada que no permite un cuatro en raya
reason-prevents-two-threats = Evita una doble amenaza
reason-prepares-four = Prepara un cuatro en raya en la columna { $column }, fila { $row }
reason-cuts-lines =
    { $count ->
        [one] Corta { $count } línea que el rival había empezado
       *[other] Corta { $count } líneas que el rival había empezado
    }
reason-open-lines =
    { $count ->
        [one] Ocupa una casilla de { $count } línea abierta
       *[other] Ocupa una casilla de { $count } líneas abiertas
    }
reason-waiting-move = Una jugada de espera

## Reasons in Filler. "Them" is the opponent.

reason-takes-power-up =
    { $kind ->
        [bomb] Captura la bomba
        [double] Captura un ×2
        [skip] Captura un salto
        [remove] Captura un veto
        [shuffle] Captura la mezcla
       *[plus] Captura un +1
    }
reason-takes-power-up-and-scores =
    { $kind ->
        [bomb] Captura la bomba y suma { $points }
        [double] Captura un ×2 y suma { $points }
        [skip] Captura un salto y suma { $points }
        [remove] Captura un veto y suma { $points }
        [shuffle] Captura la mezcla y suma { $points }
       *[plus] Captura un +1 y suma { $points }
    }
reason-denies-power-up =
    { $kind ->
        [bomb] Deja al rival sin la bomba por un turno
        [double] Deja al rival sin un ×2 por un turno
        [skip] Deja al rival sin un salto por un turno
        [remove] Deja al rival sin un veto por un turno
        [shuffle] Deja al rival sin la mezcla por un turno
       *[plus] Deja al rival sin un +1 por un turno
    }
reason-nears-power-up =
    { $kind ->
        [bomb] Llega junto a la bomba
        [double] Llega junto a un ×2
        [skip] Llega junto a un salto
        [remove] Llega junto a un veto
        [shuffle] Llega junto a la mezcla
       *[plus] Llega junto a un +1
    }
reason-seals-off =
    { $count ->
        [one] Encierra { $count } casilla
       *[other] Encierra { $count } casillas
    }
reason-denies-cells =
    Deja al rival sin { $count } { $count ->
        [one] casilla
       *[other] casillas
    } de color { $colour ->
        [red] rojo
        [yellow] amarillo
        [green] verde
        [blue] azul
        [purple] morado
        [black] negro
        [lilac] lila
       *[plum] ciruela
    }
reason-snatches =
    { $count ->
        [one] Captura { $count } casilla que tocaba el territorio rival
       *[other] Captura { $count } casillas que tocaban el territorio rival
    }
reason-gains-ground =
    { $count ->
        [one] Se adelanta en la carrera por { $count } casilla más
       *[other] Se adelanta en la carrera por { $count } casillas más
    }
reason-sets-up =
    { $count ->
        [one] Prepara la captura de { $count } casilla
       *[other] Prepara la captura de { $count } casillas
    }
reason-keeps-level = Debería mantener la partida igualada
reason-heads-for-lead =
    { $points ->
        [one] Debería terminar { $points } punto por delante
       *[other] Debería terminar { $points } puntos por delante
    }
reason-limits-loss =
    { $points ->
        [one] Debería limitar la ventaja del rival a { $points } punto
       *[other] Debería limitar la ventaja del rival a { $points } puntos
    }

## Reasons in Reversi. $side is the opponent: Black or White.

reason-ends-ahead = Termina la partida con ventaja
reason-takes-corner = Ocupa la esquina
reason-leaves-no-moves = Deja a las { $side } sin jugadas
reason-guards-corner = Impide que las { $side } ocupen la esquina
reason-alone-guards-corner = Es la única casilla que no cede una esquina a las { $side }
reason-stable-disc = Coloca una ficha que nunca se podrá voltear
reason-stable-discs =
    { $count ->
        [one] Asegura { $count } ficha estable más
       *[other] Asegura { $count } fichas estables más
    }
reason-threatens-corner = Amenaza una esquina
reason-heads-for-corner = Va en busca de una esquina
reason-last-in-area = Ocupa la última casilla vacía de su zona
reason-leaves-few-moves =
    { $count ->
        [one] Deja a las { $side } solo { $count } jugada
       *[other] Deja a las { $side } solo { $count } jugadas
    }
reason-cuts-moves = Reduce las jugadas de las { $side } de { $before } a { $after }
reason-leaves-fewest-moves = Deja a las { $side } el mínimo de jugadas
reason-flips-inner = Solo voltea fichas que no tocan casillas vacías
reason-gains-moves = Aumenta las jugadas de las { $side } de { $before } a { $after }
reason-takes-their-cell = Ocupa una casilla antes que las { $side }
reason-keeps-moves =
    { $count ->
        [one] Conserva { $count } jugada en reserva
       *[other] Conserva { $count } jugadas en reserva
    }
reason-flips =
    { $flips ->
        [one] Voltea { $flips } ficha
       *[other] Voltea { $flips } fichas
    }
reason-forced-pass = No hay dónde colocar
reason-passes = Espera, y así no abre nada nuevo a las { $side }

## Why a position was not solved

solve-out-of-time = Se acabó el tiempo antes de resolver la posición.
solve-chance-in-play = Aún influye el azar: queda una bomba o una mezcla.

## What the coach and the puzzles refuse

hint-out-of-turn = Solo puedes pedir pistas en tu turno.
hint-out-of-date = La posición cambió desde que pediste esa pista.
puzzle-not-open = Ese problema no está abierto.
