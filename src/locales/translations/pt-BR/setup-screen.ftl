### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Who plays

setup-mode-computer = Computador
setup-mode-friend = Outra pessoa
setup-mode-watch = Só assistir
setup-opponent = Adversário
setup-first-computer = Primeiro computador
setup-second-computer = Segundo computador
setup-second-player = Segundo jogador
setup-guest = Visitante
setup-who-first = Quem começa
setup-you-first = Você
setup-opponent-first = O adversário

## The rest of the form

setup-unranked = { $reason }.
setup-ranked = Ranqueada: conta para o seu rating e não tem dicas.
setup-practice = Treino
setup-practice-detail = Peça dicas e desfaça à vontade: nada é ranqueado.
setup-more-options = Mais opções
setup-start = Começar
setup-picture = Um tabuleiro do tipo escolhido
clock-field = Relógio
clock-none = Sem relógio
clock-custom = Personalizado
clock-each = Cada jogador
clock-increment = Extra por jogada
clock-minutes = { $minutes } min
clock-seconds = { $seconds } s
clock-left-for = Tempo restante de { $name }:
clock-time-graph = Tempo por jogada
clock-lightning = Relâmpago: { $minutes } min, mais { $seconds } s por jogada
clock-quick = Rápido: { $minutes } min, mais { $seconds } s por jogada
clock-steady = Tranquilo: { $minutes } min, mais { $seconds } s por jogada
setup-even-start = Início equilibrado
setup-even-start-detail = As primeiras jogadas são sorteadas e ninguém fica à frente. Não vale recordes.
setup-character = Quem, do mais fácil ao mais forte
