### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Who plays

setup-mode-computer = Computador
setup-mode-friend = Outra pessoa
setup-mode-watch = Só assistir
setup-about-beginner = Erra bastante: ideal para a primeira partida.
setup-about-easy = Pega o que vê e não planeja nada.
setup-about-medium = Pensa um pouco à frente.
setup-about-hard = Planeja várias jogadas à frente. O ranking principal é contra o Difícil.
setup-about-master = Joga com força total.
setup-opponent = Adversário
setup-level = Nível
setup-first-computer = Primeiro computador
setup-second-computer = Segundo computador
setup-second-player = Segundo jogador
setup-guest = Visitante
setup-who-first = Quem começa
setup-you-first = Você
setup-opponent-first = O adversário

## The rest of the form

setup-unranked = { $reason }.
setup-ranked = Esta partida será ranqueada.
setup-practice = Treino
setup-practice-detail = Peça dicas e desfaça à vontade: nada é ranqueado.
setup-more-options = Mais opções
setup-start = Começar
setup-picture = Um tabuleiro do tipo escolhido
