### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Why an account cannot be used

not-logged-in = Connecte-toi d’abord.
no-such-user = Ce compte n’existe pas.
not-admitted = { $name } doit d’abord saisir son mot de passe.
wrong-password = Ce mot de passe est incorrect.
wrong-recovery-code = Ce code de secours est incorrect.
too-many-tries =
    { $seconds ->
        [one] Trop d’essais ratés. Réessaie dans { $seconds } seconde.
       *[other] Trop d’essais ratés. Réessaie dans { $seconds } secondes.
    }
name-far-too-long = Ce nom est bien trop long.
password-too-long = Un mot de passe compte au plus { $most } caractères.
recovery-code-too-long = C’est bien trop long pour un code de secours.

## Achievements. Each has a short, playful name, which need not be translated word for word, and says how it is earned.

achievements-heading = Succès
achievements-count = { $earned } sur { $total }
achievements-about = Seules les parties classées comptent, sauf mention contraire. Pour les succès propres à un jeu, il faut aussi jouer jusqu’au bout.
achievements-counting = Examen des anciennes parties…
achievement-earned-on = Obtenu le { $date }
achievement-not-earned = Pas encore obtenu
achievements-new =
    { $count ->
        [one] Nouveau succès : { $names }
       *[other] Nouveaux succès : { $names }
    }
achievements-new-for =
    { $count ->
        [one] Nouveau succès pour { $name } : { $names }
       *[other] Nouveaux succès pour { $name } : { $names }
    }

## In any game

achievement-beat-beginner = Premiers pas
achievement-beat-easy = Échauffement
achievement-beat-medium = Du répondant
achievement-beat-hard = De haute lutte
achievement-beat-master = David contre Goliath
achievement-beat-level-how = Bats { $level } à n’importe quel jeu.
achievement-beat-rival = De quoi se vanter
achievement-beat-rival-how = Bats une autre personne inscrite sur cet ordinateur.
achievement-winning-run = Sur ta lancée
achievement-winning-run-how = Gagne cinq parties de suite à un même jeu, comptant pour la cote.
achievement-regular = Fidèle au poste
achievement-regular-how = Joue cent parties d’un même jeu comptant pour la cote.
achievement-daily-win = Du premier coup
achievement-daily-win-how = Gagne un plateau du jour au premier essai.
achievement-daily-par = Trois étoiles
achievement-daily-par-how = Gagne un plateau du jour en atteignant l’objectif. L’entraînement compte.
achievement-daily-week = Sept sur sept
achievement-daily-week-how = Tiens une série de sept jours, avec ou sans aide.

## Filler

achievement-filler-bombed = Même pas mal
achievement-filler-bombed-how = Gagne à Filler après avoir perdu des cases à cause d’une bombe.
achievement-filler-comeback = Remontada
achievement-filler-comeback-how = Gagne à Filler après un retard d’au moins { $points } points.
achievement-filler-haul = Coup de filet
achievement-filler-haul-how = Gagne à Filler avec un coup d’au moins { $points } points.
achievement-filler-power-ups = Sac à malices
achievement-filler-power-ups-how = Gagne à Filler après avoir déclenché cinq sortes de bonus.
achievement-filler-whisker = D’un cheveu
achievement-filler-whisker-how = Gagne à Filler d’un seul point.

## Reversi

achievement-reversi-wipe-out = Table rase
achievement-reversi-wipe-out-how = Gagne à Reversi sans laisser un seul pion à ton adversaire.
achievement-reversi-corners = Les quatre coins
achievement-reversi-corners-how = Gagne à Reversi carré avec les quatre coins.
achievement-reversi-brink = Au bord du gouffre
achievement-reversi-brink-how = Gagne à Reversi après n’avoir plus eu que deux pions, sur au moins { $discs } posés.

## Connect 4

achievement-connect4-fork = Coup double
achievement-connect4-fork-how = Gagne à Puissance 4 après avoir menacé de gagner dans deux colonnes à la fois.
achievement-connect4-long-line = Plus qu’il n’en faut
achievement-connect4-long-line-how = Gagne à Puissance 4 avec au moins cinq pions dans tes lignes gagnantes.
achievement-connect4-top-row = Au sommet
achievement-connect4-top-row-how = Gagne à Puissance 4 avec un pion posé sur la rangée du haut.

## The analysis board

analysis-heading = Plateau d’analyse
analysis-invitation = Essaie des coups pour les deux camps.
analysis-game-with-scores = { $game } · { $first } à { $second }
analysis-to-move = { $name } a le trait
analysis-new-board = Nouveau plateau
analysis-set-up = Créer
analysis-edit = À la main
analysis-edit-tip = Saisir un plateau à la main

## The value of each move

analysis-values = Valeurs
analysis-stop = Arrêter
analysis-think = Calculer
analysis-anyway = Analyser quand même
analysis-best = Meilleur coup : { $move }. { $reason }.
analysis-best-proven = Prouvé.
analysis-best-estimated = Estimé.
analysis-moves = Coups possibles, du meilleur au pire
analysis-proven-tip = Prouvé
analysis-estimated-tip = Chances de gain estimées
analysis-value-proven = prouvé
analysis-value-estimated = estimé

## Every board

board-suggested = coup suggéré
board-empty = vide
board-last-move = dernier coup
board-key-arrows = Flèches
board-key-enter = Entrée
board-key-escape = Échap
board-kind = Plateau

## Filler’s board

filler-title = Filler avancé
filler-tagline = Inonde le plateau de couleur et fonce sur les bonus.
filler-key-colour = Choisir une couleur
filler-cell-place = Rangée { $row }, colonne { $column }
filler-cell-home = base de { $name }
filler-cell-blob = territoire de { $name }
filler-board = Plateau de Filler
filler-palette-points = +{ $points }
filler-palette = Couleurs
filler-palette-yours = À toi
filler-palette-theirs = Rival
filler-palette-in-use = Prise
filler-palette-lost = Retirée
filler-does-plus = Rapporte un point de plus.
filler-does-double = Double tous les points du coup.
filler-does-bomb = Détruit les cinq dernières cases adverses.
filler-does-shuffle = Recolore toutes les cases libres.
filler-does-remove = Retire deux couleurs à l’adversaire pour un tour.
filler-does-skip = Fait rejouer aussitôt.
filler-moment-plus = Bonus !
filler-moment-double = Double !
filler-moment-bomb = Bombe !
filler-moment-shuffle = Mélange !
filler-moment-remove = Retrait !
filler-moment-skip = Rejoue !

## Setting up Filler

filler-setup-kind-advanced = Avancé
filler-setup-about-advanced = 10 × 10, avec les six bonus.
filler-setup-kind-classic = Classique
filler-setup-about-classic = 8 × 7, sans bonus.
filler-setup-kind-custom = Sur mesure
filler-setup-about-custom = Toute taille, avec ou sans bonus.
filler-setup-kind-given = Fourni
filler-setup-about-given = Le plateau fourni avec cette partie.
filler-setup-seed-detail = Un même nombre donne toujours le même plateau.
filler-setup-columns = Colonnes
filler-setup-rows = Rangées
filler-setup-power-ups = Bonus
filler-setup-seed = Graine
filler-setup-seed-random = Au hasard
filler-setup-fair = Donne équitable
filler-setup-fair-detail = Un plateau où aucun camp ne part avantagé.

## Entering a board by hand

filler-editor-player = Joueur { $number }
filler-editor-home = J{ $number }
editor-title = Saisir un plateau
filler-editor-help = Tape de 1 à 6, rangée par rangée depuis le haut à gauche, ou choisis une couleur et clique sur les cases.
filler-editor-brushes = Ce qu’un clic met sur une case
filler-editor-finish = Trouver la meilleure couleur
editor-clear = Vider
editor-undo = Défaire
filler-editor-under-way = En cours
filler-editor-under-way-detail = Un territoire, c’est tout ce qui est relié à une base par sa couleur.
editor-turn = Au trait
editor-board = Le plateau que tu saisis
filler-editor-cell-blank = sans couleur
filler-editor-cell-wrong = signalée comme incorrecte
reversi-editor-help = Clique sur une case pour un pion noir, encore pour un blanc, et encore pour la vider.
reversi-editor-finish = Trouver le meilleur coup

## Reversi’s board

reversi-tagline = Encadre des pions pour les retourner, sur hexagones ou carrés.
reversi-board-one-click = Poser en un clic
reversi-key-select = Sélectionner une case
reversi-key-place = Poser un pion
reversi-key-pass = Passer
reversi-key-deselect = Désélectionner
reversi-board-to-move = À { $side } de jouer
reversi-board-click-to-move = À { $side } : clique sur une case
reversi-board-select-to-move = À { $side } : choisis une case
reversi-cell-flips =
    { $count ->
        [one] retourne { $count } pion
       *[other] retourne { $count } pions
    }
reversi-cell-flips-nothing = ne retourne rien
reversi-cell-never-playable = n’est jamais jouable
reversi-board = Plateau de Reversi
reversi-board-place = Poser
reversi-board-pass = Passer
reversi-board-over = Plus aucun coup

## Setting up Reversi

reversi-setup-hex = Hexa
reversi-setup-square = Carré
reversi-setup-radius = Rayon
reversi-setup-size = Taille
reversi-setup-passing = Passer
reversi-setup-passing-free = À tout moment
reversi-setup-passing-forced = Faute de coup

## Connect 4’s board

connect4-tagline = Aligne quatre pions avant ton adversaire.
connect4-key-column = Lâcher un pion dans la colonne indiquée
connect4-key-move = Se déplacer sur le plateau
connect4-key-drop = Lâcher un pion dans cette colonne
connect4-cell-place = Colonne { $column }, rangée { $row }
connect4-cell-winning = ligne gagnante
connect4-board = Plateau de Puissance 4

## What the menus can ask for. "…" marks a command that asks something more

command-newGame = Nouvelle partie
command-undo = Annuler
command-redo = Rétablir
command-pause = Pause ou reprise
command-hint = Indice
command-resign = Abandonner…
command-openGame = Ouvrir une partie…
command-copyGame = Copier la partie
command-pasteGame = Coller une partie
command-analysis = Plateau d’analyse
command-switchUser = Changer de compte
command-settings = Réglages…
command-learn = Comment jouer
command-showKeys = Raccourcis clavier

## The menus. The letter after "&" opens a menu from the keyboard

menu-game = &Partie
menu-edit = É&dition
menu-view = Affic&hage
menu-error-log = Ouvrir le journal des erreurs

## The menu items that every app has. Use each system's usual words

menu-role-about =
    { $platform ->
        [linux] À propos
       *[other] À propos de Parlour
    }
menu-role-quit =
    { $platform ->
        [darwin] Quitter Parlour
       *[other] Quitter
    }
menu-role-services = Services
menu-role-hide = Masquer Parlour
menu-role-hideOthers = Masquer les autres
menu-role-unhide = Tout afficher
menu-role-close = Fermer la fenêtre
menu-role-cut = Couper
menu-role-copy = Copier
menu-role-paste = Coller
menu-role-selectAll = Tout sélectionner
menu-role-resetZoom = Taille réelle
menu-role-zoomIn = Zoom avant
menu-role-zoomOut = Zoom arrière
menu-role-togglefullscreen = Plein écran
menu-role-windowMenu = Fenêtre
menu-role-minimize = Réduire
menu-role-zoom = Réduire/agrandir
menu-role-front = Tout ramener au premier plan
menu-role-help = Aide
about-copyright = © { $author }. Logiciel libre sous licence { $licence }.

## The list of keyboard shortcuts

shortcuts-heading = Raccourcis clavier
shortcuts-everywhere = Partout
shortcuts-review = Bilan et analyse
shortcut-newGame = { command-newGame }
shortcut-undo = { command-undo }
shortcut-redo = { command-redo }
shortcut-pause = { command-pause }
shortcut-openGame = Ouvrir une partie
shortcut-settings = Réglages
shortcut-learn = { command-learn }
shortcut-copy = Copier le code de la partie
shortcut-paste = Coller une partie
shortcut-hint = Indice
shortcut-play-again = Rejouer, une fois la partie finie
shortcut-next-puzzle = Problème suivant, une fois fini
shortcut-list = Cette liste
shortcut-previous-move = Coup précédent
shortcut-next-move = Coup suivant
shortcut-start-or-end = Début ou fin de la partie
shortcut-better-move = Voir le meilleur coup
shortcut-next-mistake = Erreur suivante
shortcut-turning-point = Tournant
shortcut-next-variation = Variante suivante
shortcut-comment = Commenter le coup

## Keys, as they are named on a keyboard

keycap-left = Gauche
keycap-right = Droite
keycap-home = Début
keycap-end = Fin
keycap-ctrl = Ctrl
keycap-shift = Maj

## Words that many screens share

game-filler = Filler
game-reversi = Reversi
game-connect4 = Puissance 4
daily-game = { $game } du jour
level-beginner = Débutant
level-easy = Facile
level-medium = Moyen
level-hard = Difficile
level-master = Maître
guest = Invité
numbered-player = { $name } { $number }
move-count =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
cancel = Annuler
close = Fermer
back = Retour

## Connect 4: boards and moves

connect4-variant-standard = Standard
connect4-place = colonne { $column }, rangée { $row }
connect4-move-label = Col. { $column }
connect4-played = { $name } a joué colonne { $column }, rangée { $row }.
connect4-four-in-a-line = Quatre pions alignés.
connect4-move-help = Tape une colonne, de 1 à { $columns }.

## Connect 4: refused moves

not-a-column = « { $text } » n’est pas une colonne ; choisis de 1 à { $columns }.
column-full = Cette colonne est pleine.

## Connect 4: pasted moves that can be read in two ways

date-or-columns = « { $text } » peut être une date, une heure ou des colonnes. Retire-le, ou sépare les colonnes par des espaces.
score-or-column = Le dernier nombre de « { $text } » peut être un score ou une colonne. Retire-le, ou retire l’espace.
move-number-out-of-order = « { $number }. » ne suit pas l’ordre des numéros de coups, et peut être une colonne.
move-numbers-or-columns = Les lignes commencent par 1, 2, 3 : ce sont des numéros de coups ou des colonnes. Écris les numéros sous la forme « 1. », ou mets tout sur une ligne.

## Par and stars on the daily board. Par is a winning margin that can be reached against the computer's replies.

daily-par = Objectif { SIGNED($par) }
daily-day-and-par = { $day } · Objectif { SIGNED($par) }
daily-stars =
    { $stars ->
        [one] { $stars } étoile sur 3
       *[other] { $stars } étoiles sur 3
    }
daily-stars-rule = Une étoile si tu vas au bout, deux si tu gagnes, trois si tu atteins l’objectif.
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

## Damage to single rows of the database. $things is a list of the entries further down.

rows-mended = Parlour a trouvé des données endommagées dans { $things }. Il les a reprises de la sauvegarde du { DATETIME($at, dateStyle: "medium", timeStyle: "short") } : leurs modifications plus récentes sont donc perdues.
rows-reset = Parlour a trouvé des données endommagées dans { $things }. Aucune sauvegarde n’a pu les réparer : elles ont été effacées. L’ancien contenu est conservé dans { $folder }.
rows-set-aside = Parlour a trouvé des données endommagées dans { $things }. Aucune sauvegarde n’a pu les réparer : le tout a été mis de côté, avec les résultats qui en découlaient, et conservé dans { $folder }.
password-lost = { $name } n’a plus de mot de passe : n’importe qui ici peut jouer sous son nom. Un nouveau peut être choisi dans les réglages.
database-behind = La base de données de Parlour est moins complète que sa sauvegarde du { DATETIME($at, dateStyle: "medium", timeStyle: "short") } : il manque peut-être des parties récentes. Cette sauvegarde est conservée sous le nom « { $backup } », et toute personne connectée peut la restaurer.

## What is stored, as it stands in the middle of a sentence

stored-account = le compte de { $name }
stored-password = le mot de passe de { $name }
stored-recovery-code = le code de secours de { $name }
stored-settings = les réglages de { $name }
stored-game = la partie de { $game } terminée par { $name }
stored-unfinished-game = la partie de { $game } commencée par { $name }
stored-some-game = l’une des parties de { $name }
stored-review = le bilan de { $game }
stored-record =
    { $table ->
        [kept_games] l’une des parties gardées par { $name }
        [daily_tries] un essai de { $name } sur un plateau du jour
        [results] l’un des résultats de { $name }
        [ratings] une étape de la cote de { $name }
        [leaderboard_rows] une place de { $name } dans un classement
        [puzzle_cards] l’un des problèmes de { $name }
        [achievements] l’un des succès de { $name }
       *[other] l’un des enregistrements de { $name }
    }
stored-somebody = quelqu’un
stored-several = { $what } ({ $count } en tout)
stored-others =
    { $count ->
        [one] { $count } autre élément
       *[other] { $count } autres éléments
    }

## Parlour's entry in the menu of a Linux desktop

desktop-generic-name = Jeux de plateau
desktop-comment = Filler avancé, Reversi et Puissance 4, avec de solides adversaires et un coach
desktop-keywords = filler;reversi;othello;puissance;quatre;plateau;société;stratégie;
desktop-summary = Jeux de plateau avec de solides adversaires et un coach
desktop-description = Filler avancé, Reversi sur plateau hexagonal ou carré, et Puissance 4, à deux ou contre l’ordinateur. Un coach donne des indices et les explique, revoit chaque coup, et transforme les erreurs en problèmes à résoudre.
desktop-privacy = Parlour n’utilise jamais le réseau. Les joueurs, les parties et les cotes restent sur cet ordinateur.
desktop-type-data = Données de Parlour
desktop-type-games = Parties d’Othello ({ $format })

## What a move is worth to its player, in a few characters

value-win = Gagne
value-draw = Nul
value-loss = Perd
value-win-by = Gagne de { $margin }
value-loss-by = Perd de { $margin }
value-win-in = Gagne en { $moves }
value-loss-in = Perd en { $moves }
value-chances = { $percent } %
value-points = { SIGNED($points, decimals: 1) }
value-discs-ahead = +{ NUMBER($discs, minimumFractionDigits: 1, maximumFractionDigits: 1) }
value-discs-behind = −{ NUMBER($discs, minimumFractionDigits: 1, maximumFractionDigits: 1) }

## Reasons for a move. The move is the subject of each, and none has a full stop.

reason-proven-win = Gagne avec un jeu parfait
reason-proven-draw = Fait match nul avec un jeu parfait
reason-proven-loss = Perd face à un jeu parfait

## Reasons in Connect 4. "A four" is four discs in a line, and a threat is a cell that would complete one.

reason-makes-four = Aligne quatre pions
reason-blocks-four = Bloque un alignement en colonne { $column }
reason-allows-four = Permet un alignement adverse en colonne { $column }
reason-threatens-four = Menace d’en aligner quatre en colonne { $column }
reason-makes-two-threats = Crée deux menaces à la fois
reason-only-safe-move = Est le seul coup qui ne laisse pas en aligner quatre
reason-prevents-two-threats = Prévient une double menace
reason-prepares-four = Prépare un alignement en colonne { $column }, rangée { $row }
reason-cuts-lines =
    { $count ->
        [one] Coupe { $count } ligne commencée par l’adversaire
       *[other] Coupe { $count } lignes commencées par l’adversaire
    }
reason-open-lines =
    { $count ->
        [one] Prend une case située sur { $count } ligne ouverte
       *[other] Prend une case commune à { $count } lignes ouvertes
    }
reason-waiting-move = Un coup d’attente

## Reasons in Filler. "Them" is the opponent.

reason-takes-power-up =
    { $kind ->
        [bomb] Prend la Bombe
        [double] Prend un ×2
        [skip] Prend un Saut
        [remove] Prend un Retrait
        [shuffle] Prend le Mélange
       *[plus] Prend un +1
    }
reason-takes-power-up-and-scores =
    { $kind ->
        [bomb] Prend la Bombe et marque { $points }
        [double] Prend un ×2 et marque { $points }
        [skip] Prend un Saut et marque { $points }
        [remove] Prend un Retrait et marque { $points }
        [shuffle] Prend le Mélange et marque { $points }
       *[plus] Prend un +1 et marque { $points }
    }
reason-denies-power-up =
    { $kind ->
        [bomb] Interdit la Bombe à l’adversaire pour un tour
        [double] Interdit un ×2 à l’adversaire pour un tour
        [skip] Interdit un Saut à l’adversaire pour un tour
        [remove] Interdit un Retrait à l’adversaire pour un tour
        [shuffle] Interdit le Mélange à l’adversaire pour un tour
       *[plus] Interdit un +1 à l’adversaire pour un tour
    }
reason-nears-power-up =
    { $kind ->
        [bomb] Vient toucher la Bombe
        [double] Vient toucher un ×2
        [skip] Vient toucher un Saut
        [remove] Vient toucher un Retrait
        [shuffle] Vient toucher le Mélange
       *[plus] Vient toucher un +1
    }
reason-seals-off =
    { $count ->
        [one] Enferme { $count } case
       *[other] Enferme { $count } cases
    }
reason-denies-cells =
    { $count ->
        [one]
            Prive l’adversaire de { $count } case { $colour ->
                [1] rouge
                [2] jaune
                [3] verte
                [4] bleue
                [5] lilas
               *[6] prune
            }
       *[other]
            Prive l’adversaire de { $count } cases { $colour ->
                [1] rouges
                [2] jaunes
                [3] vertes
                [4] bleues
                [5] lilas
               *[6] prune
            }
    }
reason-snatches =
    { $count ->
        [one] Prend { $count } case que touchait le territoire adverse
       *[other] Prend { $count } cases que touchait le territoire adverse
    }
reason-gains-ground =
    { $count ->
        [one] Prend les devants dans la course à { $count } case de plus
       *[other] Prend les devants dans la course à { $count } cases de plus
    }
reason-sets-up =
    { $count ->
        [one] Prépare la capture de { $count } case
       *[other] Prépare la capture de { $count } cases
    }
reason-keeps-level = Devrait maintenir l’égalité
reason-heads-for-lead =
    { $points ->
        [one] Devrait finir avec { $points } point d’avance
       *[other] Devrait finir avec { $points } points d’avance
    }
reason-limits-loss =
    { $points ->
        [one] Devrait limiter l’avance adverse à { $points } point
       *[other] Devrait limiter l’avance adverse à { $points } points
    }

## Reasons in Reversi. $side is the opponent: Black or White.

reason-ends-ahead = Termine la partie en tête
reason-takes-corner = Prend le coin
reason-leaves-no-moves = Ne laisse aucune case jouable à { $side }
reason-guards-corner = Interdit le coin à { $side }
reason-alone-guards-corner = Est la seule pose qui interdit les coins à { $side }
reason-stable-disc = Pose un pion qui ne sera jamais retourné
reason-stable-discs =
    { $count ->
        [one] Gagne { $count } pion définitif de plus
       *[other] Gagne { $count } pions définitifs de plus
    }
reason-threatens-corner = Menace un coin
reason-heads-for-corner = Vise un coin
reason-last-in-area = Prend la dernière case vide de sa zone
reason-leaves-few-moves =
    { $count ->
        [one] Laisse seulement { $count } coup à { $side }
       *[other] Laisse seulement { $count } coups à { $side }
    }
reason-cuts-moves = Réduit les coups de { $side } de { $before } à { $after }
reason-leaves-fewest-moves = Laisse le moins de coups possible à { $side }
reason-flips-inner = Ne retourne que des pions sans case vide voisine
reason-gains-moves = Fait passer { $side } de { $before } à { $after } coups possibles
reason-takes-their-cell = Prend une case avant { $side }
reason-keeps-moves =
    { $count ->
        [one] Garde { $count } coup en réserve
       *[other] Garde { $count } coups en réserve
    }
reason-flips =
    { $flips ->
        [one] Retourne { $flips } pion
       *[other] Retourne { $flips } pions
    }
reason-forced-pass = Aucune case n’est jouable
reason-passes = Attend, et n’ouvre donc rien à { $side }

## Why a position was not solved

solve-out-of-time = Le temps s’est écoulé avant que la position soit résolue.
solve-chance-in-play = Le hasard a encore son mot à dire : il reste une Bombe ou un Mélange.

## What the coach and the puzzles refuse

hint-out-of-turn = Les indices se demandent pendant ton tour.
hint-out-of-date = La position a changé depuis la demande d’indice.
puzzle-not-open = Ce problème n’est pas ouvert.

## Why something cannot be done in a games evening

evening-no-help = Les parties d’une soirée se jouent sans aide.
evening-no-rematch = C’est la soirée qui décide qui joue ensuite.
evening-none = Aucune soirée jeux n’est en cours.
evening-already-running = Une soirée jeux est déjà en cours. Termine-la ou arrête-la d’abord.
evening-player-count = Une soirée réunit de { $least } à { $most } joueurs.
evening-needs-a-person = Il faut au moins une personne parmi les joueurs.
evening-name-twice = { $name } joue déjà. Donne un nom différent à chaque invité.
evening-moved-on = La soirée a avancé depuis.
evening-too-late = Le barrage a commencé : il est trop tard pour participer.
evening-game-under-way = Termine ou abandonne d’abord la partie en cours.
evening-stored = un élément d’une soirée jeux

## Planning an evening

evening-heading = Soirée jeux
evening-resume = Reprendre la soirée
evening-who = Qui joue ?
evening-people = Personnes
evening-computers = Ordinateurs
evening-guest-name = Nom d’un invité
evening-add-guest = Inviter
evening-game = Jeu
evening-mix = Tous
evening-best-of = Au meilleur de
evening-format = Formule
evening-format-league = Championnat
evening-format-knockout = Élimination
evening-rules-league = Une victoire vaut 2 points, un nul 1. Une égalité en tête se règle par un barrage. Les autres se départagent aux confrontations directes, puis à la force des adversaires battus.
evening-rules-match = Le match s’arrête dès que l’écart ne peut plus être comblé. En cas d’égalité, on joue un barrage.
evening-rules-knockout = Une défaite, et c’est fini. Après un nul, on rejoue en échangeant les places. Au troisième nul, la qualification va à qui a joué en second.
evening-length =
    { $games ->
        [one] { $games } partie, environ { $minutes } minutes
       *[other] { $games } parties, environ { $minutes } minutes
    }
evening-length-in-hours = { $games } parties, environ { $hours } h
evening-start = Lancer la soirée

## Between games

evening-next-up = À suivre
evening-under-way = En cours
evening-stage-league = Partie { $number } · { $game }
evening-stage-match = Partie { $number }, au meilleur de { $bestOf } · { $game }
evening-stage-knockout = Élimination directe · { $game }
evening-stage-final = La finale · { $game }
evening-stage-play-off = Barrage · { $game }
evening-versus = vs
evening-seat-0 = Commence
evening-seat-1 = Joue ensuite
evening-decider = En cas de nouveau match nul, { $name } se qualifie.
evening-play = Lancer la partie
evening-play-key = ou appuie sur { $key }
evening-sit-out = Jouer plus tard
evening-sit-out-named = { $name } jouera cette partie plus tard
evening-computers-playing = Les ordinateurs finissent leurs parties…
evening-left = Reste à jouer : { $length }
evening-onward = Continuer
evening-onward-tip = Retour à la soirée ({ $key })

## The evening’s table

evening-table = Classement de la soirée
evening-points = Points
evening-has-left = a quitté
evening-is-out = hors course
evening-games = Parties jouées
evening-beat = { $first } a battu { $second }
evening-drew = { $first } a fait match nul avec { $second }

## Coming and going

evening-join = Ajouter quelqu’un
evening-return = { $name } revient
evening-leave = { $name } va se coucher
evening-leave-question = { $name } s’en va ?
evening-leave-cost-league = Ses résultats restent acquis, et ses parties non terminées vont à ses adversaires. S’il ne reste qu’un joueur, la soirée s’arrête.
evening-leave-cost-match = Le match s’arrête, et qui mène l’emporte. À égalité, la victoire va à qui reste.
evening-leave-cost-knockout = Le tournoi continue en son absence. S’il ne reste qu’un joueur, le titre lui revient.
evening-leave-confirm = Bonne nuit
evening-end = Arrêter la soirée
evening-end-question = Arrêter la soirée maintenant ?
evening-end-cost = Le classement reste tel quel, et { $name } remporte le titre.
evening-end-unplayed = Aucune partie n’est terminée : la soirée ne sera pas conservée.

## Champions

evening-champion = Victoire finale
evening-champion-of = { $date } · { $count } joueurs
evening-another = Nouvelle soirée
evening-past = Soirées passées
evening-won-by = Gagnée par { $name }
evening-trophies =
    { $count ->
        [one] { $count } soirée gagnée
       *[other] { $count } soirées gagnées
    }

## What went wrong, by its cause

fault-damage = La base de données de Parlour est endommagée.
fault-full = Le disque est plein, et Parlour n’a pas pu enregistrer. Libère de la place et réessaie.
fault-read-only = Parlour n’a pas pu utiliser un fichier : son disque ou son dossier est en lecture seule, ou ne t’appartient pas.
fault-busy = Un autre programme bloque un fichier dont Parlour a besoin. Ferme-le et réessaie.
fault-disk = Parlour n’a pas pu lire ou écrire sur le disque, qui est peut-être plein ou défaillant. Vérifie-le et réessaie.
fault-unknown = Un problème est survenu dans Parlour. Les détails sont dans le journal des erreurs, au menu Aide.
no-such-call = Cet appel n’existe pas.
foreign-caller = Seule la page de Parlour peut faire cet appel.

## The system's dialogs about faults

cannot-start = Parlour ne peut pas démarrer
data-folder-is = Parlour garde ses données dans { $folder }.
damage-found = La base de données de Parlour est endommagée
damage-restart-detail = Parlour va redémarrer et reprendre sa dernière sauvegarde intacte. Le fichier endommagé sera conservé.
damage-restart = Redémarrer

## The database at start-up

database-from-newer-release = Tes parties ont été enregistrées par une version plus récente de Parlour, et celle-ci ne peut pas les lire. Elles sont restées intactes. Installe la version récente pour continuer.
repair = { $loss } { $outcome }
repair-with-old-files = { $loss } { $outcome } Les anciens fichiers sont conservés dans { $folder }.
database-was-missing = La base de données de Parlour avait disparu.
database-was-empty = La base de données de Parlour était vide.
database-was-damaged = La base de données de Parlour était endommagée.
repair-from-backup = La sauvegarde du { DATETIME($at, dateStyle: "medium", timeStyle: "short") } l’a remplacée : il manque donc tout ce qui a été joué depuis.
repair-afresh = Faute de sauvegarde intacte, Parlour est reparti de zéro. Si tu as un export, tu peux le restaurer maintenant.

## File dialogs

file-kind-all = Tous les fichiers
file-kind-games = Parties
file-kind-pgn = Parties (PGN)
file-kind-everything = Données de Parlour
file-kind-spreadsheet = Tableur (CSV)
file-kind-older-users = Joueurs de { $program }
file-name-everything = Parlour { $day }
file-name-game = Partie Parlour { $day }
file-name-games = Parties Parlour { $day }
file-name-leaderboards = Classements Parlour { $day }
file-name-household = Maisonnée Parlour { $day }

## Restoring and importing

restore-file-foreign = Ce n’est ni un export ni une sauvegarde de Parlour. Rien n’a été modifié.
restore-file-newer = Ce fichier vient d’une version plus récente de Parlour. Installe-la pour le restaurer.
restore-file-damaged = Ce fichier est endommagé et ne peut pas être restauré. Rien n’a été modifié.
restore-file-cut-short = Ce fichier est tronqué, comme après une copie ou un téléchargement interrompu. Recopie-le depuis sa source. Rien n’a été modifié.
restore-needs-login = Connecte-toi pour restaurer « { $file } ».
nothing-to-restore = Choisis d’abord un fichier à restaurer.
nothing-to-import = Choisis d’abord un fichier à importer.
restored-by-user = { $name } a restauré « { $file } ». Les données précédentes sont dans la sauvegarde « { $backup } ».
restored-by-you = Tu as restauré « { $file } ». Les données précédentes sont dans la sauvegarde « { $backup } ».

## Why a file cannot be used

not-a-file = Ce n’est pas un fichier, ou il n’est plus là.
folder-gone = Le dossier { $folder } n’est plus là. S’il est sur un disque débranché, rebranche-le, ou choisis un autre dossier.
file-in-data-folder = C’est le dossier de données de Parlour. Enregistre le fichier ailleurs.
file-too-large = C’est trop volumineux : la limite est de { NUMBER($megabytes, useGrouping: 0) } Mo.
file-unreadable = Impossible de lire le fichier « { $name } ».
folder-not-opened = Parlour n’a pas pu ouvrir le dossier { $folder }.
clipboard-empty = Le presse-papiers ne contient pas de texte. Copie d’abord une partie, ou colle une image au clavier.

## Filler: pieces and boards

filler-colour-red = Rouge
filler-colour-yellow = Jaune
filler-colour-green = Vert
filler-colour-blue = Bleu
filler-colour-lilac = Lilas
filler-colour-plum = Prune
filler-power-up-plus = +1
filler-power-up-double = ×2
filler-power-up-bomb = Bombe
filler-power-up-shuffle = Mélange
filler-power-up-remove = Retrait
filler-power-up-skip = Saut
filler-name-advanced = Filler avancé
filler-name-classic = Filler classique
filler-name-custom = Filler sur mesure
filler-variant-advanced = Avancé
filler-variant-classic = Classique

## Filler: what a move did. $name is a player.

filler-move-label = { $colour } +{ $points }
filler-chose =
    { $count ->
        [0] { $name } a choisi { $colour } et n’a rien capturé.
        [one] { $name } a choisi { $colour } et capturé { $count } case.
       *[other] { $name } a choisi { $colour } et capturé { $count } cases.
    }
filler-fired-plus =
    { $count ->
        [one] +1 : { $count } point de plus.
       *[other] +1 : { $count } points de plus.
    }
filler-fired-double = ×2 : le coup rapporte { $points }.
filler-fired-bomb =
    { $count ->
        [one] Bombe : { $name } perd { $count } case.
       *[other] Bombe : { $name } perd { $count } cases.
    }
filler-fired-shuffle = Mélange : toutes les cases libres sont redistribuées.
filler-fired-remove = Retrait : { $name } perd deux choix au prochain tour.
filler-fired-skip = Saut : { $name } rejoue.
filler-fired-too-late = { $powerUp } : trop tard pour compter.
filler-swept =
    { $count ->
        [one] { $name } ramasse { $count } case enfermée.
       *[other] { $name } ramasse { $count } cases enfermées.
    }
filler-ended-idle = { $count } coups de suite sans capture : la partie est finie.
filler-ending-idle =
    { $count ->
        [one] Encore { $count } coup sans capture, et la partie s’arrête.
       *[other] Encore { $count } coups sans capture, et la partie s’arrête.
    }

## Filler: refused moves

not-a-colour = « { $text } » n’est pas une couleur ; choisis de 1 à 6.
own-colour = { $colour } est déjà ta couleur.
opponents-colour = { $colour } est la couleur de ton adversaire.
removed-colour = Le Retrait te prive de la couleur { $colour } pour ce tour.

## Filler: a board while it is entered by hand

draft-clash = Deux cases voisines ne peuvent pas avoir la même couleur.
draft-clash-at-start = Deux cases voisines ne peuvent pas avoir la même couleur. Si elles font partie d’un territoire, active « En cours ».
draft-power-up-on-blob = Un bonus ne peut pas être sur une base ni sur son territoire.
draft-blanks =
    { $count ->
        [one] Il reste { $count } case marquée à colorer.
       *[other] Il reste { $count } cases marquées à colorer.
    }

## Filler: refused set-ups. The names of fields and their values, such as withPowerUps and "classic", are not translated.

unknown-preset = Le préréglage doit être "advanced" ou "classic".
not-a-filler-board = Un plateau a de 1 à { $most } rangées, chacune de 1 à { $most } couleurs notées de 1 à 6.
the-number-of-columns = Le nombre de colonnes
the-number-of-rows = Le nombre de rangées
uneven-rows = Les rangées du plateau n’ont pas toutes la même longueur.
homes-clash = Les deux territoires se touchent : leurs couleurs doivent être différentes.
cells-clash = La case en rangée { $row }, colonne { $column } (à partir de 0) a la couleur d’une de ses voisines.
power-up-off-board = Le bonus en rangée { $row }, colonne { $column } (à partir de 0) est hors du plateau.
power-up-on-blob = Le bonus en rangée { $row }, colonne { $column } (à partir de 0) est sur une base ou son territoire.
two-power-ups = Il y a deux bonus en rangée { $row }, colonne { $column } (à partir de 0).
several-boards-given = Indique un seul de ces choix : preset ; columns, rows et withPowerUps ; board.
unknown-fair-list = "fair" doit valoir 2 pour une donne équitable, true pour une donne de la première liste, ou false.
fair-needs-preset = Une donne équitable demande le plateau Avancé ou Classique.
fields-need-board = powerUps, dealtAs et underway ne peuvent être indiqués qu’avec un plateau.
custom-needs-both-sides = Un plateau sur mesure demande à la fois des colonnes et des rangées.

## Filler: in the terminal

filler-move-help = Tape une couleur, par son numéro ou son nom anglais.
filler-legend-mark = { $mark } = { $name }
filler-legend-colour = { $number } { $name }
filler-option-preset = advanced (par défaut) ou classic
filler-option-seed = la donne, de 0 à 4294967295

## The window's title

title-turn = { $game } - { $name } a le trait
title-paused = { $game } - En pause
title-winner = Partie terminée ! { $name } gagne
title-draw = Partie terminée ! Match nul
title-side =
    { $side ->
        [reversi-0] NOIR
        [reversi-1] BLANC
       *[other] { $name }
    }

## The bar that leads to each screen. Its labels have room for about ten letters

rail-play = Jouer
rail-puzzles = Problèmes
rail-games = Parties
rail-leaders = Palmarès
rail-learn = Apprendre
rail-settings = Réglages
rail-profile = Profil

## Parts that many screens have

notice-dismiss = Fermer
more-actions = Plus
game-tabs-label = Jeu
move-list-label = Coups
move-list-round = Tour
move-list-skipped = Sauté
move-list-empty = Les coups s’afficheront ici.
sample-seat-own = Toi
sample-seat-other = Adversaire
showcase-picture = Une partie de { $game }

## Avatars

avatar-label = Avatar
avatar-cat = Chat
avatar-dog = Chien
avatar-rabbit = Lapin
avatar-bird = Oiseau
avatar-fish = Poisson
avatar-turtle = Tortue
avatar-squirrel = Écureuil
avatar-snail = Escargot
avatar-rocket = Fusée
avatar-crown = Couronne
avatar-flower = Fleur
avatar-ghost = Fantôme
tint-label = Couleur
tint-teal = Bleu canard
tint-yellow = Jaune
tint-pink = Rose
tint-orange = Orange
tint-sky = Bleu ciel
tint-peach = Pêche
tint-lime = Citron vert
tint-mint = Menthe
tint-navy = Bleu marine
tint-red = Rouge
tint-green = Vert
tint-violet = Violet

## The daily board, wherever it is offered

daily-rule = La même donne pour tous, contre { $level }. Ton premier essai compte.
daily-try-running = Ton essai t’attend.
daily-try-unranked = Ton essai n’était pas classé : il ne figure pas au classement.
daily-try-given-up = Tu as abandonné ton essai : il ne figure pas au classement.
daily-action-play = Jouer le plateau du jour
daily-action-resume = Reprendre ton essai
daily-action-practise = S’entraîner

## Questions about a running game

unranking-by-undo = Annuler rend la partie non classée
unranking-by-hint = Un indice rend la partie non classée
unranking-by-analysis = L’analyse rend la partie non classée
unranking-by-copy = Copier rend la partie non classée
unranking-cost = Tu peux continuer, mais le résultat ne comptera ni au classement ni pour ta cote.
unranking-accept = Continuer hors classement
forfeit-by-undo = Annuler fait perdre la partie
forfeit-by-hint = Un indice fait perdre la partie
forfeit-by-analysis = L’analyse fait perdre la partie
forfeit-by-copy = Copier fait perdre la partie
forfeit-cost = La partie classée s’arrête ici, sur une défaite pour { $name }. Tu peux continuer pour t’entraîner.
forfeit-accept = Perdre et s’entraîner
take-back-question = D’accord tous les deux pour reprendre le coup ?
take-back-cost = Vous pouvez continuer, mais la partie ne comptera pour personne.
take-back-accept = On est d’accord
resign-early-cost = Elle vient à peine de commencer : aucune cote ne changera.
resign-question = Abandonner cette partie ?
resign-cost = Elle comptera comme une défaite pour { $name }.
resign-daily-cost = Elle comptera comme une défaite pour { $name }. Seule une partie jouée jusqu’au bout, même perdue, entre au classement du jour et prolonge ta série.
resign-confirm = Abandonner

## Starting a game

admit-heading = { $name }, prends place
admit-confirm = S’installer
give-up-question = Abandonner ta partie en cours ?
give-up-as-loss =
    { $count ->
        [one] Ta partie de { $game } en est à { $count } coup. Elle est classée : l’abandonner compte comme une défaite.
       *[other] Ta partie de { $game } en est à { $count } coups. Elle est classée : l’abandonner compte comme une défaite.
    }
give-up-unkept =
    { $count ->
        [one] Ta partie de { $game } en est à { $count } coup. Elle ne sera pas conservée.
       *[other] Ta partie de { $game } en est à { $count } coups. Elle ne sera pas conservée.
    }
give-up-daily-try = Ton essai sur le plateau du jour ({ $day }) n’est pas fini. Si tu l’abandonnes, ce jour ne comptera pas dans ta série.
give-up-daily-try-as-loss = Ton essai sur le plateau du jour ({ $day }) n’est pas fini. Si tu l’abandonnes, ce sera une défaite, et ce jour ne comptera pas dans ta série.
give-up-confirm = Abandonner

## Copying and opening games. A deal is the starting board, without any moves

sharing-copy-game = Copier la partie
sharing-copy-deal = Copier la donne
sharing-copied-game = Code de la partie copié
sharing-copied-deal = Code de la donne copié
sharing-not-opened = Aucune partie n’a été ouverte. { $why }
sharing-one-file-only = Dépose un seul fichier à la fois.

## A game with its variations and comments

tree-too-large = Une partie contient au plus { $most } coups, variantes comprises.
comment-too-long = Un commentaire compte au plus { $most } caractères.
comments-too-long = Les commentaires d’une partie comptent au plus { $most } caractères en tout.

## Games that cannot be read. PGN, SGF and WTHOR are file formats.

at-game = Partie { NUMBER($number, useGrouping: 0) } : { $problem }
too-many-games = Il y a trop de parties : la limite est de { $most }.
link-without-moves = Ce lien ne contient aucun coup. Parlour ne va jamais sur Internet : copie les coups depuis la page.
number-not-moves = « { $text } » ressemble à un nombre et ne contient aucun coup. Si ce sont des colonnes, donne-les seules.
board-picture = Ce texte contient un dessin de plateau, impossible à lire. Donne les coups seuls, ou le plateau sur une ligne.
board-after-moves = Des coups précèdent le plateau. Donne le plateau d’abord, ou seulement l’un des deux.
board-string-length = Ce plateau n’a pas le bon nombre de cases. Il en faut 36, 64 ou 100, suivies du camp au trait.
board-string-needs-side = Ce plateau ne dit pas qui a le trait. Ajoute à la fin X pour Noir ou O pour Blanc.
board-string-among-words = Quelque chose précède ce plateau. Mets-le en début de ligne.
other-rules = Cette partie suit d’autres règles (« { $text } »), que Parlour ne propose pas.
pgn-other-game = Ce PGN concerne « { $text } », que Parlour ne propose pas.
pgn-unbalanced = Une variante n’est pas fermée, ou l’est deux fois.
sgf-other-game = Ce fichier SGF concerne un autre jeu qu’Othello.
sgf-damaged = l’enregistrement SGF est tronqué ou endommagé ici.
sgf-setup-among-moves = Ce fichier SGF ajoute ou retire des pions en cours de partie, ce qui ne peut pas se jouer.
wthor-not-games = Ce fichier WTHOR ne contient aucune partie en 8×8. Ouvre un fichier .wtb : les noms sont lus dans les fichiers voisins.
wthor-damaged =
    { $count ->
        [one] Ce fichier WTHOR est tronqué ou endommagé : il devrait contenir { $count } partie.
       *[other] Ce fichier WTHOR est tronqué ou endommagé : il devrait contenir { $count } parties.
    }
disc-lands-elsewhere = Dans cette colonne, un pion tombe en { $cell }.

## A file of many games

file-reading =
    { $total ->
        [one] Lecture de { $total } partie…
       *[other] Lecture de { $total } parties…
    }
file-pasted = Parties collées
file-count =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
file-unreadable-count =
    { $count ->
        [one] { $count } illisible
       *[other] { $count } illisibles
    }
file-search = Chercher une partie
file-search-hint = Joueur, tournoi, année ou premiers coups
file-no-match = Aucune partie de ce fichier ne correspond.
file-list = Parties du fichier
file-previous = Précédent
file-next = Suivant
file-player = Joueur { $number }
file-pairing = { $first } contre { $second }
no-file-open = Ce fichier n’est plus ouvert. Rouvre-le.

## Copying and saving

export-moves = Copier les coups
export-board = Copier la position
export-picture = Copier une image
export-save = Enregistrer en PGN…
export-save-all = Enregistrer toutes tes parties en PGN
export-copied-moves = Coups copiés
export-copied-board = Position copiée en une ligne de texte
export-copied-picture = Image du plateau copiée
export-saved = Fichier « { $file } » enregistré
no-board-string = Ce plateau ne s’écrit pas en une ligne de texte. Copie plutôt la partie.
no-games-to-save = Tu n’as pas encore de partie terminée à enregistrer.

## A screenshot of Filler on a phone

picture-unreadable = Impossible de lire cette image. Utilise un fichier PNG, JPEG ou WebP.
picture-has-no-board = Cette image ne montre aucun plateau de Filler. Il faut les 8 × 7 cases du jeu sur téléphone.
filler-editor-confirm-title = C’est bien ton plateau ?
filler-editor-confirm-help = Compare-le à l’image. Tu es le Joueur 1, en bas à gauche.
filler-editor-doubts =
    { $count ->
        [one] { $count } case était difficile à lire. Compare-la à l’image.
       *[other] { $count } cases étaient difficiles à lire. Compare-les à l’image.
    }
filler-editor-picture = Le plateau de ton image
filler-editor-cell-doubtful = incertaine

## A game in progress

match-moves-first = { $name } commence.
match-hint-coming = Recherche du meilleur coup…
match-hint-move = Indice : { $move }.
match-hint = { $hint } { $reason }.
match-paused = En pause
match-paused-detail = Le chrono est arrêté, alors le plateau est caché.
match-resume-game = Reprendre la partie
match-thinking-time = Temps de réflexion
match-score = Score
match-open-cells =
    { $count ->
        [one] { $count } case libre
       *[other] { $count } cases libres
    }
match-seat-winner = Victoire
match-seat-thinking = Réfléchit…
match-seat-your-turn = À toi
match-seat-computer = Ordinateur

## Its buttons and its menu

match-undo = Annuler
match-redo = Rétablir
match-ask-hint = Indice
match-resume = Jouer
match-pause = Pause
match-undo-and-play-on = Annuler et continuer
match-resign = Abandonner
match-analyse = Analyser
match-new-game = Nouvelle partie
match-how-to-play = Comment jouer
match-shortcuts = Raccourcis clavier

## What it counts for

match-ranked-best = Classée · ton record : { $best }
match-new-best = Nouveau record : { $best } · rang { $rank }
match-ranked-best-of = Classée · record pour { $name } : { $best }
match-new-best-of = Nouveau record pour { $name } : { $best } · rang { $rank }
match-ranked-to-beat = Classée · à battre : { $best } ({ $name })
match-ranked = Classée
match-ranked-daily = Classée · ton seul essai

## Its result

result-winner = { $name } gagne
result-level = Égalité, { $score } partout
result-resigned = { $name } a abandonné
result-scores = Par { $winner } à { $loser }
result-draw = Match nul
result-you-win = Tu as gagné !
result-deadlock = Aucun camp n’a percé
result-on-the-board = Victoire sur le plateau
result-figures = Temps { $time } · Coups { $moves }
result-rating-of = Cote pour { $name }
result-daily-rank = Rang { $rank } au classement du jour
result-placing = Placement : partie { $number } sur { $total }
result-not-rated = Chaque jour, seules vos trois premières parties ensemble changent vos cotes.
result-rating = Cote
result-play-again-tip = Rejouer ({ $key })
result-play-again = Rejouer
result-review = Bilan
result-leaderboard = Classement

## The list of finished games

games-heading = Parties
games-paste = Coller une partie
games-open-file = Ouvrir un fichier
games-list = Parties terminées
games-pages = Pages
games-newer = Plus récentes
games-older = Plus anciennes
games-page-range = { $from }–{ $to } sur { $total }

## Its filters

games-filters = Filtrer les parties
games-filter-game = Jeu
games-filter-any-game = Tous
games-filter-result = Résultat
games-filter-any-result = Tout résultat
games-filter-opponent = Adversaire
games-filter-any-opponent = Tout adversaire
games-filter-person = Une personne

## How a game went for the user, on a small badge and in a filter

games-outcome-won = Gagnée
games-outcome-lost = Perdue
games-outcome-drawn = Nulle
games-outcome-watched = Regardée

## One game in the list

games-row-against = { $game } contre { $opponent }
games-row-between = { $game }, { $first } contre { $second }
games-row-ranked = Classée
games-row-unranked = Non classée
games-row-accuracy = précision

## An empty list

games-no-match-heading = Aucune partie trouvée
games-no-match-text = Aucune de tes parties terminées ne répond à tous ces critères.
games-show-all = Voir toutes les parties
games-none-heading = Pas encore de partie
games-none-text = Chaque partie terminée est conservée ici, pour la revoir et en faire le bilan. Tu peux aussi en coller une, ou déposer un fichier sur la fenêtre.
games-play = Faire une partie

## Kept games: those that the user brought in or studied, and chose to keep

games-shelf = Parties à afficher
games-shelf-played = Jouées
games-shelf-kept = Gardées
kept-list = Parties gardées
kept-list-not-yet = Pas encore gardées
kept-not-yet = Tu ne les as pas encore gardées. Elles disparaîtront à la fermeture de Parlour.
kept-none-heading = Aucune partie gardée
kept-none-text = Ouvre une partie ou essaie des coups sur le plateau d’analyse, puis choisis Garder. Elle apparaîtra ici, avec ses variantes et ses commentaires.
kept-delete = Supprimer
kept-delete-question = Supprimer cette partie gardée ?
kept-delete-cost = Ses variantes, ses commentaires et son bilan disparaîtront aussi.
not-your-kept-game = Ce n’est pas une de tes parties gardées.

### What the Learn screen teaches. A "-picture" describes a diagram to a screen reader.
### Every figure, colour and cell name here is true of its diagram, so keep them as they are.
## Filler: rules

filler-rule-grow = Agrandis ton territoire
filler-rule-grow-text = Chacun part d’une case de coin. À ton tour, choisis une couleur autre que la tienne et celle de ton adversaire. Ton territoire la prend et capture toutes les cases de cette couleur qu’il touche, à un point la case.
filler-rule-grow-picture = Le territoire rouge touche deux cases bleues, marquées pour la capture.
filler-rule-end = La fin
filler-rule-end-text = La partie s’arrête quand il ne reste ni bonus ni case accessible aux deux camps, ou après six coups de suite sans capture. Les cases que ton adversaire ne peut pas atteindre rejoignent alors ton territoire. Le plus haut score gagne.
filler-rule-end-picture = Lilas capturerait trois cases et enfermerait les cinq dernières.
filler-rule-power-ups = Les bonus
filler-rule-power-ups-text = Un bonus se déclenche une seule fois, à la capture de sa case. Si un coup en capture plusieurs, ils agissent dans l’ordre ci-dessous. Filler classique n’en a pas.
filler-rule-power-ups-picture = Un nouveau plateau, avec un exemplaire de chacun des six bonus.
filler-rule-plus = +1
filler-rule-plus-text = Un point de plus. Ici, Bleu capture deux cases et marque 3.
filler-rule-plus-picture = Deux cases bleues sont marquées pour la capture, et l’une porte un +1.
filler-rule-double = ×2
filler-rule-double-text = Double tous les points du coup, +1 compris. Ici, Bleu capture deux cases et marque 4.
filler-rule-double-picture = Deux cases bleues sont marquées pour la capture, et l’une porte un ×2.
filler-rule-bomb = Bombe
filler-rule-bomb-text = Ton adversaire perd ses cinq dernières cases, et un point pour chacune. Elles reçoivent de nouvelles couleurs. On ne perd jamais sa base.
filler-rule-bomb-picture = Une Bombe va être capturée. Cinq cases de l’autre territoire sont marquées comme perdues.
filler-rule-shuffle = Mélange
filler-rule-shuffle-text = La couleur de chaque case libre est tirée à nouveau. Les bonus restent en place. Personne ne voit les nouvelles couleurs à l’avance, pas même l’ordinateur.
filler-rule-shuffle-picture = Deux cases bleues sont marquées pour la capture, et l’une porte un Mélange.
filler-rule-remove = Retrait
filler-rule-remove-text = À son prochain tour, ton adversaire perd deux de ses quatre couleurs : celles qui capturent le plus. Il lui en reste toujours une qui capture, s’il y en a une.
filler-rule-remove-picture = Après un Retrait, les boutons Vert et Prune sont barrés.
filler-rule-skip = Saut
filler-rule-skip-text = Tu rejoues aussitôt. Ici, Bleu capture le Saut, et Vert suit avant que ton adversaire puisse répondre.
filler-rule-skip-picture = Deux cases bleues portent le numéro 1, et la case verte derrière elles le numéro 2.

## Filler: tips

filler-tip-middle = Vise le milieu
filler-tip-middle-text = Les cases derrière toi attendront ; celles du milieu vont à qui arrive d’abord. Ici, Prune capture deux cases, toutes deux au bord. Bleu n’en capture qu’une, mais mène au centre.
filler-tip-middle-picture = Une case bleue proche du centre est marquée pour la capture.
filler-tip-deny = Prends la couleur convoitée
filler-tip-deny-text = Ton adversaire ne peut pas choisir ta couleur. Ici, Vert ne te donne qu’une case, mais lui en interdit trois pour un tour.
filler-tip-deny-picture = Une case verte est marquée pour la capture. Trois autres touchent le territoire adverse.
filler-tip-walls = Bâtis des murs, laisse l’intérieur
filler-tip-walls-text = Les cases que tu as enfermées te reviennent à la fin, sans te coûter un coup. Les six en haut à gauche sont à l’abri : bats-toi pour le côté ouvert.
filler-tip-walls-picture = Le territoire rouge atteint le bord du haut et enferme six cases.
filler-tip-ripen = Laisse mûrir le ×2
filler-tip-ripen-text = Vert déclencherait le ×2 tout de suite, pour 2 points. Prends d’abord Bleu, et Vert en rapportera 10, si ton adversaire ne le prend pas.
filler-tip-ripen-picture = Trois cases bleues sont marquées pour la capture. Cinq cases vertes les entourent, dont une avec un ×2.

## Filler: lesson

filler-lesson-choose = Choisis une couleur
filler-lesson-choose-task = Tu pars du coin en bas à gauche. Choisis Jaune avec son bouton sous le plateau, ou appuie sur 2.
filler-lesson-choose-hint = Cette fois, choisis Jaune : le bouton au triangle.
filler-lesson-choose-outcome = Ton territoire est devenu jaune et a capturé la case jaune voisine. Chaque case vaut un point.
filler-lesson-capture = Capture davantage
filler-lesson-capture-task = Tu ne peux choisir ni ta couleur ni celle de ton adversaire. Parmi les quatre autres, trouve celle qui capture le plus.
filler-lesson-capture-hint = Chaque bouton indique ce qu’il rapporte. Cherche +2.
filler-lesson-capture-outcome = Deux cases d’un coup. Plus ta frontière s’allonge, plus chaque coup peut rapporter.
filler-lesson-plus = Déclenche le +1
filler-lesson-plus-task = Un bonus se déclenche quand tu captures sa case. Capture le +1.
filler-lesson-plus-hint = Le +1 est sur une case jaune.
filler-lesson-plus-outcome = Deux cases et un point de plus, cela fait 3.
filler-lesson-double = Déclenche le ×2
filler-lesson-double-task = Le ×2 double tous les points du coup. Capture-le.
filler-lesson-double-hint = Le ×2 est sur une case rouge.
filler-lesson-double-outcome = Quatre cases, fois deux : 8 points en un coup.
filler-lesson-skip = Déclenche le Saut
filler-lesson-skip-task = La flèche est un Saut : ton adversaire perd un tour. Capture-la.
filler-lesson-skip-hint = Le Saut est sur une case lilas.
filler-lesson-skip-outcome = C’est encore à toi.
filler-lesson-remove = Déclenche le Retrait
filler-lesson-remove-task = Profite de ce coup en plus pour prendre le Retrait, le cercle barré.
filler-lesson-remove-hint = Le Retrait est sur une case bleue.
filler-lesson-remove-outcome = Regarde les boutons : ton adversaire a perdu deux de ses quatre couleurs pour un tour.
filler-lesson-bomb = Déclenche la Bombe
filler-lesson-bomb-task = Survole la couleur de la Bombe pour voir ce qu’elle détruirait. Puis capture-la.
filler-lesson-bomb-hint = La Bombe est sur une case rouge.
filler-lesson-bomb-outcome = Ton adversaire a perdu ses cinq dernières cases, et cinq points. Elles sont de nouveau à prendre.
filler-lesson-shuffle = Déclenche le Mélange
filler-lesson-shuffle-task = Il reste un bonus : les flèches croisées. Capture-le.
filler-lesson-shuffle-hint = Le Mélange est sur une case prune.
filler-lesson-shuffle-outcome = La couleur de chaque case libre a été tirée à nouveau : les anciens plans ne valent plus rien.
filler-lesson-close = Ferme le plateau
filler-lesson-close-task = Cette partie est presque finie. Capture les cases que ton adversaire pourrait encore prendre.
filler-lesson-close-hint = Seules des cases lilas touchent encore le territoire adverse.
filler-lesson-close-outcome = Les cinq cases enfermées ont rejoint ton territoire, et tu gagnes 14 à 10.

## Reversi: rules

reversi-rule-flip = Encadre et retourne
reversi-rule-flip-text = Noir commence. Pose un pion de façon à encadrer, avec un autre des tiens, une ligne de pions adverses. Ils se retournent et prennent ta couleur. Chaque coup doit retourner au moins un pion.
reversi-rule-flip-picture = Le début d’une partie hexagonale. Un pion noir va encadrer un pion blanc.
reversi-rule-lines = Chaque ligne compte
reversi-rule-lines-text = Un pion retourne toutes les lignes qu’il encadre : dans six directions sur un plateau hexagonal, huit sur un carré.
reversi-rule-lines-picture = Un pion noir va retourner trois pions blancs, dans trois directions.
reversi-rule-passing = Passer
reversi-rule-passing-text = Sans case jouable, comme Blanc ici, tu passes : l’appli le fait pour toi. Sur un plateau hexagonal, tu peux aussi passer par choix. Cela se règle avant la partie, pour les deux plateaux.
reversi-rule-passing-picture = Des pions blancs entourent trois pions noirs : Blanc n’a rien à encadrer.
reversi-rule-end = La fin
reversi-rule-end-text = La partie s’arrête quand aucun camp ne peut poser, ou après quatre passes de suite. Qui a le plus de pions gagne.
reversi-rule-end-picture = Un plateau plein, avec 22 pions noirs et 14 blancs.
reversi-rule-recesses = Les cases jamais jouables
reversi-rule-recesses-text = Pour retourner un pion, il en faut un autre à deux cases en ligne droite. Or toute case à deux pas d’une case creuse est creuse aussi, et aucune n’a de pion au départ. Elles restent donc vides, et un plateau hexagonal ne se remplit jamais.
reversi-rule-recesses-picture = Le centre d’un plateau hexagonal est creux, comme les six cases situées à deux pas.
reversi-rule-names = Le nom des cases
reversi-rule-names-text = Sur un plateau carré, les cases partent de a1, en haut à gauche. Une case hexagonale se note (q, r, s) : le centre est (0, 0, 0), q croît vers la droite, r vers le bas, et la somme des trois fait 0.
reversi-rule-names-picture = Le début d’une partie sur plateau carré, avec les cases a1, e2 et f6 nommées.

## Reversi: lesson

reversi-lesson-trap = Encadre un pion
reversi-lesson-trap-task = Tu as les noirs. Sélectionne une case qui encadre un pion blanc avec l’un des tiens, puis appuie sur Poser.
reversi-lesson-trap-hint = Ici, on a le droit de passer, mais pose un pion cette fois.
reversi-lesson-trap-outcome = Le pion encadré est devenu noir. Chaque coup doit en retourner au moins un.
reversi-lesson-lines = Retourne trois lignes
reversi-lesson-lines-task = Un pion retourne toutes les lignes qu’il ferme. Trouve la case qui retourne trois pions.
reversi-lesson-lines-hint = Cherche le trou entre deux pions blancs d’une même rangée.
reversi-lesson-lines-outcome = Trois lignes d’un coup. Les cases creuses ne reçoivent jamais de pion : aucune ligne ne les traverse.
reversi-lesson-corner = Prends un coin
reversi-lesson-corner-task = Le plateau carré suit les mêmes règles. Ici, une case vaut bien plus que les autres : prends-la.
reversi-lesson-corner-hint = Remonte la grande diagonale vers la gauche.
reversi-lesson-corner-outcome = Un coin ne peut pas être encadré : ce pion est à toi pour de bon.
reversi-lesson-last = Le dernier mot
reversi-lesson-last-task = Ton adversaire mène 20 à 15, et il reste une case. Joue-la.
reversi-lesson-last-hint = La case vide est en bas à droite.
reversi-lesson-last-outcome = Tu gagnes 22 à 14. Seul le décompte final importe.

## Reversi: tips

reversi-tip-corners = Les coins sont éternels
reversi-tip-corners-text = Un coin ne se retourne jamais, et il protège les pions que tu alignes à côté. Prends-en un dès que tu peux.
reversi-tip-corners-picture = Noir va prendre le coin a1.
reversi-tip-empty-corners = Évite les abords des coins vides
reversi-tip-empty-corners-text = Un pion voisin d’un coin vide sert de pont pour l’atteindre. Noir vient de jouer b2, et Blanc s’en sert pour prendre le coin.
reversi-tip-empty-corners-picture = Noir a un pion en b2, et Blanc va prendre a1.
reversi-tip-mobility = Compte les coups, pas les pions
reversi-tip-mobility-text = Au début, mieux vaut peu de pions au centre que beaucoup à l’extérieur. Ici, Blanc mène 11 à 3, mais n’a qu’un coup. À court de bons coups, il faut en jouer de mauvais.
reversi-tip-mobility-picture = Onze pions blancs entourent presque trois pions noirs. Le seul coup de Blanc est b5.
reversi-tip-recesses = Sers-toi des creux
reversi-tip-recesses-text = Aucune ligne ne traverse une case creuse. À l’intérieur du plateau hexagonal, un pion est placé entre deux creux : on ne peut l’attaquer que sur deux de ses trois lignes. Surveille-les.
reversi-tip-recesses-picture = Deux lignes se croisent sur un pion noir. Sa troisième ligne est fermée par des cases creuses.

## Connect 4: rules

connect4-rule-drop = Lâche un pion
connect4-rule-drop-text = À tour de rôle, choisissez une colonne. Le pion tombe sur sa case vide la plus basse. Rouge, avec l’anneau, commence ; Jaune a l’étoile.
connect4-rule-drop-picture = Un pion rouge va tomber sur deux autres, en colonne 4.
connect4-rule-four = Quatre alignés, c’est gagné
connect4-rule-four-text = Aligne quatre de tes pions à l’horizontale, à la verticale ou en diagonale, et tu gagnes aussitôt.
connect4-rule-four-picture = Quatre pions rouges en diagonale sont illuminés.
connect4-rule-draw = Plateau plein, match nul
connect4-rule-draw-text = Une colonne pleine n’accepte plus de pion. Si les 42 cases se remplissent sans quatre pions alignés, c’est match nul.
connect4-rule-draw-picture = Un plateau plein, sans alignement de quatre.

## Connect 4: lesson

connect4-lesson-drop = Lâche un pion
connect4-lesson-drop-task = Tu as les rouges. Clique sur une colonne, ou tape son numéro.
connect4-lesson-drop-hint = N’importe quelle colonne convient.
connect4-lesson-drop-outcome = Il est tombé tout en bas. Les suivants s’empilent dessus.
connect4-lesson-four = Alignes-en quatre
connect4-lesson-four-task = Tu as trois pions alignés. Ajoute le quatrième.
connect4-lesson-four-hint = Regarde la rangée du bas.
connect4-lesson-four-outcome = Quatre pions alignés gagnent, à l’horizontale, à la verticale ou en diagonale.
connect4-lesson-block = Bloque
connect4-lesson-block-task = Jaune est sur le point de gagner. Arrête-le.
connect4-lesson-block-hint = Jaune a trois pions dans une même colonne.
connect4-lesson-block-outcome = Ouf ! Avant chaque coup, cherche les lignes de trois de ton adversaire.
connect4-lesson-diagonal = Repère la diagonale
connect4-lesson-diagonal-task = Les diagonales sont les plus faciles à rater. Gagne en un coup.
connect4-lesson-diagonal-hint = Pars du coin en bas à gauche, et monte vers la droite.
connect4-lesson-diagonal-outcome = Ce sont les pions de Jaune qui t’ont bâti l’escalier.
connect4-lesson-fork = Double menace
connect4-lesson-fork-task = Aligne trois pions en laissant les deux bouts libres. Puis conclus.
connect4-lesson-fork-hint = Reste sur la rangée du bas, à côté de tes pions.
connect4-lesson-fork-outcome = Jaune ne pouvait bloquer qu’un bout. La plupart des parties se gagnent par une double menace.

## Connect 4: tips

connect4-tip-centre = Commence au centre
connect4-tip-centre-text = Les nombres indiquent combien de lignes de quatre passent par chaque case du bas. La colonne centrale en a le plus, à chaque rangée.
connect4-tip-centre-picture = Les cases de la rangée du bas portent les nombres 3, 4, 5, 7, 5, 4 et 3.
connect4-tip-open-three = Gare au trio ouvert
connect4-tip-open-three-text = Trois pions alignés aux deux bouts libres sont imparables. Fais-en autant dès que tu peux, et bloque ceux d’en face tant qu’ils ne sont que deux.
connect4-tip-open-three-picture = Rouge joue colonne 5, Jaune bloque colonne 2, et Rouge gagne colonne 6.
connect4-tip-step = Ne fais pas la courte échelle
connect4-tip-step-text = Regarde la case au-dessus de celle que tu remplis. Jaune attend la deuxième rangée de la colonne 1 ou 5 : Rouge doit éviter les deux.
connect4-tip-step-mark = Non
connect4-tip-step-picture = Jaune a trois pions sur la deuxième rangée. Les cases vides sous ses deux bouts sont marquées.
connect4-tip-stack = Empile tes menaces
connect4-tip-stack-text = Deux cases gagnantes l’une sur l’autre valent une victoire. Ton adversaire doit bloquer celle du bas, ce qui t’ouvre celle du haut.
connect4-tip-stack-picture = Rouge joue colonne 5, Jaune doit bloquer colonne 6, et Rouge gagne juste au-dessus.

## Head starts

filler-head-start =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
reversi-head-start =
    { $count ->
        [one] { $count } coin
       *[other] { $count } coins
    }
game-with-head-start = { $game } (avance : { $amount })
the-head-start = L’avance
head-start-needs-usual-start = On ne peut donner des coins que sur un plateau au départ habituel.
too-many-corners =
    { $most ->
        [0] Ce plateau est trop petit pour donner des coins.
       *[other] Ce plateau n’a que { $most } coins à donner.
    }

## A handicap: what the weaker of two people is given

handicap-hints =
    { $count ->
        [one] { $count } indice
       *[other] { $count } indices
    }
handicap-take-backs =
    { $count ->
        [one] { $count } annulation
       *[other] { $count } annulations
    }
handicap-gets = { $name } reçoit { $gifts }
handicap-suggested = Suggestion : { $gifts } pour { $name }
handicap-in-game = Handicap : { $name } reçoit { $gifts }
handicap-in-result = Handicap : { $name } a reçu { $gifts }
unranked-handicap = Non classée : partie à handicap
handicap-hints-left = Indice ({ $count })
handicap-take-backs-left = Annuler ({ $count })
handicap-needs-people = Seule une partie entre deux personnes peut avoir un handicap.
handicap-no-help = Dans une partie à handicap, les seules aides sont les indices et les annulations qui restent au camp le plus faible.

## Choosing one

handicap-even-up = Équilibrer
handicap-about = Un coup de pouce pour le camp le plus faible.
handicap-change = Modifier
handicap-who = Qui aider
handicap-head-start-field = Avance
handicap-hints-field = Indices offerts
handicap-take-backs-field = Annulations
handicap-none = Sans
handicap-from-ratings = Suggéré d’après les cotes : { $firstRating } pour { $first }, et { $secondRating } pour { $second }.
handicap-well-matched = Les cotes sont proches : { $firstRating } pour { $first }, et { $secondRating } pour { $second }.
handicap-unrated = Il n’y a pas de cote pour { $names } à ce jeu : choisis ce qui te semble juste.
handicap-terms = Il n’y a pas d’autre aide pendant la partie, et elle ne compte pour aucune cote ni aucun record.
handicap-play-level = Sans handicap

## The home screen

home-greeting = Bonjour, { $name }
home-analysis = Analyse
home-resume = Reprendre { $game }
home-resume-against = Contre { $opponent } · { $moves }
home-resume-between = { $first } contre { $second } · { $moves }

## A game's card

home-play-computer = Défier l’ordinateur
home-play-computer-tip = Défier l’ordinateur : choisis un niveau et un plateau
home-play-friend = À deux
home-watch = Voir

## The daily board's card

home-daily-standing = Ton écart du jour est de { SIGNED($margin) } : rang { $rank } sur { $total }.
home-daily-streak =
    { $days ->
        [0] Aucune série
        [one] Série de { $days } jour
       *[other] { $days } jours de suite
    }
home-daily-streak-with-best = { $streak } · record { $best }
home-daily-yesterday = Ton essai d’hier n’est pas fini. Termine-le d’abord, et il comptera encore dans ta série.
home-daily-finish-yesterday = Finir celui d’hier
home-daily-results = Résultats

## Refused moves, in any game

game-over = La partie est terminée.
at-move = Coup { NUMBER($number, useGrouping: 0) } : { $problem }
at-written-move = Coup { NUMBER($number, useGrouping: 0) } ({ $move }) : { $problem }
out-of-turn = C’est à l’autre camp de jouer.

## Pasted and opened games

board-needs-title = { $cause } Ces coups conviennent à plusieurs autres plateaux : ajoute une ligne de titre comme « { $title } ».
game-needs-code = { $game } ne se lit que depuis un code de partie, et il n’y en a pas ici.
game-needs-title = Ces coups peuvent être de { $first } ou de { $second }. Précise-le dans une ligne de titre.
wrong-game = C’est une partie de { $found }, pas de { $wanted }.
unreadable-move = Impossible de lire « { $text } » comme un coup.
no-moves = Il n’y a là ni coups ni code de partie.
several-move-lists = La partie peut être « { $first } » ou « { $second } ». Donne les coups seuls.
game-too-long = C’est trop long pour une partie : la limite est de { NUMBER($most, useGrouping: 0) } lignes.
several-games = Il y a là plusieurs parties. Donnes-en une seule.
fen-not-supported = Cette partie commence par une position (FEN) qui n’est pas une position d’Othello.
text-too-large = C’est trop volumineux : la limite est de { $megabytes } Mo.
paste-too-large = C’est trop long pour être collé : la limite est de { $megabytes } Mo. Enregistre-le dans un fichier, puis ouvre ce fichier.
drop-too-large = C’est trop volumineux pour être déposé : la limite est de { $megabytes } Mo. Choisis plutôt « Ouvrir un fichier » dans Parties.
not-text = Ce n’est pas un fichier texte, ou son texte est endommagé.

## Game codes

code-damaged = Ce code de partie est endommagé : un morceau a été modifié ou perdu. Recopie-le.
code-cut-short = Ce code de partie est tronqué ou endommagé. Copie-le en entier.
code-too-new = Ce code de partie vient d’un Parlour plus récent, ou il est endommagé.
several-codes = Il y a là plusieurs codes de partie. Donnes-en un seul.
code-unknown-game = Ce code concerne un jeu absent de cette version de Parlour.
code-impossible-board = Ce code de partie décrit un plateau impossible. { $cause }

## Users' names

name-empty = Saisis un nom.
name-unprintable = Un nom ne peut contenir ni saut de ligne ni caractère de contrôle.
name-too-long = Un nom compte au plus { $most } caractères, et celui-ci en a { NUMBER($length, useGrouping: 0) }.

## The list of users of an older program. "inf" is what that program wrote, and is not translated.

older-not-a-time = « { $text } » n’est ni un nombre de secondes ni « inf ».
older-ambiguous-time = « { $text } » peut se lire de deux façons. Écris-le avec un point, ou sans la virgule.
older-impossible-time = Aucune victoire ne prend « { $text } » secondes.
older-incomplete-line = « { $text } » doit comporter un nom et un temps.
older-long-line = C’est trop long pour un nom et un temps : la limite est de { $most } caractères.
older-merged = Ligne { NUMBER($number, useGrouping: 0) } : { $name } et { $earlier } comptent comme une seule personne, qui garde le meilleur des deux temps.
older-too-long = C’est trop long : la limite est de { NUMBER($most, useGrouping: 0) } lignes.
at-line = Ligne { NUMBER($number, useGrouping: 0) } : { $problem }
older-not-a-list = Ce n’est pas une liste de lignes comme « Ada 83.5 » ou « Ada inf ». { $cause }
older-empty = Ce n’est pas une liste de lignes comme « Ada 83.5 » ou « Ada inf ». Le fichier est vide.
older-mixed-encodings = Une partie du fichier est en UTF-8 et l’autre non : les noms seraient mal lus. Vérifie-les dans un éditeur de texte, puis enregistre de nouveau le fichier.

## The command line. Options, and the words for games and players, are typed as they stand.

option-needs-value = { $option } demande une valeur.
option-misspelt = L’option { $option } n’existe pas et a été ignorée. Voulais-tu dire --{ $meant } ?
player-misspelt = Le joueur « { $text } » n’existe pas : la place revient à { $fallback }. Voulais-tu dire { $meant } ?
player-unknown = Le joueur « { $text } » n’existe pas : la place revient à { $fallback }. Les joueurs sont { $players }.
option-of-other-game = --{ $option } est une option de { $owner }, pas de { $game }.
too-many-players = Une partie se joue à deux : « { $text } » est de trop.
file-argument-not-alone = Un fichier s’ouvre seul : « { $text } » ne peut pas accompagner un jeu, un joueur ou un autre fichier.
command-line-too-long = Cette ligne de commande est trop longue. Indique un fichier, ou un jeu avec ses joueurs et ses options.
game-argument-unknown = Le jeu « { $text } » n’existe pas ; choisis parmi { $games }.
game-argument-misplaced = Indique un seul jeu, avant les joueurs : « { $text } » n’est pas à sa place.

## The ladder: twenty computer opponents in each game. Each is a "rung", and rung 1 is the weakest.

rung-name = Échelon { $rung }
ladder-title = { $game } : l’échelle
ladder-standing =
    { $rung ->
        [0] Échelle : { $total } à battre
       *[other] Échelon { $rung } sur { $total }
    }
ladder-standing-tip = Voir toute l’échelle
ladder-about = Chaque adversaire est un peu plus fort que le précédent. Commence à l’échelon de ton choix : une victoire classée t’y installe.
ladder-nearest = L’échelon { $rung } est le plus proche de ta cote.
ladder-play = Échelon { $rung }
ladder-opponent = { $name }, coté { $rating }
ladder-opponent-beaten = { $name }, coté { $rating }, battu
ladder-other-rungs = Autres échelons

## After a game on the ladder

ladder-on-to = Vers l’échelon { $rung }
ladder-skip = Sauter à l’échelon { $rung }
ladder-step-down = Essayer l’échelon { $rung }, à ta mesure
ladder-topped = Tu as atteint le sommet de l’échelle.

## Choosing a language

language-label = Langue
language-model-made = Cette traduction a été faite par un modèle de langage. Aucun francophone natif ne l’a relue.
language-unknown = Parlour ne parle pas « { $text } ». Ses langues sont { $languages }.

## The leaderboards

leaders-heading = Classements
leaders-choose-game = Jeu
leaders-choose-board = Classement
leaders-ranked-by-time = Victoire la plus rapide, selon ton temps de réflexion
leaders-ranked-by-margin = Plus grand écart, puis meilleur temps
leaders-ranked-by-moves = Le moins de coups des deux camps, puis meilleur temps
leaders-empty-heading = La première place est libre
leaders-empty-text = Bats le niveau { $level } en partie classée, et ton nom s’inscrit ici. Chaque autre niveau a son classement dès que quelqu’un le bat.
leaders-play-level = Défier { $level }
leaders-board-empty = Aucune victoire n’a encore été mesurée ainsi.
leaders-unscreened = donne non vérifiée
leaders-unscreened-detail = L’équité de cette donne n’a pas été vérifiée comme celle des donnes classées actuelles.

## The table of everybody

household-tab = Général
household-heading = La maisonnée
household-about-overall = Parties classées de tous les jeux, entre vous et contre l’ordinateur
household-about-game = Parties classées, entre vous et contre l’ordinateur
household-empty-text = Terminez une partie classée, entre vous ou contre l’ordinateur, et ce tableau commencera à se remplir.
household-empty-action = Choisir un jeu
household-export = Exporter en CSV
household-exported = Enregistré sous { $file }
household-column-rating = Cote
household-column-recent = Forme
household-this-month = Ce mois-ci
household-all-time = Au total
household-placing = Placement
household-letter-wins = V
household-letter-draws = N
household-letter-losses = D
household-records-of = { $name } : ses résultats
household-grid-heading = Qui mène contre qui
household-grid-about = Victoires et défaites du joueur de chaque ligne contre celui de chaque colonne
household-grid-score = { $wins }–{ $losses }
household-grid-cell = Victoires : { $wins }, nuls : { $draws }, défaites : { $losses }

## A leaderboard's table

leaders-standings = Classement
leaders-column-rank = Rang
leaders-column-player = Joueur
leaders-column-time = Temps
leaders-column-margin = Écart
leaders-column-moves = Coups
leaders-column-game = Partie
leaders-column-date = Date
leaders-you = (toi)
leaders-replay = Revoir
leaders-replay-of = Revoir la partie jouée par { $name }

## The daily board

leaders-daily-today = Plateau du jour
leaders-daily-ranked-by = Premiers essais par écart, défaites comprises, puis par temps
leaders-daily-earlier = Jour précédent
leaders-daily-later = Jour suivant
leaders-daily-hidden =
    { $count ->
        [one] { $count } résultat, caché tant que tu n’as pas joué
       *[other] { $count } résultats, cachés tant que tu n’as pas joué
    }
leaders-daily-empty = Pas encore de résultat

## Records imported from an older program

leaders-earlier-heading = Anciens records
leaders-earlier-text = Meilleurs temps de l’ancien { $program }. Ils ne sont pas classés.

## The Learn screen

learn-page-rules = Règles
learn-page-tips = Astuces
learn-title = Apprendre
learn-page = Page
learn-take-lesson = Suivre la leçon

## A lesson

lesson-title = Apprendre { $game }
lesson-step = Étape { $step } sur { $steps }
lesson-learner = L’élève
lesson-next = Suivant
lesson-play-game = Faire une partie
lesson-rules-and-tips = Règles et astuces
lesson-skip = Passer la leçon

## Offering the lesson before a first game

lesson-offer = Tu découvres { $game } ?
lesson-offer-detail = Apprends en deux minutes, sur un vrai plateau. La leçon reste disponible dans Apprendre.
lesson-offer-skip = Passer

## Why something cannot be done in a game

wait-for-computer = Attends l’ordinateur.
game-paused = La partie est en pause.
stale-move = La position a changé depuis le choix de ce coup.
nothing-to-undo = Il n’y a rien à annuler.
nothing-to-redo = Il n’y a rien à rétablir.
computers-do-not-resign = Les ordinateurs n’abandonnent pas.
not-your-unfinished-game = Ce n’est pas une de tes parties en cours.
not-your-finished-game = Ce n’est pas une de tes parties terminées.
game-not-over = Cette partie n’est pas encore terminée.
must-take-a-seat = Tu dois prendre l’une des deux places.
both-seats-one-user = Un même compte ne peut pas prendre les deux places. Joue plutôt contre un invité.
no-match = Aucune partie n’est en cours.
daily-deal-withheld = C’est le plateau du jour. Joue d’abord ton propre essai, depuis l’accueil.
daily-day-changed = Cette journée est finie. Il y a un nouveau plateau du jour.
position-in-ranked-game = Ta partie classée de { $game } en est à cette position. Termine-la d’abord.
daily-games-hidden = Les parties de ce jour sont cachées tant que tu n’as pas joué.
not-on-daily-leaderboard = Cette personne ne figure pas au classement de ce jour.
no-daily-board = { $game } n’a pas de plateau du jour.

## What has just happened

no-choice = { $name } n’a pas d’autre choix que de passer.

## Why a game is unranked

unranked-undo = Non classée : un coup a été annulé
unranked-hint = Non classée : un indice a été utilisé
unranked-analysis = Non classée : analysée en cours de jeu
unranked-copied = Non classée : copiée en cours de jeu
unranked-guest = Non classée : un invité y joue
unranked-watched = Non classée : deux ordinateurs s’affrontent
unranked-custom-board = Non classée : le plateau est sur mesure
unranked-chosen-position = Non classée : la position de départ a été choisie
unranked-daily-repeat = Non classée : seul compte le premier essai, le jour même
unranked-hurried-master = Non classée : Maître a moins de temps que d’habitude
unranked-practice = Entraînement : aides à volonté
unranked-unscreened-deal = Non classée : la donne n’est pas une des donnes équitables
unranked-early-resignation = Non classée : abandon avant trois coups de chaque camp

## The names of leaderboards

board-level = Contre { $level }
board-users = Entre deux joueurs
board-variant-level = { $variant }, contre { $level }
board-variant-users = { $variant }, entre deux joueurs
board-by-time = { $board } : victoire la plus rapide
board-by-margin = { $board } : victoire la plus large
board-by-moves = { $board } : victoire la plus courte

## Names that cannot be had

no-such-deleted-user = Ce compte supprimé n’existe pas.
name-taken = Quelqu’un porte déjà ce nom.
name-kept-for-deleted = Ce nom est réservé à un compte supprimé, qui peut encore revenir.

## The traditional names of Othello openings. Each comment gives the moves.

opening-diagonal = Diagonale
opening-perpendicular = Perpendiculaire
opening-parallel = Parallèle
opening-tiger = Tigre
opening-stephenson = Stephenson
opening-cat = Chat
opening-italian = Italienne
opening-horse = Cheval
opening-shaman = Shaman
opening-inoue = Inoue
opening-rose = Rose
opening-cow = Vache
opening-chimney = Cheminée
opening-buffalo = Buffle
opening-heath = Heath
opening-snake = Serpent
opening-raccoon-dog = Tanuki

## The profile

profile-log-out = Se déconnecter

## The rating. A rating comes as text, since it is written without a thousands separator.

profile-rating = Cote
profile-rating-new = Tout le monde part de là
profile-rating-provisional = Provisoire : elle bouge vite
profile-rating-peak = Ton record est de { $rating }
profile-rating-peak-of-other = Record à ce jour : { $rating }
profile-closest-level = Le niveau { $level }, coté { $rating }, est le plus proche du tien.
profile-play-level = Défier { $level }
profile-chart-empty = Termine une partie classée, et ta cote se dessinera ici, face aux cinq niveaux de l’ordinateur.
profile-chart-none = { $name } n’a pas encore terminé de partie classée à ce jeu.
profile-chart-description =
    { $count ->
        [one] La cote est passée de { $from } à { $to } en { $count } partie classée.
       *[other] La cote est passée de { $from } à { $to } en { $count } parties classées.
    }
profile-chart-games =
    { $count ->
        [one] { $count } partie classée
       *[other] { $count } parties classées
    }

## Four figures. Each has a name over it and a detail after it: "Games played", "12", "(9 ranked)".

profile-games-played = Parties jouées
profile-games-ranked =
    { $count ->
        [one] ({ $count } classée)
       *[other] ({ $count } classées)
    }
profile-streak = Victoires de suite
profile-streak-best = (record { $count })
profile-puzzles-solved = Problèmes résolus
profile-mistakes-mended = Erreurs corrigées
profile-out-of = sur { $total }

## Tables of wins, draws and losses

profile-results = Résultats
profile-counting = Parties à compter
profile-counting-ranked = Classées
profile-counting-all = Toutes
profile-column-level = Niveau
profile-column-wins = Gagnées
profile-column-draws = Nulles
profile-column-losses = Perdues
profile-show-all = Voir les { $count }
profile-show-fewer = Voir moins
profile-rivals = Face-à-face
profile-guests = Invités
profile-rivals-empty = Affronte une autre personne inscrite sur cet ordinateur, et vos résultats s’afficheront ici.
profile-play-friend = Jouer à deux

## The user's rows on the leaderboards

profile-bests = Meilleurs résultats
profile-bests-empty = Ta meilleure victoire classée contre chaque niveau s’affichera ici.
profile-bests-none = Aucune victoire ne figure encore au classement.
profile-rank = Rang { $rank }

## The decks

puzzles-heading = Problèmes
puzzles-introduction = Trouve le seul coup gagnant, ou corrige une erreur d’une partie dont tu as fait le bilan.
puzzles-all = Tous les problèmes
puzzles-grade-easy = Facile
puzzles-grade-medium = Moyen
puzzles-grade-hard = Difficile
puzzles-deck-easy = Problèmes faciles
puzzles-deck-medium = Problèmes moyens
puzzles-deck-hard = Problèmes difficiles
puzzles-deck-mistakes = Erreurs
puzzles-progress = { $solved } sur { $total }
puzzles-solved-count =
    { $solved ->
        [one] { $solved } résolu sur { $total }
       *[other] { $solved } résolus sur { $total }
    }
puzzles-due-count = { $count } à revoir

## When no mistake is due

puzzles-no-mistakes-heading = Pas encore d’erreur
puzzles-no-mistakes-text = Fais le bilan d’une partie terminée, et tes pires coups reviendront sous forme de problèmes.
puzzles-caught-up-heading = Tout est à jour
puzzles-caught-up-text = La prochaine revient { $when }. Fais le bilan d’une autre partie pour en avoir plus.
puzzles-review-game = Faire un bilan

## The question

puzzles-side-to-play = { $side } a le trait
puzzles-your-move = À toi de jouer
puzzles-scores = Score : { $own } pour toi, { $other } en face.
puzzles-origin = Contre { $opponent }, tu as joué { $move } ici.
puzzles-goal-win = Trouve un coup gagnant.
puzzles-goal-draw = Trouve un coup qui sauve le match nul.
puzzles-goal-improve = Trouve un meilleur coup.
puzzles-show-answer = Voir la solution

## A wrong answer

puzzles-miss-mark = Non
puzzles-miss-estimated = Pas { $move } : environ { $chances } de chances de gagner. Essaie un autre coup.
puzzles-miss-draw = Pas { $move } : match nul. Essaie un autre coup.
puzzles-miss-loss = Pas { $move } : ce coup perd. Essaies-en un autre.
puzzles-miss-loss-by = Pas { $move } : ce coup perd de { $margin }. Essaies-en un autre.
puzzles-miss-loss-in = Pas { $move } : ce coup perd en { $moves }. Essaies-en un autre.

## The solution

puzzles-result-solved = Résolu !
puzzles-result-solved-late = C’est ça
puzzles-result-shown = La solution
puzzles-value-proven = { $value }, c’est prouvé
puzzles-value-estimated = { $value }, par estimation
puzzles-comes-back = Ce problème revient { $when }.
puzzles-next = Problème suivant
puzzles-next-tip = Problème suivant (N)
puzzles-every-move = Tous les coups
puzzles-step-forward = Avance pour voir la meilleure suite.
puzzles-see-review = Voir dans le bilan

## Reversi: sides and boards

reversi-side-black = Noir
reversi-side-white = Blanc
reversi-name-hex = Reversi hexagonal
reversi-name-square = Reversi carré
reversi-variant-hex = Hexa
reversi-variant-square = Carré

## Reversi: what a move did. $name is a player, and $cell is "f5" or "(1, -2, 1)".

reversi-move-label = { $cell }
reversi-pass-label = Passe
reversi-placed =
    { $count ->
        [one] { $name } a joué en { $cell } et retourné { $count } pion.
       *[other] { $name } a joué en { $cell } et retourné { $count } pions.
    }
reversi-passed = { $name } a passé.
reversi-had-to-pass = { $name } n’avait aucune case jouable, et a passé.
reversi-ended-by-passes = { $count } passes de suite : la partie est finie.
reversi-ended-blocked = Aucun camp ne peut poser de pion : la partie est finie.
reversi-ending-by-passes =
    { $count ->
        [one] Encore { $count } passe, et la partie s’arrête.
       *[other] Encore { $count } passes, et la partie s’arrête.
    }

## Reversi: refused moves

pass-not-allowed = Tu ne peux passer que si tu n’as aucune case jouable.
cell-taken = Cette case est occupée.
not-a-cell = « { $text } » n’est pas une case de ce plateau ; écris une case comme « { $example } », ou « pass ».
cell-never-playable = Cette case n’est jamais jouable.
nothing-to-flip = Rien à retourner depuis cette case.

## Reversi: refused set-ups. Values in quotation marks are not translated.

unknown-shape = La forme doit être "hex" ou "square".
unknown-size = La taille doit être 6, 8 ou 10.
unknown-passing = La règle de passe doit être "free" ou "forced".
not-a-reversi-row = Une rangée du plateau ne contient que X, O et _.
the-radius = Le rayon
wrong-row-count =
    { $count ->
        [one] Le plateau a { NUMBER($count, useGrouping: 0) } rangée, et il en faut { $needed }.
       *[other] Le plateau a { NUMBER($count, useGrouping: 0) } rangées, et il en faut { $needed }.
    }
wrong-row-length =
    { $count ->
        [one] La rangée { $row } du plateau a { NUMBER($count, useGrouping: 0) } case, et il en faut { $needed }.
       *[other] La rangée { $row } du plateau a { NUMBER($count, useGrouping: 0) } cases, et il en faut { $needed }.
    }
hex-takes-radius = Un plateau hexagonal a un rayon, pas une taille.
square-takes-size = Un plateau carré a une taille, pas un rayon.
turn-needs-board = Le trait ne peut être indiqué qu’avec un plateau.

## Reversi: pasted games. GGF is a file format of Othello programs.

ggf-unknown-board = Le plateau GGF (BO) ne fait ni 6×6, ni 8×8, ni 10×10.
ggf-damaged = l’enregistrement GGF est tronqué ou endommagé ici.
ggf-other-game = Cet enregistrement GGF concerne « { $text } », pas Othello.
ggf-anti-othello = C’est une partie d’anti-Othello, où l’on gagne avec le moins de pions.
not-cube-coordinates = « { $text } » n’est pas une case : la somme de q, r et s doit faire 0.

## Reversi: in the terminal

reversi-move-help-hex = Tape une case sous la forme q,r (comme 1,-2), ou pass.
reversi-move-help-square = Tape une case (comme f5), ou pass.
reversi-option-radius = un plateau hexagonal de rayon 1 à 9 (5 par défaut)
reversi-option-size = un plateau carré de taille 6, 8 ou 10

## A game being stepped through

review-all-games = Toutes les parties
review-no-moves = Pas encore de coup
review-unfinished =
    { $count ->
        [one] Inachevée, après { $count } coup
       *[other] Inachevée, après { $count } coups
    }
review-result-with-scores = { $result }, { $higher } à { $lower }
review-starting-position = La position de départ.
review-alternative = Ce qu’aurait pu jouer { $name } à la place.
review-played = Joué
review-take-on = Essayer
review-play-on = Continuer
review-analyse = Analyser
review-practise = Travailler tes erreurs

## The review's summary

review-summary = Bilan
review-offer = Vois qui menait, où tout a basculé, et ce qui aurait gagné.
review-start = Faire le bilan
review-anyway = Le faire quand même
review-running = Bilan en cours…
review-column-player = Joueur
review-column-accuracy = Précision
review-turning-point = Tournant : coup { $number }
review-no-turning-point = Aucun coup n’a décidé seul de cette partie.

## The graph. $figure is a percentage, or in a game with a score a final margin such as "+4".

review-graph-chances = Chances de gain au fil de la partie
review-graph-margin = Écart prévu au fil de la partie
review-graph-caption-chances = Chances de gain pour { $name }
review-graph-caption-margin = Écart prévu pour { $name }
review-graph-key-estimated = Estimé
review-graph-key-proven = Prouvé
review-graph-place = Après le coup { $ply } sur { $total }
review-graph-place-estimated = Après le coup { $ply } sur { $total } : { $name } { $figure }, estimé
review-graph-place-proven = Après le coup { $ply } sur { $total } : { $name } { $figure }, prouvé
review-graph-lower-half = Sous la ligne du milieu, { $name } mène.

## The names of the verdicts' badges

review-badge-best = meilleur
review-badge-good = bon
review-badge-forced = forcé
review-badge-inaccuracy = imprécision
review-badge-mistake = erreur
review-badge-blunder = gaffe

## The verdict on one move. $reason, such as "Takes the corner", and $value, such as "Wins by 4", have no full stop.

review-verdict = Verdict
review-verdict-none = Parcours la partie avec les flèches, ou choisis un point du graphique.
review-verdict-given = Ce coup fait partie de la position de départ : il n’est pas jugé.
review-verdict-side = C’est une variante : le bilan ne la juge pas. Analyser montre ce qu’elle vaut.
review-verdict-best = { $move } est le meilleur coup
review-verdict-good = { $move } est un bon coup
review-verdict-forced = { $move } est un coup forcé
review-verdict-inaccuracy = { $move } est une imprécision
review-verdict-mistake = { $move } est une erreur
review-verdict-blunder = { $move } est une gaffe
review-certainty-proven = prouvé
review-certainty-estimated = estimé
review-certainty-mixed = prouvé, mais d’autres coups sont estimés
review-reason = { $reason }.
review-better = Mieux : { $move }. { $reason }.
review-better-with-value = Mieux : { $move }. { $reason }. { $value }.
review-continuation = Puis { $moves }.
review-show-better = Voir le meilleur coup

## Look, sound and play

settings-heading = Réglages
settings-look-and-sound = Apparence et son
settings-theme = Thème
settings-theme-system = Système
settings-theme-light = Clair
settings-theme-dark = Sombre
settings-speed = Vitesse d’animation
settings-speed-slow = Lente
settings-speed-normal = Normale
settings-speed-fast = Rapide
settings-speed-off = Sans
settings-volume = Volume
settings-mute = Muet
settings-playing = Pendant la partie
settings-previews = Aperçu des coups
settings-previews-detail = Montre l’effet d’un coup avant de le jouer
settings-legal-moves = Marquer les coups possibles
settings-legal-moves-detail = Met un point sur chaque case où poser un pion
settings-shapes = Formes sur les couleurs de Filler
settings-shapes-detail = Pour les distinguer sans voir les couleurs
settings-one-click = Poser en un clic à Reversi
settings-one-click-square = Plateaux carrés
settings-one-click-always = Toujours
settings-one-click-never = Jamais
settings-master-time = Temps de réflexion de Maître
settings-seconds = { $seconds } s
settings-master-time-detail = Dès la prochaine partie. Sous { $seconds } s, une partie contre Maître n’est pas classée.
settings-account = Compte
settings-data = Tes données

## The account

account-rename = Renommer…
account-has-password = Demandé à la connexion
account-has-no-password = Aucun : tout le monde ici peut jouer sous ton nom
account-change-password = Changer…
account-set-password = Définir…
account-recovery-detail = Pour le jour où tu oublieras ton mot de passe
account-new-code = Nouveau code…
account-deletion = Supprimer le compte
account-deletion-detail = Annulable pendant { $days } jours
account-delete = Supprimer…

## The account's dialogs

rename-heading = Changer de nom
rename-confirm = Renommer
password-set-heading = Définir un mot de passe
password-purpose = Il empêche les autres de jouer sous ton nom. Il ne chiffre pas tes parties.
password-change-heading = Changer de mot de passe
password-present = Mot de passe actuel
password-save = Enregistrer
password-remove = Retirer le mot de passe
password-remove-question = Retirer ton mot de passe ?
password-remove-cost = Sur cet ordinateur, tout le monde pourra jouer sous ton nom.
password-remove-confirm = Le retirer
recovery-renew-heading = Obtenir un nouveau code de secours
recovery-renew-cost = Ton code actuel ne fonctionnera plus.
recovery-renew-confirm = Obtenir un code
deletion-question = Supprimer { $name } ?
deletion-cost = Tu quittes aussitôt les classements. Pendant { $days } jours, tu peux revenir depuis l’écran de bienvenue. Ensuite, tes parties et tes records sont effacés. Les autres gardent les parties jouées avec toi.
deletion-confirm = Supprimer

## Your data

data-backups = Sauvegardes
data-backups-detail = Faites pendant que tu joues
data-backups-last = Faites pendant que tu joues. La dernière : { $when }
data-show-backups = Afficher
data-everything = Tout
data-everything-detail = Tous les joueurs et leurs parties, en un fichier
data-export = Exporter…
data-restore = Restaurer…
data-spreadsheets = Tableaux
data-spreadsheets-detail = En fichiers CSV
data-export-games = Mes parties…
data-export-leaderboards = Classements…
data-older-program = L’ancien { $program }
data-older-program-detail = Joueurs et meilleurs temps de son users.txt
data-import = Importer…
data-saved-as = Enregistré sous « { $file } ».

## Importing an older program's players

import-question = Importer ces joueurs ?
import-done =
    { $count ->
        [one] { $count } joueur importé.
       *[other] { $count } joueurs importés.
    }
import-outcome-new-user = Nouveau compte
import-outcome-new-record = Reçoit ce record
import-outcome-unchanged = Sans changement
import-outcome-needs-password = Ignoré : a un mot de passe
import-outcome-deleted-user = Ignoré : compte supprimé
import-not-ranked = Leurs temps figurent sous le classement, comme anciens records, et ne sont pas classés.
import-unread-lines =
    { $count ->
        [one] { $count } ligne illisible : voir à la fin.
       *[other] { $count } lignes illisibles : voir à la fin.
    }
import-merged-lines =
    { $count ->
        [one] { $count } ligne répète un nom : voir à la fin.
       *[other] { $count } lignes répètent un nom : voir à la fin.
    }
import-table = Joueurs du fichier
import-column-player = Joueur
import-column-time = Meilleur temps
import-column-outcome = Effet
import-no-win = Aucune victoire
import-nothing = Rien à importer
import-confirm =
    { $count ->
        [one] Importer { $count } joueur
       *[other] Importer { $count } joueurs
    }
import-unlock = Débloquer…
import-unlock-named = Débloquer { $name }
import-unlock-question = { $name }, c’est bien ton record ?
import-unlock-confirm = Débloquer

## Restoring an export or a backup

restore-question = Restaurer ce fichier ?
restore-confirm = Restaurer
restore-replace-question = Tout remplacer par ce fichier ?
restore-replace-confirm = Tout remplacer
restore-ahead-question = Récupérer ce qui manque ?
restore-ahead-reason = Certaines des dernières modifications ont disparu de la base de données de Parlour, mais une sauvegarde les contient encore.
restore-ahead-decline = Ne plus demander
restore-file-holds = { $file } contient { $contents }.
restore-replaces = Il remplace ici les parties et les records de { $everybodys } : { $contents }.
restore-everybodys = tout le monde
restore-contents = { $players } et { $games }
restore-contents-dated = { $players } et { $games }, la dernière le { $date }
restore-players =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
restore-games =
    { $count ->
        [one] { NUMBER($count, useGrouping: 0) } partie
       *[other] { NUMBER($count, useGrouping: 0) } parties
    }
restore-left-out = Pas dans le fichier : { $names }.
restore-deleted = Compte supprimé dans le fichier : { $names }.
restore-lost-games =
    { $count ->
        [one] { $count } partie terminée n’est pas dans le fichier. Elle disparaîtra, avec son résultat.
       *[other] { $count } parties terminées ne sont pas dans le fichier. Elles disparaîtront, avec leurs résultats.
    }
restore-others =
    { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }
restore-damaged = Le fichier a des données endommagées dans { $things }. Elles sont laissées de côté.
restore-users-namesakes = Le fichier contient un autre compte du même nom. Il remplace celui d’ici, dont le mot de passe disparaît aussi : { $names }.
restore-users-renamed = Les noms deviennent ceux du fichier : { $names }.
restore-renaming = { $nameHere } devient { $name }
restore-users-passwords-as-here = Dernier mot de passe défini sur cet ordinateur : { $names }.
restore-users-passwords-as-in-file = Mot de passe du fichier : { $names }.
restore-users-passwords-none = Sans mot de passe : { $names }.
restore-can-be-undone = Les données actuelles sont d’abord sauvegardées : tu pourras revenir en arrière. Tout le monde sera déconnecté.

## Who plays

setup-mode-computer = L’ordinateur
setup-mode-friend = À deux
setup-mode-watch = Regarder
setup-about-beginner = Fait beaucoup d’erreurs : idéal pour une première partie.
setup-about-easy = Prend ce qu’il voit, sans rien prévoir.
setup-about-medium = Anticipe un peu.
setup-about-hard = Prévoit plusieurs coups. Le classement principal se joue contre Difficile.
setup-about-master = Joue à pleine puissance.
setup-opponent = Adversaire
setup-level = Niveau
setup-first-computer = Premier ordinateur
setup-second-computer = Second ordinateur
setup-second-player = Second joueur
setup-guest = Un invité
setup-who-first = Qui commence
setup-you-first = Toi
setup-opponent-first = Ton adversaire

## The rest of the form

setup-unranked = { $reason }.
setup-ranked = Cette partie sera classée.
setup-practice = Entraînement
setup-practice-detail = Indices et annulations à volonté, et rien n’est classé.
setup-more-options = Plus d’options
setup-start = Commencer
setup-picture = Un plateau du type choisi

## What the analysis board, the review and the puzzles share

study-player = Joueur { $number }
study-margin-proven = { SIGNED($margin) }
study-margin-estimated = { SIGNED($margin, decimals: 1) }
study-result-and-margin = { $result }, environ { $margin }
study-margin-and-chances = Environ { $margin }, avec { $chances } de chances
study-about-chances = Environ { $chances } de chances de gagner
study-withheld = Ta partie classée de { $game } en est à cette position, ou vient de la quitter. L’aide du moteur la rendrait non classée, ou te la ferait perdre si tu as déjà joué trois coups.
study-opening = Ouverture : { $opening }.

## How a game ended

study-result-draw = Match nul
study-result-played-out = { $winner } a gagné
study-result-resigned = { $loser } a abandonné
study-result-forfeited = { $loser } a pris de l’aide, et a donc perdu
study-result-abandoned = { $loser } a quitté la partie

## The buttons that step through a game

study-stepper = Parcourir la partie
study-step-start = Début
study-step-previous = Coup précédent
study-step-next = Coup suivant
study-step-end = Fin

## Variations and comments

study-enter-variation = Aller à la variante { $move }
study-enter-main-line = Retour à la ligne principale, { $move }
study-add-comment = Commenter…
study-comment = Commentaire
study-comment-save = Enregistrer
study-promote = En faire la ligne principale
study-delete = Supprimer à partir de ce coup…
study-delete-question = Supprimer ce coup ?
study-delete-cost = Les coups, variantes et commentaires qui suivent disparaîtront aussi. Une partie que tu as jouée ici reste intacte dans Parties.
study-delete-confirm = Supprimer
study-turn-round = Tourner le plateau

## Keeping a study in Games

study-keep = Garder
study-is-kept = Gardée dans Parties
study-kept-toast = Gardée dans Parties. Tes modifications s’enregistrent au fur et à mesure.

## Starting a game from the position that shows

study-take-on-board = Tenter ce plateau
study-play-on = Continuer d’ici
study-your-side = Ton camp
study-side-to-move = { $name }, au trait
study-opponent = Adversaire
study-opponent-guest = Un invité
study-will-be-ranked = Cette partie sera classée.
study-start-game = Commencer

## The terminal. What is typed there (commands, options, games, players and moves) stays in English.

terminal-help =
    Utilisation :
      parlour [JEU] [JOUEUR1] [JOUEUR2] [options]       ouvrir la fenêtre
      parlour FICHIER                                   y ouvrir un fichier de parties
      parlour play [JEU] [JOUEUR1] [JOUEUR2] [options]  jouer ici, en mode texte
      parlour engine                                    répondre aux requêtes JSON, une par ligne

    JEU est à choisir parmi { $games }. Des joueurs sans jeu désignent { $impliedGame }.
    Un JOUEUR est human, ou un niveau : { $levels }.
    strategy1 est un autre nom pour easy. Par défaut : human et strategy1.

    Options :
    { $options }
      --language CODE   la langue : { $languages }
      -h, --help        afficher cette aide
      --version         afficher la version

    Exemple :
      parlour play { $exampleGame } human hard
terminal-game-option = { $game } : { $help }
terminal-needs-game = Indique un jeu : { $games }.
terminal-stray-argument = engine lit ses requêtes sur l’entrée standard : « { $text } » n’a pas sa place ici.
terminal-needs-command = Dans un terminal, commence par la commande play ou engine.
terminal-bad-usage = { $problem } Voir parlour --help.
line-too-long = Cette ligne est trop longue : la limite est de { $megabytes } Mo.

## parlour play

terminal-side = Joueur { $number }
terminal-player = { $side } ({ $symbol }, { $player })
terminal-title = { $game } : { $first } contre { $second }.
terminal-commands = Ou tape moves (pour la liste des coups), board, undo, redo, code, resign, help ou quit.
terminal-to-move = { $name } a le trait.
terminal-legal-moves = Coups possibles : { $moves }
terminal-score = Score : X { $first }, O { $second }
terminal-code = Code de la partie : { $code }
terminal-unfinished = La partie est restée inachevée.
terminal-draw = Partie terminée : match nul.
terminal-win = Partie terminée : { $name } gagne.
terminal-win-by-resignation = Partie terminée : { $name } gagne par abandon.

## Input that does not fit its schema

in-field = { $field } : { $problem }
no-such-field = Le champ « { $field } » n’existe pas.
wrong-type = La valeur doit être de type { $expected }.
not-an-option = La valeur doit être parmi { $options }.
too-big =
    { $kind ->
        [string] C’est trop long : la limite est de { $most } caractères.
        [array] Il y a trop d’éléments : la limite est de { $most }.
       *[number] La valeur ne doit pas dépasser { $most }.
    }
too-small =
    { $kind ->
        [string] C’est trop court : la longueur minimale est de { $least }.
        [array] Il y a trop peu d’éléments : il en faut au moins { $least }.
       *[number] La valeur doit être d’au moins { $least }.
    }
invalid-input = Ce n’est pas valable ici.
not-a-whole-number = { $name } doit être un nombre entier de { $least } à { NUMBER($most, useGrouping: 0) }.
not-a-seat = Une place vaut 0 ou 1.
the-seed = La graine

## The welcome screen

welcome-heading = Bienvenue dans Parlour
welcome-pick-a-name = Choisis un nom pour tes parties et tes records. Ils restent sur cet ordinateur.
welcome-restore = Restaurer depuis un autre ordinateur…
welcome-who = Qui joue ?
welcome-new-player = Nouveau compte
welcome-has-password = a un mot de passe
name-field = Nom
sign-up-confirm = S’inscrire
sign-up-password = Mot de passe { $optional }
sign-up-optional = (facultatif)
sign-up-passwords-differ = Tape le même mot de passe dans les deux champs.

## Players whose deletion can still be undone

deleted-heading = Supprimés récemment
deleted-days-left =
    { $count ->
        [one] Encore { $count } jour
       *[other] Encore { $count } jours
    }
deleted-last-chance = Dernière chance
deleted-bring-back = Rétablir
deleted-bring-back-named = Rétablir { $name }

## Logging in

password-field = Mot de passe
log-in-heading = Te revoilà, { $name }
log-in-confirm = Se connecter
log-in-forgot = Oublié ?
recovery-use = Utiliser ton code de secours
recovery-reminder = Parlour t’a montré un code de 20 lettres et chiffres quand tu as défini ton mot de passe.
recovery-code = Code de secours
new-password-field = Nouveau mot de passe
new-password-again = Retape-le
new-password-missing = Saisis un nouveau mot de passe.
new-passwords-differ = Les deux nouveaux mots de passe sont différents.

## A new recovery code

recovery-heading = Ton code de secours
recovery-purpose = Si tu oublies ton mot de passe, il te permet d’entrer.
recovery-keep-safe = Note-le et garde-le en lieu sûr. Parlour ne pourra plus l’afficher, et les anciens codes ne fonctionnent plus.
recovery-written-down = Je l’ai noté
