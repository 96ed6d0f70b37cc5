### The Learn screen

learn-page-rules = Règles
learn-title = Apprendre
learn-page = Page
learn-take-lesson = Suivre la leçon

## A lesson

lesson-title = Apprendre { $game }
lesson-step = Étape { $step } sur { $steps }
lesson-learner = L’élève
lesson-next = Suivant
lesson-play-game = Faire une partie
lesson-skip = Passer la leçon

## Offering the lesson before a first game

lesson-offer = Tu découvres { $game } ?
lesson-offer-detail = Apprends en deux minutes, sur un vrai plateau. La leçon reste disponible dans Apprendre.
lesson-offer-skip = Passer
learn-page-course = Cours
