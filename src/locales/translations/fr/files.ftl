### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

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
