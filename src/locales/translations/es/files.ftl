### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## File dialogs

file-kind-all = Todos los archivos
file-kind-games = Partidas
file-kind-pgn = Partidas (PGN)
file-kind-everything = Datos de Parlour
file-kind-spreadsheet = Hoja de cálculo (CSV)
file-kind-older-users = Usuarios de { $program }
file-name-everything = Parlour { $day }
file-name-game = Partida de Parlour { $day }
file-name-games = Partidas de Parlour { $day }
file-name-leaderboards = Clasificaciones de Parlour { $day }
file-name-household = Tabla familiar de Parlour { $day }

## Restoring and importing

restore-file-foreign = Eso no es una exportación ni una copia de seguridad de Parlour. No se cambió nada.
restore-file-newer = Ese archivo es de una versión más reciente de Parlour. Instálala para restaurarlo.
restore-file-damaged = Ese archivo está dañado y no se puede restaurar. No se cambió nada.
restore-file-cut-short = Ese archivo está incompleto, como cuando se interrumpe una copia o una descarga. Vuelve a copiarlo desde su origen. No se cambió nada.
restore-needs-login = Inicia sesión para restaurar «{ $file }».
nothing-to-restore = Primero elige un archivo para restaurar.
nothing-to-import = Primero elige un archivo para importar.
restored-by-user = { $name } restauró «{ $file }». Lo que había antes está en la copia de seguridad «{ $backup }».
restored-by-you = Restauraste «{ $file }». Lo que había antes está en la copia de seguridad «{ $backup }».

## Why a file cannot be used

not-a-file = Eso no es un archivo, o ya no está ahí.
folder-gone = La carpeta { $folder } ya no está. Si está en una unidad desconectada, vuelve a conectarla o elige otra carpeta.
file-in-data-folder = Esa es la carpeta de datos de Parlour. Guarda el archivo en otro lugar.
file-too-large = Es demasiado grande: el límite es de { NUMBER($megabytes, useGrouping: 0) } MB.
file-unreadable = No se puede leer el archivo «{ $name }».
folder-not-opened = Parlour no pudo abrir la carpeta { $folder }.
clipboard-empty = No hay texto en el portapapeles. Copia primero una partida o pega una imagen con el teclado.
