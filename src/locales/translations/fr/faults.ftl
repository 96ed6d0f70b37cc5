### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## What went wrong, by its cause

fault-damage = La base de données de Parlour est endommagée.
fault-full = Le disque est plein, et Parlour n’a pas pu enregistrer. Libère de la place et réessaie.
fault-read-only = Parlour n’a pas pu utiliser un fichier : son disque ou son dossier est en lecture seule, ou ne t’appartient pas.
fault-busy = Un autre programme bloque un fichier dont Parlour a besoin. Ferme-le et réessaie.
fault-disk = Parlour n’a pas pu lire ou écrire sur le disque, qui est peut-être plein ou défaillant. Vérifie-le et réessaie.
processor-too-old = Le processeur de cet ordinateur n’a pas SSE4.1, si bien que certains adversaires et leurs analyses ne fonctionnent pas. Les parties entre personnes restent possibles.
fault-unknown = Un problème est survenu dans Parlour. Les détails sont dans le journal des erreurs, au menu Aide.
no-such-call = Cet appel n’existe pas.
foreign-caller = Seule la page de Parlour peut faire cet appel.

## The system's dialogs about faults

cannot-start = Parlour ne peut pas démarrer
data-folder-is = Parlour garde ses données dans { $folder }.
no-sandbox-question = Lancer Parlour sans bac à sable ?
no-sandbox-detail = Le bac à sable empêche un fichier malveillant d’atteindre le reste de l’ordinateur. Certains systèmes, comme Ubuntu 24.04, le refusent à une AppImage. Le paquet deb de Parlour y a droit.
no-sandbox-remember = Ne plus demander
no-sandbox-quit = Quitter
no-sandbox-run = Lancer quand même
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
repair-from-backup = La sauvegarde du { DATETIME($at, dateStyle: "medium", timeStyle: "short") } l’a remplacée : ce qui a été joué depuis peut manquer.
repair-afresh = Il n’y avait pas de bonne sauvegarde : Parlour n’a que ce qu’il a encore pu lire. Si tu as un export, tu peux l’importer maintenant.
