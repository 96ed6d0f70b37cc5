### Made by a language model, and checked by no native speaker. docs/languages.md says how to correct it.

## Look, sound and play

settings-heading = Ajustes
settings-look-and-sound = Aspecto y sonido
settings-theme = Tema
settings-theme-system = Sistema
settings-theme-light = Claro
settings-theme-dark = Oscuro
settings-speed = Animación
settings-speed-slow = Lenta
settings-speed-normal = Normal
settings-speed-fast = Rápida
settings-speed-off = No
settings-volume = Volumen
settings-mute = Silenciar
settings-playing = Juego
settings-previews = Vista previa de jugadas
settings-previews-detail = Muestra el efecto de una jugada antes de hacerla
settings-legal-moves = Marcar jugadas posibles
settings-legal-moves-detail = Pone un punto en cada casilla donde puede ir una ficha
settings-shapes = Formas en los colores de Filler
settings-shapes-detail = Ayudan a distinguirlos si no ves bien los colores
settings-one-click = Colocar con un clic en Reversi
settings-one-click-square = En el cuadrado
settings-one-click-always = Siempre
settings-one-click-never = Nunca
settings-master-time = Tiempo de reflexión de Maestro
settings-seconds = { $seconds } s
settings-master-time-detail = Desde la próxima partida. Con menos de { $seconds } s, las partidas contra Maestro no puntúan.
settings-account = Cuenta
settings-data = Tus datos

## The account

account-rename = Cambiar…
account-has-password = Se pide al iniciar sesión
account-has-no-password = Ninguna: cualquiera puede jugar con tu nombre
account-change-password = Cambiar…
account-set-password = Crear…
account-recovery-detail = Por si un día olvidas tu contraseña
account-new-code = Nuevo código…
account-deletion = Eliminar cuenta
account-deletion-detail = Se puede deshacer durante { $days } días
account-delete = Eliminar…

## The account's dialogs

rename-heading = Cambia tu nombre
rename-confirm = Cambiar
password-set-heading = Crea una contraseña
password-purpose = Evita que otros jueguen con tu nombre. No cifra tus partidas.
password-change-heading = Cambia tu contraseña
password-present = Contraseña actual
password-save = Guardar
password-remove = Quitar contraseña
password-remove-question = ¿Quitar tu contraseña?
password-remove-cost = Cualquiera que use este equipo podrá jugar con tu nombre.
password-remove-confirm = Quitarla
recovery-renew-heading = Obtén un nuevo código de recuperación
recovery-renew-cost = El código que tienes ahora dejará de funcionar.
recovery-renew-confirm = Obtener código
deletion-question = ¿Eliminar a { $name }?
deletion-cost = Saldrás de las clasificaciones al instante. Durante { $days } días podrás volver desde la pantalla de bienvenida. Después se borrarán tus partidas y récords. Los demás conservarán las partidas que jugaron contigo.
deletion-confirm = Eliminar

## Your data

data-backups = Copias de seguridad
data-backups-detail = Se hacen mientras juegas
data-backups-last = Se hacen mientras juegas. La última: { $when }
data-show-backups = Mostrar
data-everything = Todo
data-everything-detail = Todos los jugadores y partidas, en un archivo
data-export = Exportar…
data-restore = Restaurar…
data-spreadsheets = Hojas de cálculo
data-spreadsheets-detail = En archivos CSV
data-export-games = Mis partidas…
data-export-leaderboards = Clasificaciones…
data-older-program = El antiguo { $program }
data-older-program-detail = Jugadores y mejores tiempos de su users.txt
data-import = Importar…
data-saved-as = Se guardó como «{ $file }».

## Importing an older program's players

import-question = ¿Importar estos jugadores?
import-done =
    { $count ->
        [one] Se importó { $count } jugador.
       *[other] Se importaron { $count } jugadores.
    }
import-outcome-new-user = Nuevo jugador
import-outcome-new-record = Recibe este récord
import-outcome-unchanged = Sin cambios
import-outcome-needs-password = Se omite: tiene contraseña
import-outcome-deleted-user = Se omite: cuenta eliminada
import-not-ranked = Sus tiempos aparecen bajo la clasificación como récords anteriores y no puntúan.
import-unread-lines =
    { $count ->
        [one] { $count } línea no se puede leer: mira al final.
       *[other] { $count } líneas no se pueden leer: mira al final.
    }
import-merged-lines =
    { $count ->
        [one] { $count } línea repite un jugador: mira al final.
       *[other] { $count } líneas repiten un jugador: mira al final.
    }
import-table = Jugadores del archivo
import-column-player = Jugador
import-column-time = Mejor tiempo
import-column-outcome = Qué ocurre
import-no-win = Sin victorias
import-nothing = Nada que importar
import-confirm =
    { $count ->
        [one] Importar { $count } jugador
       *[other] Importar { $count } jugadores
    }
import-unlock = Desbloquear…
import-unlock-named = Desbloquear a { $name }
import-unlock-question = { $name }, ¿es tuyo este récord?
import-unlock-confirm = Desbloquear

## Restoring an export or a backup

restore-question = ¿Restaurar este archivo?
restore-confirm = Restaurar
restore-replace-question = ¿Reemplazar todo con este archivo?
restore-replace-confirm = Reemplazar todo
restore-ahead-question = ¿Recuperar lo que falta?
restore-ahead-reason = Algunos de los últimos cambios se han perdido de la base de datos de Parlour, pero una copia de seguridad aún los tiene.
restore-ahead-decline = No volver a preguntar
restore-file-holds = { $file } contiene { $contents }.
restore-replaces = Reemplazará las partidas y los récords de { $everybodys } en este equipo: { $contents }.
restore-everybodys = todos
restore-contents = { $players } y { $games }
restore-contents-dated = { $players } y { $games }, la última del { $date }
restore-players =
    { $count ->
        [one] { $count } jugador
       *[other] { $count } jugadores
    }
restore-games =
    { $count ->
        [one] { $count } partida
       *[other] { NUMBER($count, useGrouping: 0) } partidas
    }
restore-left-out = El archivo no incluye a { $names }.
restore-deleted = Con la cuenta eliminada en el archivo: { $names }.
restore-lost-games =
    { $count ->
        [one] { $count } partida terminada no está en el archivo. Se perderá, con su resultado.
       *[other] { $count } partidas terminadas no están en el archivo. Se perderán, con sus resultados.
    }
restore-others =
    { $count ->
        [one] { $count } persona más
       *[other] { $count } personas más
    }
restore-damaged = El archivo tiene daños en { $things }. La parte dañada se omite.
restore-users-namesakes = El archivo tiene otra cuenta con el mismo nombre. Reemplaza a la de aquí, cuya contraseña desaparece con ella: { $names }.
restore-users-renamed = Los nombres cambian a los del archivo: { $names }.
restore-renaming = { $nameHere } pasa a ser { $name }
restore-users-passwords-as-here = Con su última contraseña de este equipo: { $names }.
restore-users-passwords-as-in-file = Con la contraseña del archivo: { $names }.
restore-users-passwords-none = Sin contraseña: { $names }.
restore-can-be-undone = Antes se hace una copia de seguridad de lo que hay ahora, así que se puede deshacer. Se cerrarán todas las sesiones.
