### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## The home screen

home-greeting = Olá, { $name }
home-resume = Continuar { $game }
home-resume-against = Contra { $opponent } · { $moves }
home-resume-between = { $first } contra { $second } · { $moves }

## The daily board's card

home-daily-standing = Sua diferença hoje é { SIGNED($margin) }: { $rank }º lugar de { $total }.
home-daily-streak =
    { $days ->
        [0] Sem sequência
        [one] { $days } dia de sequência
       *[other] { $days } dias seguidos
    }
home-daily-streak-with-best = { $streak } · recorde: { $best }
home-daily-yesterday = A tentativa de ontem não terminou. Termine-a primeiro, e ela ainda conta para a sua sequência.
home-daily-finish-yesterday = Terminar a de ontem
home-daily-results = Resultados
home-set-up = Amigos e mais
home-set-up-tip = Jogue com alguém, escolha tabuleiro ou relógio, ou assista
home-daily-played = Você já jogou o tabuleiro de hoje. Amanhã tem outro.
