### What the menus can ask for. "…" marks a command that asks something more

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
