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

## Importing

nothing-to-import = Choisis d’abord un fichier à importer.

## Why a file cannot be used

not-a-file = Ce n’est pas un fichier, ou il n’est plus là.
folder-gone = Le dossier { $folder } n’est plus là. S’il est sur un disque débranché, rebranche-le, ou choisis un autre dossier.
file-in-data-folder = C’est le dossier de données de Parlour. Enregistre le fichier ailleurs.
file-too-large = C’est trop volumineux : la limite est de { NUMBER($megabytes, useGrouping: 0) } Mo.
file-unreadable = Impossible de lire le fichier « { $name } ».
folder-not-opened = Parlour n’a pas pu ouvrir le dossier { $folder }.
clipboard-empty = Le presse-papiers ne contient pas de texte. Copie d’abord une partie, ou colle une image au clavier.

## Importing an export or a backup

import-file-foreign = Ce n’est ni un export ni une sauvegarde de Parlour.
import-file-newer = Ce fichier vient d’une version plus récente de Parlour. Installe cette version pour l’importer.
import-file-damaged = Ce fichier est endommagé et ne peut pas être importé.
import-file-cut-short = Ce fichier est incomplet, comme après une copie ou un téléchargement interrompu. Copie-le de nouveau depuis son origine.
import-needs-login = Connecte-toi pour importer « { $file } ».
import-about-user = { $name } : { $problem }
no-import-to-undo = Il n’y a aucun import à annuler.
import-checking = Vérification du fichier…
import-taking = Import en cours…
import-file-question = Importer « { $file } » ?
import-brings = Il apporte { $things }.
import-count-users =
    { $count ->
        [one] des changements pour { $count } joueur
       *[other] des changements pour { $count } joueurs
    }
import-count-games =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
import-count-evenings =
    { $count ->
        [one] { $count } soirée jeux
       *[other] { $count } soirées jeux
    }
import-count-studies =
    { $count ->
        [one] { $count } étude
       *[other] { $count } études
    }
import-count-cards =
    { $count ->
        [one] la progression dans { $count } problème
       *[other] la progression dans { $count } problèmes
    }
import-count-times =
    { $count ->
        [one] { $count } ancien record
       *[other] { $count } anciens records
    }
import-new-users = Nouveaux joueurs : { $names }.
import-no-passwords =
    { $count ->
        [one] Cette personne n’aura pas de mot de passe sur cet ordinateur avant d’en choisir un.
       *[other] Ces personnes n’auront pas de mot de passe sur cet ordinateur avant d’en choisir un.
    }
import-without-password = Sans mot de passe sur cet ordinateur tant qu’ils n’en choisissent pas : { $names }.
import-others =
    { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }
import-left-out =
    { $count ->
        [one] { $count } élément est endommagé ou incohérent, et sera ignoré.
       *[other] { $count } éléments sont endommagés ou incohérents, et seront ignorés.
    }
import-namesake = { $name } existe ici et dans le fichier. Est-ce la même personne ?
import-same-person = La même
import-two-people = Deux personnes
import-password-of = Mot de passe de { $name } sur cet ordinateur
import-only-adds = Rien n’est retiré ici, et l’import peut être annulé.
import-file-confirm = Importer
import-nothing-new = Tout le contenu de « { $file } » est déjà ici, ou y a été supprimé.
import-file-done = « { $file } » a été importé.
import-undo-question = Annuler l’import de « { $file } » ?
import-undo-cost = Les joueurs, parties et études apportés sont retirés, à qui qu’ils appartiennent. Ce qui a été joué ou modifié depuis reste.
import-undo-confirm = Annuler l’import
import-undone = L’import a été annulé.
