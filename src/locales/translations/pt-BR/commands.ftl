### What the menus can ask for. "…" marks a command that asks something more

command-newGame = Nova partida
command-undo = Desfazer
command-redo = Refazer
command-pause = Pausar ou continuar
command-hint = Dica
command-resign = Desistir…
command-openGame = Abrir partida…
command-copyGame = Copiar partida
command-pasteGame = Colar partida
command-analysis = Tabuleiro de análise
command-switchUser = Trocar de usuário
command-settings = Ajustes…
command-learn = Como jogar
command-showKeys = Atalhos de teclado

## The menus. The letter after "&" opens a menu from the keyboard

menu-game = &Partida
menu-edit = &Editar
menu-view = E&xibir
menu-error-log = Abrir registro de erros

## The menu items that every app has. Use each system's usual words

menu-role-about =
    { $platform ->
        [linux] Sobre
       *[other] Sobre o Parlour
    }
menu-role-quit =
    { $platform ->
        [darwin] Encerrar Parlour
        [win32] Sair
       *[other] Sair
    }
menu-role-services = Serviços
menu-role-hide = Ocultar Parlour
menu-role-hideOthers = Ocultar Outros
menu-role-unhide = Mostrar Tudo
menu-role-close = Fechar janela
menu-role-cut = Recortar
menu-role-copy = Copiar
menu-role-paste = Colar
menu-role-selectAll = Selecionar tudo
menu-role-resetZoom = Tamanho real
menu-role-zoomIn = Aumentar zoom
menu-role-zoomOut = Diminuir zoom
menu-role-togglefullscreen = Alternar tela cheia
menu-role-windowMenu = Janela
menu-role-minimize = Minimizar
menu-role-zoom = Zoom
menu-role-front = Trazer Todas para a Frente
menu-role-help = Ajuda
about-copyright = © { $author }. Software livre sob a licença { $licence }.

## The list of keyboard shortcuts

shortcuts-heading = Atalhos de teclado
shortcuts-everywhere = Em qualquer tela
shortcuts-review = Revisão e análise
shortcut-newGame = { command-newGame }
shortcut-undo = { command-undo }
shortcut-redo = { command-redo }
shortcut-pause = { command-pause }
shortcut-openGame = Abrir partida
shortcut-settings = Ajustes
shortcut-learn = { command-learn }
shortcut-copy = Copiar a partida como código
shortcut-paste = Colar uma partida
shortcut-hint = Dica
shortcut-play-again = Jogar de novo, ao fim da partida
shortcut-list = Esta lista
shortcut-previous-move = Jogada anterior
shortcut-next-move = Próxima jogada
shortcut-start-or-end = Início ou fim da partida
shortcut-better-move = Ver a melhor jogada
shortcut-next-mistake = Próximo erro
shortcut-turning-point = Momento decisivo
shortcut-next-variation = Próxima variante
shortcut-comment = Comentar a jogada

## Keys, as they are named on a keyboard

keycap-left = Esquerda
keycap-right = Direita
keycap-home = Home
keycap-end = End
keycap-ctrl = Ctrl
keycap-shift = Shift
