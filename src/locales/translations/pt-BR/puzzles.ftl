### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## The decks

puzzles-heading = Problemas
puzzles-introduction = Ache a única jogada que vence, ou corrija um erro de uma partida que você revisou.
puzzles-all = Todos os problemas
puzzles-grade-easy = Fácil
puzzles-grade-medium = Médio
puzzles-grade-hard = Difícil
puzzles-deck-easy = Problemas fáceis
puzzles-deck-medium = Problemas médios
puzzles-deck-hard = Problemas difíceis
puzzles-deck-mistakes = Erros
puzzles-progress = { $solved } de { $total }
puzzles-solved-count = { $solved } de { $total } resolvidos
puzzles-due-count = { $count } a rever

## When no mistake is due

puzzles-no-mistakes-heading = Nenhum erro ainda
puzzles-no-mistakes-text = Revise uma partida concluída, e suas piores jogadas voltam como problemas.
puzzles-caught-up-heading = Tudo em dia
puzzles-caught-up-text = O próximo volta { $when }. Revise outra partida para ter mais.
puzzles-review-game = Revisar uma partida

## The question

puzzles-side-to-play = { $side } joga
puzzles-your-move = Sua vez
puzzles-scores = Você tem { $own }, e o adversário, { $other }.
puzzles-origin = Contra { $opponent }, você jogou { $move } aqui.
puzzles-goal-win = Ache uma jogada que vença.
puzzles-goal-draw = Ache uma jogada que garanta o empate.
puzzles-goal-improve = Ache uma jogada melhor.
puzzles-show-answer = Ver a resposta

## A wrong answer

puzzles-miss-mark = Não

## The solution

puzzles-result-solved = Resolvido!
puzzles-result-solved-late = Isso mesmo
puzzles-result-shown = A resposta
puzzles-value-proven = { $value }, comprovado
puzzles-value-estimated = { $value }, por estimativa
puzzles-comes-back = Este problema volta { $when }.
puzzles-next = Próximo problema
puzzles-next-tip = Próximo problema (N)
puzzles-every-move = Todas as jogadas
puzzles-step-forward = Avance para ver a melhor sequência.
puzzles-see-review = Ver na revisão
puzzles-miss = Há algo melhor que { $move } ({ $value }). Tente outra jogada.
