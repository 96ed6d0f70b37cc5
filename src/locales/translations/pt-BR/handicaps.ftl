### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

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
