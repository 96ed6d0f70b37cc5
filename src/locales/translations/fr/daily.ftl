### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Par and stars on the daily board. Par is a winning margin that can be reached against the computer's replies.

daily-par = Objectif { SIGNED($par) }
daily-day-and-par = { $day } · Objectif { SIGNED($par) }
daily-stars =
    { $stars ->
        [one] { $stars } étoile sur 3
       *[other] { $stars } étoiles sur 3
    }
daily-stars-rule = Une étoile pour finir, deux pour { $points } points ou une victoire, trois pour une victoire qui atteint le par.
not-a-daily-result = Cette partie n’est pas un plateau du jour joué jusqu’au bout.

## The result as text for a chat. $game is "Daily Filler", $day is like 2031-04-09, and $stars like ★★☆.

daily-copy = Copier le résultat
daily-copy-today = Copier le résultat du jour
daily-copied = Résultat copié. Il ne révèle rien du plateau.
daily-result-first-try = Parlour · { $game } · { $day } · { $stars } { SIGNED($margin) } au premier essai
daily-result-practice = Parlour · { $game } · { $day } · { $stars } { SIGNED($margin) } à l’entraînement

## The calendar

calendar-open = Calendrier des plateaux passés
calendar-earlier = Mois précédent
calendar-later = Mois suivant
calendar-about = Les jours passés ne sont pas classés et ne prolongent pas ta série. Ta meilleure partie de chaque jour donne les étoiles.
calendar-day-with-stars = { $day } : { $stars }
calendar-close = Fermer
daily-day-not-past = Cette journée n’est pas encore finie.
daily-second-star = Objectif : { $points } points
