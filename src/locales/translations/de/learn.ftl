### The Learn screen

learn-page-rules = Regeln
learn-title = Lernen
learn-page = Seite
learn-take-lesson = Lektion starten

## A lesson

lesson-title = { $game } lernen
lesson-step = Schritt { $step } von { $steps }
lesson-learner = Deine Seite
lesson-next = Weiter
lesson-play-game = Partie spielen
lesson-skip = Lektion überspringen

## Offering the lesson before a first game

lesson-offer = Zum ersten Mal { $game }?
lesson-offer-detail = Lerne es in zwei Minuten, auf einem echten Brett. Die Lektion findest du jederzeit unter „Lernen“.
lesson-offer-skip = Überspringen
learn-page-course = Kurs
