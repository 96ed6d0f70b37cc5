### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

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
deletion-cost = Tu quittes aussitôt les classements et peux revenir depuis l’écran d’accueil. Après { $days } jours, n’importe qui pourra y effacer tes parties et tes records. Les autres gardent les parties jouées avec toi.
deletion-confirm = Supprimer

## Your data

data-backups = Sauvegardes
data-backups-detail = Faites pendant que tu joues
data-backups-last = Faites pendant que tu joues. La dernière : { $when }
data-show-backups = Afficher
data-everything = Tout
data-everything-detail = Tous les joueurs et parties en un fichier, sans mots de passe
data-export = Exporter…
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

## Other computers

data-last-import = Dernier import
data-undo-import = Annuler…
data-more = Tableurs et anciens programmes
shared-folder = Dossier partagé
shared-folder-detail = Garde tes ordinateurs à jour, et une copie sur un autre disque
shared-choose = Choisir…
shared-stop = Arrêter
shared-last = Dernière mise à jour : { $when }
shared-folder-missing = Le dossier est introuvable pour l’instant.
shared-folder-failed = Impossible de lire le dossier ou d’y écrire. Il est peut-être en lecture seule ou plein.
shared-file-newer = « { $file } » vient d’une version plus récente et reste intact.
shared-file-unfit = « { $file } » n’est pas encore lisible. Sa copie est peut-être en cours.
shared-waiting = Un autre ordinateur a un joueur du même nom
shared-answer = Régler…
