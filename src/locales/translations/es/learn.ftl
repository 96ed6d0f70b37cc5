### The Learn screen

learn-page-rules = Reglas
learn-title = Aprender
learn-page = Página
learn-take-lesson = Hacer la lección

## A lesson

lesson-title = Aprende { $game }
lesson-step = Paso { $step } de { $steps }
lesson-learner = Aprendiz
lesson-next = Siguiente
lesson-play-game = Jugar una partida
lesson-skip = Omitir la lección

## Offering the lesson before a first game

lesson-offer = ¿Primera vez con { $game }?
lesson-offer-detail = Aprende en dos minutos, en un tablero de verdad. La lección siempre está en Aprender.
lesson-offer-skip = Omitir
learn-page-course = Curso
