### What the menus can ask for. "…" marks a command that asks something more

command-newGame = Nueva partida
command-undo = Deshacer
command-redo = Rehacer
command-pause = Pausar o reanudar
command-hint = Pista
command-resign = Rendirse…
command-openGame = Abrir partida…
command-copyGame = Copiar partida
command-pasteGame = Pegar partida
command-analysis = Tablero de análisis
command-switchUser = Cambiar de usuario
command-settings = Ajustes…
command-learn = Cómo jugar
command-showKeys = Atajos de teclado

## The menus. The letter after "&" opens a menu from the keyboard

menu-game = &Partida
menu-edit = &Edición
menu-view = &Ver
menu-error-log = Abrir el registro de errores

## The menu items that every app has. Use each system's usual words

menu-role-about =
    { $platform ->
        [linux] Acerca de
       *[other] Acerca de Parlour
    }
menu-role-quit =
    { $platform ->
        [darwin] Salir de Parlour
        [win32] Salir
       *[other] Salir
    }
menu-role-services = Servicios
menu-role-hide = Ocultar Parlour
menu-role-hideOthers = Ocultar otros
menu-role-unhide = Mostrar todo
menu-role-close = Cerrar ventana
menu-role-cut = Cortar
menu-role-copy = Copiar
menu-role-paste = Pegar
menu-role-selectAll = Seleccionar todo
menu-role-resetZoom = Tamaño real
menu-role-zoomIn = Ampliar
menu-role-zoomOut = Reducir
menu-role-togglefullscreen = Pantalla completa
menu-role-windowMenu = Ventana
menu-role-minimize = Minimizar
menu-role-zoom = Zoom
menu-role-front = Traer todo al frente
menu-role-help = Ayuda
about-copyright = © { $author }. Software libre con licencia { $licence }.

## The list of keyboard shortcuts

shortcuts-heading = Atajos de teclado
shortcuts-everywhere = En todas partes
shortcuts-review = Revisión y análisis
shortcut-newGame = { command-newGame }
shortcut-undo = { command-undo }
shortcut-redo = { command-redo }
shortcut-pause = { command-pause }
shortcut-openGame = Abrir partida
shortcut-settings = Ajustes
shortcut-learn = { command-learn }
shortcut-copy = Copiar la partida como código
shortcut-paste = Pegar una partida
shortcut-hint = Pista
shortcut-play-again = Jugar otra vez, al terminar
shortcut-list = Esta lista
shortcut-previous-move = Jugada anterior
shortcut-next-move = Jugada siguiente
shortcut-start-or-end = Inicio o final de la partida
shortcut-better-move = Ver la mejor jugada
shortcut-next-mistake = Siguiente error
shortcut-turning-point = Momento clave
shortcut-next-variation = Siguiente variante
shortcut-comment = Comentar la jugada

## Keys, as they are named on a keyboard

keycap-left = Izquierda
keycap-right = Derecha
keycap-home = Inicio
keycap-end = Fin
keycap-ctrl = Ctrl
keycap-shift = Mayús
