### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## What a move is worth to its player, in a few characters

value-win = Gagne
value-draw = Nul
value-loss = Perd
value-win-by = Gagne de { $margin }
value-loss-by = Perd de { $margin }
value-win-in = Gagne en { $moves }
value-loss-in = Perd en { $moves }
value-chances = { $percent } %
value-points = { SIGNED($points, decimals: 1) }
value-discs-ahead = +{ NUMBER($discs, minimumFractionDigits: 1, maximumFractionDigits: 1) }
value-discs-behind = −{ NUMBER($discs, minimumFractionDigits: 1, maximumFractionDigits: 1) }

## Reasons for a move. The move is the subject of each, and none has a full stop.

reason-proven-win = Gagne avec un jeu parfait
reason-proven-draw = Fait match nul avec un jeu parfait
reason-proven-loss = Perd face à un jeu parfait

## Reasons in Connect 4. "A four" is four discs in a line, and a threat is a cell that would complete one.

reason-makes-four = Aligne quatre pions
reason-blocks-four = Bloque un alignement en colonne { $column }
reason-allows-four = Permet un alignement adverse en colonne { $column }
reason-threatens-four = Menace d’en aligner quatre en colonne { $column }
reason-makes-two-threats = Crée deux menaces à la fois
reason-only-safe-move = Est le seul coup qui ne laisse pas en aligner quatre
reason-prevents-two-threats = Prévient une double menace
reason-prepares-four = Prépare un alignement en colonne { $column }, rangée { $row }
reason-cuts-lines =
    { $count ->
        [one] Coupe { $count } ligne commencée par l’adversaire
       *[other] Coupe { $count } lignes commencées par l’adversaire
    }
reason-open-lines =
    { $count ->
        [one] Prend une case située sur { $count } ligne ouverte
       *[other] Prend une case commune à { $count } lignes ouvertes
    }
reason-waiting-move = Un coup d’attente

## Reasons in Filler. "Them" is the opponent.

reason-takes-power-up =
    { $kind ->
        [bomb] Prend la Bombe
        [double] Prend un ×2
        [skip] Prend un Saut
        [remove] Prend un Retrait
        [shuffle] Prend le Mélange
       *[plus] Prend un +1
    }
reason-takes-power-up-and-scores =
    { $kind ->
        [bomb] Prend la Bombe et marque { $points }
        [double] Prend un ×2 et marque { $points }
        [skip] Prend un Saut et marque { $points }
        [remove] Prend un Retrait et marque { $points }
        [shuffle] Prend le Mélange et marque { $points }
       *[plus] Prend un +1 et marque { $points }
    }
reason-denies-power-up =
    { $kind ->
        [bomb] Interdit la Bombe à l’adversaire pour un tour
        [double] Interdit un ×2 à l’adversaire pour un tour
        [skip] Interdit un Saut à l’adversaire pour un tour
        [remove] Interdit un Retrait à l’adversaire pour un tour
        [shuffle] Interdit le Mélange à l’adversaire pour un tour
       *[plus] Interdit un +1 à l’adversaire pour un tour
    }
reason-nears-power-up =
    { $kind ->
        [bomb] Vient toucher la Bombe
        [double] Vient toucher un ×2
        [skip] Vient toucher un Saut
        [remove] Vient toucher un Retrait
        [shuffle] Vient toucher le Mélange
       *[plus] Vient toucher un +1
    }
reason-seals-off =
    { $count ->
        [one] Enferme { $count } case
       *[other] Enferme { $count } cases
    }
reason-denies-cells =
    { $count ->
        [one]
            Prive l’adversaire de { $count } case { $colour ->
                [red] rouge
                [yellow] jaune
                [green] verte
                [blue] bleue
                [purple] violette
                [black] noire
                [lilac] lilas
               *[plum] prune
            }
       *[other]
            Prive l’adversaire de { $count } cases { $colour ->
                [red] rouges
                [yellow] jaunes
                [green] vertes
                [blue] bleues
                [purple] violettes
                [black] noires
                [lilac] lilas
               *[plum] prune
            }
    }
reason-snatches =
    { $count ->
        [one] Prend { $count } case que touchait le territoire adverse
       *[other] Prend { $count } cases que touchait le territoire adverse
    }
reason-gains-ground =
    { $count ->
        [one] Prend les devants dans la course à { $count } case de plus
       *[other] Prend les devants dans la course à { $count } cases de plus
    }
reason-sets-up =
    { $count ->
        [one] Prépare la capture de { $count } case
       *[other] Prépare la capture de { $count } cases
    }
reason-keeps-level = Devrait maintenir l’égalité
reason-heads-for-lead =
    { $points ->
        [one] Devrait finir avec { $points } point d’avance
       *[other] Devrait finir avec { $points } points d’avance
    }
reason-limits-loss =
    { $points ->
        [one] Devrait limiter l’avance adverse à { $points } point
       *[other] Devrait limiter l’avance adverse à { $points } points
    }

## Reasons in Reversi. $side is the opponent: Black or White.

reason-ends-ahead = Termine la partie en tête
reason-takes-corner = Prend le coin
reason-leaves-no-moves = Ne laisse aucune case jouable à { $side }
reason-guards-corner = Interdit le coin à { $side }
reason-alone-guards-corner = Est la seule pose qui interdit les coins à { $side }
reason-stable-disc = Pose un pion qui ne sera jamais retourné
reason-stable-discs =
    { $count ->
        [one] Gagne { $count } pion définitif de plus
       *[other] Gagne { $count } pions définitifs de plus
    }
reason-threatens-corner = Menace un coin
reason-heads-for-corner = Vise un coin
reason-last-in-area = Prend la dernière case vide de sa zone
reason-leaves-few-moves =
    { $count ->
        [one] Laisse seulement { $count } coup à { $side }
       *[other] Laisse seulement { $count } coups à { $side }
    }
reason-cuts-moves = Réduit les coups de { $side } de { $before } à { $after }
reason-leaves-fewest-moves = Laisse le moins de coups possible à { $side }
reason-flips-inner = Ne retourne que des pions sans case vide voisine
reason-gains-moves = Fait passer { $side } de { $before } à { $after } coups possibles
reason-takes-their-cell = Prend une case avant { $side }
reason-keeps-moves =
    { $count ->
        [one] Garde { $count } coup en réserve
       *[other] Garde { $count } coups en réserve
    }
reason-flips =
    { $flips ->
        [one] Retourne { $flips } pion
       *[other] Retourne { $flips } pions
    }
reason-forced-pass = Aucune case n’est jouable
reason-passes = Attend, et n’ouvre donc rien à { $side }

## Why a position was not solved

solve-out-of-time = Le temps s’est écoulé avant que la position soit résolue.
solve-chance-in-play = Le hasard a encore son mot à dire : il reste une Bombe ou un Mélange.

## What the coach and the puzzles refuse

hint-out-of-turn = Les indices se demandent pendant ton tour.
hint-out-of-date = La position a changé depuis la demande d’indice.
puzzle-not-open = Ce problème n’est pas ouvert.
