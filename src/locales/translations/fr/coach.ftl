## The coach, beside a board

coach = Coach
coach-no-theme = Un meilleur coup
coach-no-theme-why = Un autre coup était nettement plus fort ici, mais pas pour une raison simple.
coach-task = Trouve un bon coup.
coach-task-several = Trouve { $count } bons coups de suite.
coach-task-to-the-end = Joue jusqu’au bout, contre la meilleure défense.
coach-go-on = Bien. Continue
coach-solved = Résolu !
coach-solved-late = C’est ça
coach-try-again = Réessayer
coach-watch-again = Revoir
coach-show-me = Montre-moi
connect4-you-are-0 = Tu as les rouges.
connect4-you-are-1 = Tu as les jaunes.
reversi-you-are-0 = Tu as les noirs.
reversi-you-are-1 = Tu as les blancs.
filler-you-are-0 = Tu pars en bas à gauche.
filler-you-are-1 = Tu pars en haut à droite.

## A review's lessons

review-turning-point-short = Tournant
review-lessons = Leçons
review-lesson = Leçon { $number }
review-next-lesson = Leçon suivante
review-whole-game = Voir toute la partie
review-moves-and-graph = Coups et courbe
review-who-are-you = Quel joueur es-tu ?
review-who-are-you-why = La partie comptera alors dans ton profil, sous « À travailler ».
review-neither = Aucun des deux
sharing-share = Partager…
sharing-heading = Partager cette partie

## The course

course-basics = Premiers pas
course-progress = Chapitres terminés : { $done } sur { $total }
course-next = Suite : { $chapter }
course-all = Tous les chapitres
course-idea = L’idée
course-idea-example = Regarde ce plateau, puis appuie sur Suivant pour le voir joué.
course-wrong = Un mauvais coup
course-wrong-example = Imagine que tu joues le coup marqué d’une croix.
course-right = Le bon coup
course-back = Retour
course-your-turn = À toi
course-chapter-finished = Chapitre terminé
course-next-chapter = Chapitre suivant
course-more-puzzles = D’autres problèmes du genre

## A coached game

coach-take-back = Reprendre
coach-play-anyway = Jouer quand même
coach-praise = Bien vu !

## What to work on

work-on-heading = À travailler
work-on-empty = Le coach étudie tes parties quand personne ne joue. Ce qu’il trouve s’affichera ici.
work-on-nothing = Le coach n’a trouvé aucune erreur dont tirer une leçon.
work-on-count = Parties avec cette erreur : { $count } sur { $games }
work-on-accuracy = Précision, partie par partie
work-on-latest = Dernière : { $accuracy }
home-mistakes-due = Erreurs à revoir : { $count }
coach-remember = Retiens :
coach-imagined = Le plateau montre ce qui pourrait suivre.
coach-not-that = Pas celui-là.
review-looking = Examen de la partie…
review-looking-why = Dans un instant, tu verras les coups dont il y a le plus à apprendre.
coach-task-win-now = Gagne en un coup.
