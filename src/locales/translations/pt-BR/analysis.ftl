### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## The analysis board

analysis-heading = Tabuleiro de análise
analysis-invitation = Teste jogadas dos dois lados.
analysis-game-with-scores = { $game } · { $first } a { $second }
analysis-to-move = Vez de { $name }
analysis-new-board = Novo tabuleiro
analysis-set-up = Montar
analysis-edit = À mão
analysis-edit-tip = Montar um tabuleiro à mão

## The value of each move

analysis-values = Valores
analysis-stop = Parar
analysis-think = Pensar
analysis-best = Melhor: { $move }. { $reason }.
analysis-best-proven = Comprovado.
analysis-best-estimated = Estimado.
analysis-moves = Jogadas válidas, da melhor à pior
analysis-depth = Profundidade { $depth }
analysis-line = Melhor linha:
analysis-proven-tip = O resultado está provado
analysis-exact-tip = O valor é exato
analysis-estimated-tip = Chances de vitória estimadas
analysis-value-proven = comprovado
analysis-value-estimated = estimado
