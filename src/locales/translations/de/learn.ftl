### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## The Learn screen

learn-page-rules = Regeln
learn-page-tips = Tipps
learn-title = Lernen
learn-page = Seite
learn-take-lesson = Lektion starten

## A lesson

lesson-title = { $game } lernen
lesson-step = Schritt { $step } von { $steps }
lesson-learner = Deine Seite
lesson-next = Weiter
lesson-play-game = Partie spielen
lesson-rules-and-tips = Regeln und Tipps
lesson-skip = Lektion überspringen

## Offering the lesson before a first game

lesson-offer = Zum ersten Mal { $game }?
lesson-offer-detail = Lerne es in zwei Minuten, auf einem echten Brett. Die Lektion findest du jederzeit unter „Lernen“.
lesson-offer-skip = Überspringen
