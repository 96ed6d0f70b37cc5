### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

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

## Filler: lesson

filler-lesson-choose = Choisis une couleur
filler-lesson-choose-task = Tu pars du coin en bas à gauche. Choisis Jaune avec son bouton sous le plateau, ou appuie sur 2.
filler-lesson-choose-hint = Cette fois, choisis Jaune : le bouton au triangle.
filler-lesson-choose-outcome = Ton territoire est devenu jaune et a capturé la case jaune voisine. Chaque case vaut un point, et qui en a le plus gagne.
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
filler-lesson-shuffle-outcome = Toutes les cases libres ont de nouvelles couleurs.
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
reversi-lesson-trap-task = Tu as les noirs. Clique sur la case entourée, puis sur la coche. Un pion blanc est ainsi pris entre deux des tiens.
reversi-lesson-trap-hint = Ici, on a le droit de passer, mais pose un pion cette fois.
reversi-lesson-trap-outcome = Le pion encadré est devenu noir. Chaque coup doit en retourner au moins un.
reversi-lesson-lines = Retourne trois lignes
reversi-lesson-lines-task = Un pion peut prendre dans plusieurs directions à la fois. Trouve la case qui retourne trois pions.
reversi-lesson-lines-hint = Cherche le trou entre deux pions blancs d’une même rangée.
reversi-lesson-lines-outcome = Trois lignes d’un coup. Les cases marquées × ne reçoivent jamais de pion : aucune ligne ne les traverse.
reversi-lesson-corner = Prends un coin
reversi-lesson-corner-task = Sur le plateau carré, on prend de la même façon. Ici, une case vaut bien plus que les autres : prends-la.
reversi-lesson-corner-hint = Remonte la grande diagonale vers la gauche.
reversi-lesson-corner-outcome = Un coin ne peut pas être encadré : ce pion est à toi pour de bon.
reversi-lesson-last = Le dernier mot
reversi-lesson-last-task = Ton adversaire mène 20 à 15, et il reste une case. Joue-la.
reversi-lesson-last-hint = La case vide est en bas à droite.
reversi-lesson-last-outcome = Tu gagnes 22 à 14. Seul le décompte final importe.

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
