### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Parlour's entry in the menu of a Linux desktop

desktop-generic-name = Jogos de tabuleiro
desktop-comment = Filler Avançado, Reversi e Lig 4, com adversários fortes e um treinador
desktop-keywords = filler;reversi;othello;lig;quatro;jogo;tabuleiro;estratégia;
desktop-summary = Jogos de tabuleiro com adversários fortes e um treinador
desktop-description = Jogue Filler Avançado, Reversi em tabuleiro hexagonal ou quadrado e Lig 4, contra um amigo ou o computador. Um treinador dá dicas com explicação, revisa cada jogada e traz seus próprios erros de volta como problemas.
desktop-privacy = O Parlour nunca usa a rede. Seus jogadores, partidas e ratings ficam no seu computador.
desktop-type-data = Dados do Parlour
desktop-type-games = Partidas de Othello ({ $format })
