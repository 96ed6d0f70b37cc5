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

## Importing

nothing-to-import = Primero elige un archivo para importar.

## Why a file cannot be used

not-a-file = Eso no es un archivo, o ya no está ahí.
folder-gone = La carpeta { $folder } ya no está. Si está en una unidad desconectada, vuelve a conectarla o elige otra carpeta.
file-in-data-folder = Esa es la carpeta de datos de Parlour. Guarda el archivo en otro lugar.
file-too-large = Es demasiado grande: el límite es de { NUMBER($megabytes, useGrouping: 0) } MB.
file-unreadable = No se puede leer el archivo «{ $name }».
folder-not-opened = Parlour no pudo abrir la carpeta { $folder }.
clipboard-empty = No hay texto en el portapapeles. Copia primero una partida o pega una imagen con el teclado.

## Importing an export or a backup

import-file-foreign = Eso no es una exportación ni una copia de seguridad de Parlour.
import-file-newer = Ese archivo es de una versión más reciente de Parlour. Instala esa versión para importarlo.
import-file-damaged = Ese archivo está dañado y no se puede importar.
import-file-cut-short = Ese archivo está incompleto, como cuando se interrumpe una copia o una descarga. Vuelve a copiarlo desde donde se creó.
import-needs-login = Inicia sesión para importar «{ $file }».
import-about-user = { $name }: { $problem }
no-import-to-undo = No hay ninguna importación que deshacer.
import-checking = Comprobando el archivo…
import-taking = Importando…
import-file-question = ¿Importar «{ $file }»?
import-brings = Trae { $things }.
import-count-users =
    { $count ->
        [one] cambios en { $count } jugador
       *[other] cambios en { $count } jugadores
    }
import-count-games =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
import-count-evenings =
    { $count ->
        [one] { $count } noche de juegos
       *[other] { $count } noches de juegos
    }
import-count-studies =
    { $count ->
        [one] { $count } estudio
       *[other] { $count } estudios
    }
import-count-cards =
    { $count ->
        [one] el progreso en { $count } problema
       *[other] el progreso en { $count } problemas
    }
import-count-times =
    { $count ->
        [one] { $count } récord anterior
       *[other] { $count } récords anteriores
    }
import-new-users = Jugadores nuevos: { $names }.
import-no-passwords =
    { $count ->
        [one] No tendrá contraseña en este equipo hasta que ponga una.
       *[other] No tendrán contraseña en este equipo hasta que pongan una.
    }
import-without-password = Sin contraseña en este equipo hasta que pongan una: { $names }.
import-others = { $count } más
import-left-out =
    { $count ->
        [one] { $count } elemento está dañado o no cuadra, y se omite.
       *[other] { $count } elementos están dañados o no cuadran, y se omiten.
    }
import-namesake = { $name } está aquí y también en el archivo. ¿Es la misma persona?
import-same-person = La misma
import-two-people = Dos personas
import-password-of = Contraseña de { $name } en este equipo
import-only-adds = No se quita nada de lo que hay aquí, y la importación se puede deshacer.
import-file-confirm = Importar
import-nothing-new = Todo lo de «{ $file }» ya está aquí, o se eliminó aquí.
import-file-done = Se ha importado «{ $file }».
import-undo-question = ¿Deshacer la importación de «{ $file }»?
import-undo-cost = Se quitan los jugadores, partidas y estudios que trajo, sean de quien sean. Lo que se haya jugado o cambiado desde entonces se queda.
import-undo-confirm = Deshacer la importación
import-undone = Se ha deshecho la importación.
