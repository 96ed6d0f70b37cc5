### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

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
other-board = Cette partie se joue sur une autre grille ({ $text }). Celle de Parlour fait 7 × 6.
position-without-moves = C’est une position, sans les coups qui y ont mené.
player-or-move = « { $text } » peut être un nom ou un coup. Retire-le, ou écris tous les coups de la même façon.
json-damaged = Ce JSON est tronqué ou endommagé.
json-unknown = Ce JSON n’est pas une partie d’Othello enregistrée par Othello Quest ou Egaroucid.
table-damaged = Ce tableau contient un guillemet qui n’est jamais refermé.
table-needs-heading = Ce tableau n’a pas de colonne de coups. S’il en a une, donne-lui le titre « Coups ».
pgn-open-comment = Un commentaire n’est jamais refermé.
two-readings = Cela peut se lire de deux façons : comme { $first } ou comme { $second }.
reading =
    { $count ->
        [one] une partie de { $game } ({ $moves })
       *[other] { $count } parties de { $game } (la première est { $moves })
    }
reading-question = Laquelle voulais-tu ouvrir ?
reading-help = Ce texte peut se lire de plusieurs façons.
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
file-search = Chercher une partie
file-search-hint = Joueur, tournoi, année ou premiers coups
file-no-match = Aucune partie de ce fichier ne correspond.
file-list = Parties du fichier
file-previous = Précédent
file-next = Suivant
file-player = Joueur { $number }
file-pairing = { $first } contre { $second }
file-add =
    { $count ->
        [one] Ajouter { $count } partie
       *[other] Ajouter { $count } parties
    }
file-added =
    { $count ->
        [one] { $count } partie ajoutée à tes études.
       *[other] { $count } parties ajoutées à tes études.
    }
file-added-already =
    { $count ->
        [one] { $count } y était déjà.
       *[other] { $count } y étaient déjà.
    }
file-added-unreadable =
    { $count ->
        [one] { $count } est illisible.
       *[other] { $count } sont illisibles.
    }
file-too-many-to-add = On peut ajouter au plus { $most } parties à la fois. Cherche celles que tu veux.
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
