### The Learn screen

learn-page-rules = Regras
learn-title = Aprender
learn-page = Página
learn-take-lesson = Fazer a lição

## A lesson

lesson-title = Aprenda { $game }
lesson-step = Passo { $step } de { $steps }
lesson-learner = Aprendiz
lesson-next = Avançar
lesson-play-game = Jogar uma partida
lesson-skip = Pular a lição

## Offering the lesson before a first game

lesson-offer = Primeira vez no { $game }?
lesson-offer-detail = Aprenda em dois minutos, em um tabuleiro de verdade. A lição fica sempre em Aprender.
lesson-offer-skip = Pular
learn-page-course = Curso
