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
