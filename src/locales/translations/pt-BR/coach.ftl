## The coach, beside a board

coach = Treinador
coach-no-theme = Uma jogada melhor
coach-no-theme-why = Outra jogada era claramente mais forte aqui, mas não por um único motivo simples.
coach-task = Encontre uma boa jogada.
coach-task-several = Encontre { $count } boas jogadas seguidas.
coach-task-to-the-end = Jogue até o fim, contra a melhor defesa.
coach-go-on = Boa. Continue
coach-solved = Resolvido!
coach-solved-late = É isso
coach-try-again = Tentar de novo
coach-watch-again = Ver de novo
coach-show-me = Me mostre
connect4-you-are-0 = Você é o vermelho.
connect4-you-are-1 = Você é o amarelo.
reversi-you-are-0 = Você é o preto.
reversi-you-are-1 = Você é o branco.
filler-you-are-0 = Você começa embaixo, à esquerda.
filler-you-are-1 = Você começa em cima, à direita.

## A review's lessons

review-turning-point-short = Virada
review-lessons = Lições
review-lesson = Lição { $number }
review-next-lesson = Próxima lição
review-whole-game = Ver a partida toda
review-moves-and-graph = Jogadas e gráfico
review-who-are-you = Qual jogador é você?
review-who-are-you-why = A partida passa a contar no seu perfil, em “O que treinar”.
review-neither = Nenhum dos dois
sharing-share = Compartilhar…
sharing-heading = Compartilhar esta partida

## The course

course-basics = Primeiros passos
course-progress = Capítulos concluídos: { $done } de { $total }
course-next = Próximo: { $chapter }
course-all = Todos os capítulos
course-idea = A ideia
course-idea-example = Olhe este tabuleiro e pressione Avançar para ver as jogadas.
course-wrong = Uma jogada errada
course-wrong-example = Suponha que você faça a jogada marcada com um X.
course-right = A jogada certa
course-back = Voltar
course-your-turn = Agora você
course-chapter-finished = Capítulo concluído
course-next-chapter = Próximo capítulo
course-more-puzzles = Mais problemas assim

## A coached game

coach-take-back = Voltar a jogada
coach-play-anyway = Jogar mesmo assim
coach-praise = Bem visto!

## What to work on

work-on-heading = O que treinar
work-on-empty = O treinador revê suas partidas quando ninguém está jogando. O que ele achar aparece aqui.
work-on-nothing = O treinador não encontrou nenhum erro para ensinar.
work-on-count = Partidas com este erro: { $count } de { $games }
work-on-accuracy = Precisão, partida a partida
work-on-latest = Última: { $accuracy }
home-mistakes-due = Erros para treinar: { $count }
coach-remember = Lembre-se:
coach-imagined = O tabuleiro mostra o que poderia vir depois.
coach-not-that = Essa não.
review-looking = Revendo a partida…
review-looking-why = Em instantes você verá as jogadas com que mais se aprende.
coach-task-win-now = Vença em uma jogada.
