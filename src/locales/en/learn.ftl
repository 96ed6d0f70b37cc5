## The Learn screen

learn-page-rules = Rules
learn-title = Learn
# Read aloud for the choice between the course and the rules.
learn-page = Page
learn-take-lesson = Take the lesson

## A lesson

lesson-title = Learn { $game }
lesson-step = Step { $step } of { $steps }
# Stands for a name in the account of a move, when nobody is logged in.
lesson-learner = The learner
lesson-next = Next
lesson-play-game = Play a game
lesson-skip = Skip the lesson

## Offering the lesson before a first game

lesson-offer = New to { $game }?
lesson-offer-detail = Learn it in two minutes, on a real board. The lesson is always there under Learn.
lesson-offer-skip = Skip
learn-page-course = Course
